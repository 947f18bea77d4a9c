#include "formats/gomoku/proof.h"

#include "formats/gomoku/notation.h"
#include "formats/json.h"

#include <glib/gi18n-lib.h>

#define INDENT 2

static void write_node(const TokeruGomokuRules *rules, const TokeruGomokuProof *node, int indent,
                       TokeruWriter *writer)
{
    g_string_append_printf(writer->text, "%s\n", tokeru_gomoku_point_name(rules, node->move).text);
    for (int i = 0; i < node->reply_count && tokeru_writer_continue(writer); i++) {
        g_string_append_printf(writer->text, "%*s%s: ", indent, "",
                               tokeru_gomoku_point_name(rules, node->replies[i].defence).text);
        write_node(rules, node->replies[i].proof, indent + INDENT, writer);
    }
    if (node->otherwise_count == 0)
        return;
    g_autofree char *line =
        tokeru_gomoku_join_points(rules, node->otherwise, node->otherwise_count);
    g_string_append_printf(writer->text, "%*s%s: %s\n", indent, "", _("otherwise"), line);
}

void tokeru_gomoku_proof_write(const TokeruGomokuVct *vct, TokeruWriter *writer)
{
    write_node(&vct->position.rules, vct->proof, INDENT, writer);
}

static void write_json_node(const TokeruGomokuRules *rules, const char *key,
                            const TokeruGomokuProof *node, TokeruWriter *writer)
{
    tokeru_json_begin_object(writer, key);
    tokeru_json_string(writer, "move", tokeru_gomoku_point_name(rules, node->move).text);
    tokeru_json_begin_object(writer, "replies");
    for (int i = 0; i < node->reply_count && tokeru_writer_continue(writer); i++)
        write_json_node(rules, tokeru_gomoku_point_name(rules, node->replies[i].defence).text,
                        node->replies[i].proof, writer);
    tokeru_json_end_object(writer);
    tokeru_gomoku_points_write_json(writer, "otherwise", rules, node->otherwise,
                                    node->otherwise_count);
    tokeru_json_end_object(writer);
}

void tokeru_gomoku_proof_write_json(const TokeruGomokuVct *vct, TokeruWriter *writer)
{
    write_json_node(&vct->position.rules, "tree", vct->proof, writer);
}

#include "models/gomoku/tables.h"

#include "formats/error.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/properties.h"
#include "models/rows-builder.h"
#include "solvers/gomoku/opening.h"

#include <glib/gi18n-lib.h>

char *tokeru_gomoku_describe_move(const TokeruGomokuRules *rules, TokeruGomokuMove move)
{
    return g_strdup_printf(move.stone == TOKERU_GOMOKU_BLACK ? _("Black %s") : _("White %s"),
                           move.point == TOKERU_GOMOKU_NO_POINT
                               ? C_("gomoku move", "passes")
                               : tokeru_gomoku_point_name(rules, move.point).text);
}

enum {
    STEP_NUMBER,
    STEP_MOVE,
};

static const TokeruColumn step_columns[] = {
    [STEP_NUMBER] = {"ply", N_("No."), TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_UNSORTED},
    [STEP_MOVE] = {"move", N_("Move"), TOKERU_COLUMN_TEXT,
                   TOKERU_COLUMN_UNSORTED | TOKERU_COLUMN_WIDE},
    {NULL},
};

static void get_step_cell(const void *data, uint64_t row, int column, TokeruCell *cell)
{
    const TokeruGomokuStudy *study = data;
    const TokeruGomokuStep *step = tokeru_gomoku_study_step(study, row + 1);
    const TokeruGomokuNode *node = step->node, *parent = tokeru_gomoku_study_step(study, row)->node;
    if (column == STEP_NUMBER) {
        cell->integer = step->number;
        cell->blank = !node->move.stone;
        return;
    }
    g_autofree char *move = tokeru_gomoku_describe_move(&study->tree.rules, node->move);
    g_autofree char *comment = tokeru_gomoku_properties_get(node->properties, "C");
    g_string_append(cell->text, node->move.stone                   ? move
                                : tokeru_gomoku_node_sets_up(node) ? _("Set-up")
                                                                   : _("No move"));
    if (parent->child_count > 1)
        g_string_append_printf(cell->text, " (%u/%u)", tokeru_gomoku_node_index(parent, node) + 1,
                               parent->child_count);
    if (comment) {
        g_autofree char *excerpt = tokeru_excerpt(comment, -1);
        g_string_append_printf(cell->text, " – %s", excerpt);
    }
}

TokeruRows *tokeru_gomoku_line_rows(const TokeruGomokuStudy *study)
{
    static const TokeruRowsKind kind = {step_columns, get_step_cell,
                                        (GDestroyNotify)tokeru_gomoku_study_unref};
    return tokeru_rows_new(&kind, tokeru_gomoku_study_ref(study), study->line->len - 1);
}

char *tokeru_gomoku_describe_opening(const TokeruGomokuGame *game)
{
    static const char *const names[TOKERU_GOMOKU_OPENINGS] = {
        N_("Kansei"),   N_("Keigetsu"), N_("Sosei"),    N_("Kagetsu"),  N_("Zangetsu"),
        N_("Ugetsu"),   N_("Kinsei"),   N_("Shōgetsu"), N_("Kyūgetsu"), N_("Shingetsu"),
        N_("Zuisei"),   N_("Sangetsu"), N_("Yūsei"),    N_("Chōsei"),   N_("Kyōgetsu"),
        N_("Kōsei"),    N_("Suigetsu"), N_("Ryūsei"),   N_("Ungetsu"),  N_("Hogetsu"),
        N_("Rangetsu"), N_("Gingetsu"), N_("Myōjō"),    N_("Shagetsu"), N_("Meigetsu"),
        N_("Suisei"),
    };
    int opening = tokeru_gomoku_find_opening(game);
    if (opening == TOKERU_GOMOKU_NO_OPENING)
        return NULL;
    return g_strdup_printf(opening < TOKERU_GOMOKU_OPENINGS_OF_A_KIND
                               ? _("%s, direct opening %d")
                               : _("%s, indirect opening %d"),
                           _(names[opening]), opening % TOKERU_GOMOKU_OPENINGS_OF_A_KIND + 1);
}

const char *tokeru_gomoku_describe_foul(TokeruGomokuFoul foul)
{
    static const char *const texts[] = {NULL, N_("double three"), N_("double four"),
                                        N_("overline")};
    return _(texts[foul]);
}

char *tokeru_gomoku_list_shapes(const TokeruGomokuRules *rules,
                                const TokeruGomokuExplanation *explanation, const char *separator)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < explanation->shape_count; i++) {
        const TokeruGomokuShape *shape = &explanation->shapes[i];
        g_autofree char *stones =
            tokeru_gomoku_join_points(rules, shape->stones, shape->stone_count);
        g_string_append_printf(text, "%s%s", i ? separator : "", stones);
    }
    return g_string_free(text, FALSE);
}

TokeruRows *tokeru_gomoku_fouls_rows(const TokeruGomokuPosition *position)
{
    static const TokeruColumn columns[] = {{"point"}, {"foul"}, {"stones"}, {NULL}};
    static const char *const names[] = {NULL, "33", "44", "6"};
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int column = 0; column < position->rules.width; column++) {
        for (int row = position->rules.height - 1; row >= 0; row--) {
            TokeruGomokuPoint point = tokeru_gomoku_point(column, row);
            TokeruGomokuExplanation explanation;
            tokeru_gomoku_explain_foul(position, point, &explanation);
            if (!explanation.foul)
                continue;
            g_autofree char *shapes =
                tokeru_gomoku_list_shapes(&position->rules, &explanation, " / ");
            tokeru_rows_add_text(builder, tokeru_gomoku_point_name(&position->rules, point).text);
            tokeru_rows_add_text(builder, names[explanation.foul]);
            tokeru_rows_add_text(builder, shapes);
        }
    }
    return tokeru_rows_builder_end(builder);
}

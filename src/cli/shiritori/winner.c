#include "cli/shiritori/winner.h"

#include "cli/answer.h"
#include "cli/shiritori/input.h"
#include "formats/error.h"
#include "formats/json.h"
#include "models/shiritori/analysis.h"

#include <glib/gi18n-lib.h>

const TokeruCliOption tokeru_shiritori_winner_options[] = {
    {"played", "NAME", N_("A word that has been said; give one for each, in order")},
    {"letters", NULL,
     N_("Judge each letter, for whoever must begin with it, instead of each word")},
    {NULL},
};

static const TokeruShiritoriVerdict order[] = {TOKERU_SHIRITORI_WINS, TOKERU_SHIRITORI_LOSES,
                                               TOKERU_SHIRITORI_UNDECIDED};

typedef struct {
    const TokeruShiritoriAnalysis *analysis;
    bool by_letter;
} Report;

/* The names, or the letters, that have that verdict. */
static GPtrArray *list_with(const Report *report, TokeruShiritoriVerdict verdict)
{
    const TokeruShiritoriList *list = report->analysis->turn->lexicon->list;
    const TokeruShiritoriVerdicts *verdicts = report->analysis->verdicts;
    const GArray *groups = report->analysis->groups;
    GPtrArray *texts = g_ptr_array_new();
    for (guint32 i = 0; !report->by_letter && i < verdicts->count; i++)
        if (verdicts->verdicts[i] == verdict)
            g_ptr_array_add(texts, (char *)list->words[verdicts->words[i]].name);
    for (guint i = 0; report->by_letter && i < groups->len; i++) {
        const TokeruShiritoriWordGroup *group = &g_array_index(groups, TokeruShiritoriWordGroup, i);
        if (tokeru_shiritori_verdict_for_mover(group->totals) == verdict)
            g_ptr_array_add(texts, (char *)list->letters[group->letter]);
    }
    return texts;
}

static void write_text(const void *data, TokeruWriter *writer)
{
    const Report *report = data;
    g_autofree char *detail = tokeru_shiritori_analysis_detail(report->analysis);
    tokeru_cli_write_line(writer, "%s", tokeru_shiritori_analysis_headline(report->analysis));
    tokeru_cli_write_line(writer, "%s", detail);
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        g_autoptr(GPtrArray) texts = list_with(report, order[i]);
        g_ptr_array_add(texts, NULL);
        g_autofree char *joined = g_strjoinv(", ", (char **)texts->pdata);
        if (*joined)
            tokeru_cli_write_line(writer, "%s: %s", tokeru_shiritori_verdict_label(order[i]),
                                  joined);
    }
}

static void write_json(const void *data, TokeruWriter *writer)
{
    const Report *report = data;
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        g_autoptr(GPtrArray) texts = list_with(report, order[i]);
        tokeru_json_begin_array(writer, tokeru_shiritori_verdict_key(order[i]));
        for (guint k = 0; k < texts->len; k++)
            tokeru_json_string(writer, NULL, texts->pdata[k]);
        tokeru_json_end_array(writer);
    }
    tokeru_json_boolean(writer, "proven",
                        report->analysis->verdicts->outcome == TOKERU_SHIRITORI_FINISHED);
}

static TokeruRows *make_rows(const void *data)
{
    const Report *report = data;
    return report->by_letter ? tokeru_shiritori_analysis_letter_rows(report->analysis)
                             : tokeru_shiritori_analysis_word_rows(report->analysis);
}

static TokeruShiritoriTurn *replay(const TokeruCli *cli, const TokeruShiritoriLexicon *lexicon,
                                   GError **error)
{
    TokeruShiritoriTurn *turn = tokeru_shiritori_turn_new(lexicon, NULL);
    for (const char *const *text = tokeru_cli_get_all(cli, "played"); *text; text++) {
        g_autoptr(TokeruShiritoriTurn) before = turn;
        guint32 word = tokeru_shiritori_turn_find_word(before, *text, error);
        if (word == TOKERU_SHIRITORI_NO_WORD) {
            tokeru_cli_blame("played", error);
            return NULL;
        }
        g_autoptr(GArray) entries =
            tokeru_shiritori_turn_list_entries(before, before->played.length, word);
        turn = tokeru_shiritori_turn_new(lexicon, entries);
    }
    return turn;
}

bool tokeru_shiritori_cli_winner(TokeruCli *cli, GError **error)
{
    static const TokeruCliPrinter printer = {write_text, write_json, make_rows};
    bool by_letter = tokeru_cli_has(cli, "letters");
    if (by_letter && tokeru_cli_has(cli, "played"))
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("--letters judges the start of a game, so it takes no --played"));
    g_autoptr(TokeruShiritoriLexicon) lexicon = tokeru_shiritori_cli_read(cli, error);
    g_autoptr(TokeruShiritoriTurn) turn = lexicon ? replay(cli, lexicon, error) : NULL;
    if (!turn)
        return false;
    g_autoptr(TokeruShiritoriAnalysis) analysis =
        tokeru_shiritori_analyse(turn, NULL, cli->progress);
    if (analysis->verdicts->outcome != TOKERU_SHIRITORI_FINISHED)
        tokeru_cli_mark_unfinished(cli,
                                   _("some words are not decided; the other verdicts are proved"));
    return tokeru_cli_print(cli, &printer, &(Report){analysis, by_letter}, error);
}

#include "views/shiritori/chain-painter.h"
#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

#define HELP_PICTURE_WIDTH 520

static const TokeruPanelKind *const panels[] = {
    &tokeru_shiritori_list_group,   &tokeru_shiritori_offers,        &tokeru_shiritori_goal_group,
    &tokeru_shiritori_rule_group,   &tokeru_shiritori_import_dialog, &tokeru_shiritori_answer_view,
    &tokeru_shiritori_words_view,   &tokeru_shiritori_chains_view,   &tokeru_shiritori_count_view,
    &tokeru_shiritori_letters_view, &tokeru_shiritori_winner_view,   &tokeru_shiritori_play_view,
    &tokeru_shiritori_headline,     &tokeru_shiritori_doubts,        NULL,
};

static bool is_example(const void *state)
{
    const TokeruShiritoriNameList *list = tokeru_shiritori_state_list(state);
    return list->builtin && (!list->edits || list->edits->len == 0);
}

static TokeruPicture *create_help_picture(void)
{
    /* Translators: the words of the worked example, in your own language. */
    g_auto(GStrv) words = tokeru_shiritori_split_text(_("tiger, rabbit, turtle, eagle, toad"));
    g_autoptr(TokeruShiritoriNames) names = tokeru_shiritori_names_new();
    tokeru_shiritori_names_start_file(names, "");
    for (guint i = 0; words[i]; i++)
        tokeru_shiritori_names_add(names, i + 1, tokeru_span_of(words[i]), tokeru_span_of(""),
                                   NULL);
    g_autoptr(TokeruShiritoriLexicon) lexicon =
        tokeru_shiritori_lexicon_new(names, NULL, &(TokeruShiritoriRules){0}, NULL, NULL);
    g_autoptr(TokeruShiritoriAnswer) answer = tokeru_shiritori_answer_find(
        lexicon, (TokeruShiritoriQuestion){TOKERU_SHIRITORI_ANY_CHAIN}, NULL);
    return tokeru_shiritori_chain_create_picture(answer, HELP_PICTURE_WIDTH);
}

static const TokeruShortcut shortcuts[] = {
    {N_("Shiritori"), N_("Zoom the chain in or out"), "plus minus"},
    {NULL, N_("Fit the whole chain"), "0"},
    {NULL, N_("Open a word’s menu, or edit its reading"), "Return"},
    {NULL, N_("Choose a reading"), "1...5"},
    {NULL, N_("Confirm the selected readings"), "<Control>Return"},
    {NULL, N_("Leave the selected words out"), "Delete"},
    {NULL},
};

const TokeruPageKind tokeru_shiritori_page = {
    .get_model_type = tokeru_shiritori_model_get_type,
    .title = N_("Shiritori"),
    .tagline = N_("Word chains: each word begins with the last letter of the one before"),
    .is_example = is_example,
    .rules = N_(
        "<b>Each word begins with the letter that the last one ended with</b>, and no word is used "
        "twice. Tokeru finds the longest chain that a list allows, and proves that none is longer.\n\n"
        "<b>Your own list.</b> Press + to type or paste one, or open or drop a file. Click a word of "
        "the chain to leave it out, or to start or end there. In <b>Words</b> you can edit the list.\n\n"
        "<b>Japanese words</b> are played by their readings, and one that ends in ン ends the chain. "
        "Unless you change the rules, ガ links with カ, ティ ends in イ, and ルー ends in ル. "
        "<b>Guess Readings</b> looks up kanji in a dictionary; a guess is marked “?” until you confirm it.\n\n"
        "<b>All Chains</b> and <b>Counts</b> cover every chain that cannot be continued. "
        "<b>Letters</b> shows why the chain cannot be longer."),
    .worked_example = N_(
        "Take <i>tiger, rabbit, turtle, eagle</i> and <i>toad</i>. The longest chain has four words. "
        "Three words begin with t, but only rabbit ends with it. One of the three can start the chain "
        "and one can follow rabbit, so the third is always left over."),
    .create_help_picture = create_help_picture,
    .new_title = N_("_New List…"),
    .start_new = tokeru_shiritori_ask_for_list,
    .shortcuts = shortcuts,
    .file_kind = N_("Word lists"),
    .file_endings = "txt csv tsv xlsx ods md html htm json jsonl yaml yml",
    .opens_several = true,
    .panels = panels,
};

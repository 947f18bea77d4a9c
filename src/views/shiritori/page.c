#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

static const TokeruPanelKind *const panels[] = {
    &tokeru_shiritori_list_group,
    &tokeru_shiritori_rule_group,
    &tokeru_shiritori_goal_group,
    &tokeru_shiritori_import_dialog,
    &tokeru_shiritori_answer_view,
    &tokeru_shiritori_chains_view,
    &tokeru_shiritori_count_view,
    &tokeru_shiritori_words_view,
    &tokeru_shiritori_letters_view,
    &tokeru_shiritori_headline,
    NULL,
};

const TokeruPageKind tokeru_shiritori_page = {
    .get_model_type = tokeru_shiritori_model_get_type,
    .title = N_("Shiritori"),
    .rules = N_(
        "A chain starts with any word. Each next word begins with the letter that the last one "
        "ended with, and no word is used twice. A word that ends in ン ends the chain.\n\n"
        "Letters come from a word’s reading, or from its name where it has none. Hiragana and "
        "katakana are alike. Unless you change the rules, ガ links with カ, ティ ends in イ, and "
        "ルー ends in ル.\n\n"
        "<b>Your own list.</b> Open, drop or paste names: one a line, a spreadsheet saved as CSV, "
        "JSON or YAML. Tokeru keeps its own copy.\n\n"
        "<b>All Chains</b> and <b>Counts</b> cover every chain that cannot be continued. In "
        "<b>Words</b> you can switch a word off, fix its reading or add one. <b>Letters</b> shows "
        "why the chain cannot be longer."),
    .file_kind = N_("Name lists"),
    .file_endings = "txt csv tsv json jsonl yaml yml",
    .opens_several = true,
    .panels = panels,
};

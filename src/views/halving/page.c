#include "views/halving/panels.h"
#include "views/halving/play-painter.h"

#include <glib/gi18n.h>

static const TokeruPanelKind *const panels[] = {
    &tokeru_halving_numbers_group,
    &tokeru_halving_rule_group,
    &tokeru_halving_best_view,
    &tokeru_halving_why_view,
    &tokeru_halving_attempt_view,
    &tokeru_halving_headline,
    NULL,
};

static const TokeruShortcut shortcuts[] = {
    {N_("Halving"), N_("Halve"), "h"},    {NULL, N_("Remove"), "r"},    {NULL, N_("Hint"), "t"},
    {NULL, N_("Take Back"), "BackSpace"}, {NULL, N_("Next Case"), "n"}, {NULL},
};

static TokeruPicture *create_help_picture(void)
{
    static const uint64_t numbers[] = {10, 21};
    static const TokeruHalvingPlay play = {"HR", {2, 2, 0}};
    return tokeru_halving_create_steps_picture(
        (TokeruHalvingSteps){TOKERU_HALVING_USUAL_RULES, {numbers, G_N_ELEMENTS(numbers)}, &play});
}

const TokeruPageKind tokeru_halving_page = {
    .get_model_type = tokeru_halving_model_get_type,
    .title = N_("Halving"),
    .tagline = N_("Clear the numbers: each move halves them all, or removes the multiples of 5."),
    .is_example = tokeru_halving_state_is_example,
    .rules =
        N_("<b>Clear all the numbers in the fewest moves.</b>\n\n"
           "A move either <b>halves</b> every number, rounding down, or <b>removes</b> every "
           "multiple of 5, and 0 is one. The 2 and the 5 can be changed. This is the one-player "
           "game of Google’s 2011 DevQuiz.\n\n"
           "Type or paste numbers, or open a file with a case on each line, or a quiz file: the "
           "count of cases, and then for each a line with its count and a line with its numbers."),
    .worked_example =
        N_("Take 10 and 21. Removing 10 at once leaves 21, which must still be halved and "
           "removed: three moves. Halving first gives 5 and 10, and one removal clears both: two "
           "moves. So removing whenever you can is not always the best."),
    .create_help_picture = create_help_picture,
    .file_kind = N_("Lists of numbers"),
    .new_title = N_("_New Puzzle"),
    .start_new = tokeru_halving_start_new_puzzle,
    .shortcuts = shortcuts,
    .file_endings = "txt in csv tsv xlsx ods json md html htm",
    .panels = panels,
};

#include "views/halving/panels.h"

#include <glib/gi18n.h>

static const TokeruPanelKind *const panels[] = {
    &tokeru_halving_numbers_group, &tokeru_halving_rule_group, &tokeru_halving_best_view,
    &tokeru_halving_attempt_view,  &tokeru_halving_headline,   NULL,
};

const TokeruPageKind tokeru_halving_page = {
    .get_model_type = tokeru_halving_model_get_type,
    .title = N_("Halving"),
    .rules =
        N_("<b>Clear all the numbers in the fewest moves.</b>\n\n"
           "A move either <b>halves</b> every number, rounding down, or <b>removes</b> every "
           "multiple of 5, and 0 is one. Removing whenever you can is often not the best: 10 and "
           "21 go in two moves if you halve first.\n\n"
           "The divisor and the modulus take the places of 2 and 5. In a sequence, H halves and R "
           "removes.\n\n"
           "Type or paste numbers, or open a file with a case on each line, or a quiz file: the "
           "count of cases, and then for each a line with its count and a line with its numbers."),
    .file_kind = N_("Lists of numbers"),
    .file_endings = "txt in csv tsv",
    .panels = panels,
};

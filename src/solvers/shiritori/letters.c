#include "solvers/shiritori/letters.h"

static int compare_uses(const void *a, const void *b)
{
    return strcmp(((const TokeruShiritoriLetterUse *)a)->text,
                  ((const TokeruShiritoriLetterUse *)b)->text);
}

/* Users know one ン, though the list tells the one that begins a word from the one that ends it. */
static void merge_closing_letter(TokeruShiritoriLetterUse *uses, uint32_t count)
{
    TokeruShiritoriLetterUse *closing = &uses[TOKERU_SHIRITORI_CLOSING_LETTER];
    closing->closes = true;
    for (uint32_t i = 0; i < count; i++) {
        if (&uses[i] != closing && strcmp(uses[i].text, closing->text) == 0) {
            closing->starts = uses[i].starts;
            closing->used_starts = uses[i].used_starts;
            uses[i].starts = 0;
        }
    }
}

GArray *tokeru_shiritori_letter_uses(const TokeruShiritoriList *list,
                                     const TokeruShiritoriChain *chain)
{
    g_autofree TokeruShiritoriLetterUse *uses =
        g_new0(TokeruShiritoriLetterUse, list->letter_count);
    for (uint32_t i = 0; i < list->letter_count; i++)
        uses[i].text = list->letters[i];
    for (uint32_t i = 0; i < list->word_count; i++) {
        uses[list->words[i].head].starts++;
        uses[list->words[i].tail].ends++;
    }
    for (uint32_t i = 0; chain && i < chain->length; i++) {
        uses[list->words[chain->words[i]].head].used_starts++;
        uses[list->words[chain->words[i]].tail].used_ends++;
    }
    merge_closing_letter(uses, list->letter_count);

    GArray *sorted = g_array_new(false, false, sizeof *uses);
    for (uint32_t i = 0; i < list->letter_count; i++)
        if (uses[i].starts > 0 || uses[i].ends > 0)
            g_array_append_val(sorted, uses[i]);
    g_array_sort(sorted, compare_uses);
    return sorted;
}

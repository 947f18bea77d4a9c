#include "solvers/shiritori/affix.h"

#include <stdlib.h>

#include "solvers/shiritori/spelling.h"

#define FEWEST_ENTRIES 5
#define LARGEST_SAMPLE 2000
#define LONGEST_AFFIX 30 /* a longer one would not fit into the offer to ignore it */

typedef struct {
    TokeruSpelling spelling; /* reversed when looking for a suffix */
    const char *text;
} Sample;

static void reverse(TokeruSpelling *spelling)
{
    for (size_t i = 0; i < spelling->length / 2; i++) {
        int32_t point = spelling->points[i];
        spelling->points[i] = spelling->points[spelling->length - 1 - i];
        spelling->points[spelling->length - 1 - i] = point;
    }
}

static size_t shared_length(const TokeruSpelling *a, const TokeruSpelling *b)
{
    size_t length = 0;
    while (length < a->length && length < b->length && a->points[length] == b->points[length])
        length++;
    return length;
}

static int compare_samples(const void *a, const void *b)
{
    const TokeruSpelling *first = &((const Sample *)a)->spelling;
    const TokeruSpelling *second = &((const Sample *)b)->spelling;
    size_t at = shared_length(first, second);
    return (at < first->length ? first->points[at] : -1) -
           (at < second->length ? second->points[at] : -1);
}

/* The affix in the user's own script, so that えき is not offered as エキ. */
static char *as_written(const Sample *sample, size_t length, bool at_start)
{
    g_autofree char *valid = g_utf8_make_valid(sample->text, -1);
    g_autofree char *text = g_strstrip(g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC));
    glong all = g_utf8_strlen(text, -1), part = MIN(all, (glong)length);
    char *affix =
        at_start ? g_utf8_substring(text, 0, part) : g_utf8_substring(text, all - part, all);
    g_strstrip(affix);
    /* Marks such as ー or a closing bracket are passed over in any case. */
    for (const char *next = affix; *next; next = g_utf8_next_char(next)) {
        gunichar point = g_utf8_get_char(next);
        if (g_unichar_isalnum(point) && g_unichar_type(point) != G_UNICODE_MODIFIER_LETTER)
            return affix;
    }
    g_free(affix);
    return NULL;
}

/* Sorted, the texts that share a beginning are neighbours, and the first and last of a run share
 * no more than all of it does. */
static char *longest_shared(Sample *samples, uint32_t count, bool at_start)
{
    qsort(samples, count, sizeof *samples, compare_samples);
    uint32_t needed = (2 * count + 2) / 3, best = 0;
    size_t longest = 0;
    for (uint32_t i = 0; i + needed <= count; i++) {
        size_t length = shared_length(&samples[i].spelling, &samples[i + needed - 1].spelling);
        if (length > 0 && length == samples[i].spelling.length)
            length--;
        if (length > longest) {
            longest = length;
            best = i;
        }
    }
    bool fits = longest > 0 && longest <= LONGEST_AFFIX;
    return fits ? as_written(&samples[best], longest, at_start) : NULL;
}

static char *common_affix(const TokeruShiritoriEntry *entries, uint32_t entry_count, bool at_start)
{
    if (entry_count < FEWEST_ENTRIES)
        return NULL;
    uint32_t count = MIN(entry_count, LARGEST_SAMPLE);
    g_autofree Sample *samples = g_new0(Sample, count);
    for (uint32_t i = 0; i < count; i++) {
        TokeruShiritoriEntry entry = entries[(uint64_t)i * entry_count / count];
        samples[i].text = entry.reading && *entry.reading ? entry.reading : entry.name;
        tokeru_spelling_set(&samples[i].spelling, samples[i].text);
        if (!at_start)
            reverse(&samples[i].spelling);
    }
    char *affix = longest_shared(samples, count, at_start);
    for (uint32_t i = 0; i < count; i++)
        tokeru_spelling_clear(&samples[i].spelling);
    return affix;
}

char *tokeru_shiritori_common_prefix(const TokeruShiritoriEntry *entries, uint32_t count)
{
    return common_affix(entries, count, true);
}

char *tokeru_shiritori_common_suffix(const TokeruShiritoriEntry *entries, uint32_t count)
{
    return common_affix(entries, count, false);
}

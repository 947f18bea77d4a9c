#include "views/shiritori/card.h"

#include "models/arrangement.h"
#include "models/shiritori/affixes.h"
#include "views/drawing.h"

#include <math.h>

#define DIMMED_ALPHA (G_MAXUINT16 * 6 / 10)
#define READING_SCALE 0.8
#define NARROW_CHARACTER 0.55

static void mark(PangoLayout *layout, PangoAttribute *attribute, const char *from, const char *to)
{
    attribute->start_index = from - pango_layout_get_text(layout);
    attribute->end_index = to - pango_layout_get_text(layout);
    pango_attr_list_insert(pango_layout_get_attributes(layout), attribute);
}

/* The first character of `text`, without dakuten, case or smallness. */
static gunichar plain_letter(const char *text)
{
    g_autofree char *first = g_utf8_substring(text, 0, 1);
    g_autofree char *key = tokeru_search_key(first);
    g_autofree char *parts = g_utf8_normalize(key, -1, G_NORMALIZE_NFD);
    gunichar letter = g_utf8_get_char(parts);
    return letter && g_utf8_strchr("ァィゥェォッャュョヮ", -1, letter) ? letter + 1 : letter;
}

static bool is_letter(const char *at)
{
    gunichar character = g_utf8_get_char(at);
    return g_unichar_isalnum(character) && g_unichar_type(character) != G_UNICODE_MODIFIER_LETTER;
}

/* Under some rules the linking letter is not written in the word, and then nothing is marked. */
static void mark_letter(PangoLayout *layout, const char *at, const char *letter, GdkRGBA color)
{
    if (plain_letter(at) != plain_letter(letter))
        return;
    const char *next = g_utf8_next_char(at);
    mark(layout, pango_attr_weight_new(PANGO_WEIGHT_BOLD), at, next);
    mark(layout,
         pango_attr_foreground_new(color.red * G_MAXUINT16, color.green * G_MAXUINT16,
                                   color.blue * G_MAXUINT16),
         at, next);
}

static gsize affix_size(const char *text, GStrv affixes, bool at_start)
{
    const char *affix = tokeru_shiritori_find_affix(text, affixes, at_start);
    return affix ? strlen(affix) : 0;
}

static double estimate_width(const char *text)
{
    double width = 0;
    for (; *text; text = g_utf8_next_char(text))
        width += g_unichar_iswide(g_utf8_get_char(text)) ? 1 : NARROW_CHARACTER;
    return width;
}

double tokeru_shiritori_card_estimate_width(const TokeruShiritoriWord *word)
{
    return fmax(estimate_width(word->name), (estimate_width(word->reading) + 1) * READING_SCALE);
}

PangoLayout *tokeru_shiritori_card_new(GtkWidget *widget, const TokeruShiritoriLexicon *lexicon,
                                       guint32 word, double size, const GdkRGBA *accent)
{
    const TokeruShiritoriList *list = lexicon->list;
    const TokeruShiritoriWord *own = &list->words[word];
    bool has_reading = !g_str_equal(own->name, own->reading);
    g_autoptr(GString) both = g_string_new(own->name);
    if (has_reading)
        tokeru_shiritori_lexicon_append_reading(lexicon, own->entry, g_string_append_c(both, '\n'));
    PangoLayout *layout = tokeru_create_layout(widget, both->str, size, 0);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);

    const char *text = pango_layout_get_text(layout);
    const char *reading = text + (has_reading ? strlen(own->name) + 1 : 0);
    const char *end = reading + strlen(own->reading);
    if (has_reading)
        mark(layout, pango_attr_size_new_absolute((int)round(size * READING_SCALE) * PANGO_SCALE),
             reading, text + both->len);
    mark(layout, pango_attr_weight_new(PANGO_WEIGHT_BOLD), end, text + both->len);

    gsize prefix = affix_size(own->reading, lexicon->prefixes, true);
    const char *first = reading + prefix;
    const char *last = end - affix_size(own->reading + prefix, lexicon->suffixes, false);
    mark(layout, pango_attr_foreground_alpha_new(DIMMED_ALPHA), reading, first);
    mark(layout, pango_attr_foreground_alpha_new(DIMMED_ALPHA), last, end);
    do
        last = g_utf8_prev_char(last);
    while (last > first && !is_letter(last));
    while (first < last && !is_letter(first))
        first = g_utf8_next_char(first);
    mark_letter(layout, first, list->letters[own->head], *accent);
    mark_letter(layout, last, list->letters[own->tail], *accent);
    return layout;
}

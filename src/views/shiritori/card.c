#include "views/shiritori/card.h"

#include "models/arrangement.h"

#define DIMMED_ALPHA (G_MAXUINT16 * 6 / 10)
#define READING_SCALE 0.8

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

static gsize affix_size(const char *text, GStrv affixes,
                        gboolean (*has)(const char *, const char *))
{
    for (; affixes && *affixes; affixes++)
        if (has(text, *affixes) && strlen(*affixes) < strlen(text))
            return strlen(*affixes);
    return 0;
}

PangoLayout *tokeru_shiritori_card_new(GtkWidget *widget, const TokeruShiritoriList *list,
                                       guint32 word, const TokeruShiritoriCardStyle *style)
{
    const TokeruShiritoriWord *own = &list->words[word];
    bool has_reading = !g_str_equal(own->name, own->reading);
    g_autofree char *both = g_strconcat(own->name, has_reading ? "\n" : NULL, own->reading, NULL);
    PangoLayout *layout = gtk_widget_create_pango_layout(widget, both);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);

    const char *text = pango_layout_get_text(layout);
    const char *end = text + strlen(text);
    const char *reading = end - strlen(own->reading);
    if (has_reading)
        mark(layout, pango_attr_scale_new(READING_SCALE), reading, end);

    const char *first = reading + affix_size(reading, style->prefixes, g_str_has_prefix);
    const char *last = end - affix_size(first, style->suffixes, g_str_has_suffix);
    mark(layout, pango_attr_foreground_alpha_new(DIMMED_ALPHA), reading, first);
    mark(layout, pango_attr_foreground_alpha_new(DIMMED_ALPHA), last, end);
    do
        last = g_utf8_prev_char(last);
    while (last > first && !is_letter(last));
    while (first < last && !is_letter(first))
        first = g_utf8_next_char(first);
    mark_letter(layout, first, list->letters[own->head], style->accent);
    mark_letter(layout, last, list->letters[own->tail], style->accent);
    return layout;
}

#include "formats/shiritori/cleaning.h"

#include "formats/document/markdown.h"
#include "formats/document/ruby.h"
#include "formats/shiritori/marks.h"

#define SAMPLE_NAMES 200
#define NAMES_PER_CHECK 4096

typedef struct {
    const TokeruShiritoriRules *rules;
    GStringChunk *texts;
    bool has_markup, has_markers, has_footnotes, has_readings;
    GString *text, *name, *reading;
} Cleaner;

static const char *keep(Cleaner *cleaner, const GString *text)
{
    return g_string_chunk_insert_len(cleaner->texts, text->str, (gssize)text->len);
}

static const char *without_footnotes(Cleaner *cleaner, const char *text)
{
    if (!text || !cleaner->has_footnotes || !tokeru_shiritori_may_have_footnotes(text))
        return text;
    tokeru_shiritori_drop_footnotes(g_string_assign(cleaner->text, text));
    return keep(cleaner, cleaner->text);
}

/* Tags and links, unlike the stars and underscores of emphasis, are never part of a name. */
static bool has_markup(const char *text)
{
    return (strchr(text, '<') && strstr(text, "</")) || (strchr(text, ']') && strstr(text, "](")) ||
           (strchr(text, '&') && (strstr(text, "&amp;") || strstr(text, "&nbsp;")));
}

static void drop_markup(Cleaner *cleaner, TokeruShiritoriEntry *entry)
{
    g_autofree char *plain = tokeru_markdown_strip(tokeru_span_of(entry->name));
    TokeruSpan text = tokeru_span_of(plain);
    tokeru_text_trim(&text.text, &text.length);
    tokeru_ruby_split(text, g_string_truncate(cleaner->name, 0),
                      g_string_truncate(cleaner->reading, 0));
    if (cleaner->name->len > 0)
        entry->name = keep(cleaner, cleaner->name);
    if (!entry->reading && tokeru_ruby_is_in(text))
        entry->reading = keep(cleaner, cleaner->reading);
}

static bool splits(Cleaner *cleaner, const char *text)
{
    return tokeru_shiritori_split_bracket(tokeru_span_of(text), cleaner->rules, cleaner->name,
                                          cleaner->reading) == TOKERU_SHIRITORI_BRACKET_READING;
}

static void clean(Cleaner *cleaner, TokeruShiritoriEntry *entry)
{
    if (cleaner->has_markup && has_markup(entry->name))
        drop_markup(cleaner, entry);
    if (cleaner->has_markers) {
        entry->name += tokeru_shiritori_marker_size(tokeru_span_of(entry->name));
        if (entry->reading)
            entry->reading += tokeru_shiritori_marker_size(tokeru_span_of(entry->reading));
    }
    entry->name = without_footnotes(cleaner, entry->name);
    entry->reading = without_footnotes(cleaner, entry->reading);
    if (cleaner->has_readings && !entry->reading && splits(cleaner, entry->name))
        *entry =
            (TokeruShiritoriEntry){keep(cleaner, cleaner->name), keep(cleaner, cleaner->reading)};
}

static void survey(Cleaner *cleaner, const TokeruShiritoriEntry *entries, guint count)
{
    TokeruShiritoriMarkers markers = {0};
    TokeruShiritoriBrackets brackets = {0};
    /* Spread over the list, since a sorted one has its odd names at the start. */
    for (guint i = 0; i < count; i += 1 + count / SAMPLE_NAMES) {
        TokeruSpan name = tokeru_span_of(entries[i].name);
        tokeru_shiritori_markers_count(&markers, name);
        if (!entries[i].reading)
            tokeru_shiritori_brackets_count(&brackets, name, cleaner->rules);
    }
    cleaner->has_markers = tokeru_shiritori_markers_are_usual(&markers);
    cleaner->has_readings = tokeru_shiritori_brackets_are_readings(&brackets);
}

bool tokeru_shiritori_clean(TokeruShiritoriNames *names, guint first, const char *file_text,
                            const TokeruShiritoriRules *rules, TokeruProgress *progress,
                            GError **error)
{
    guint count = names->entries->len - first;
    if (count == 0)
        return true;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GString) reading = g_string_new(NULL);
    Cleaner cleaner = {rules, names->texts, .text = text, .name = name, .reading = reading};
    TokeruShiritoriEntry *entries = &g_array_index(names->entries, TokeruShiritoriEntry, first);
    survey(&cleaner, entries, count);
    /* JSON may spell a mark as an escape. */
    cleaner.has_footnotes =
        tokeru_shiritori_may_have_footnotes(file_text) || strchr(file_text, '\\');
    cleaner.has_markup = has_markup(file_text);
    bool has_work =
        cleaner.has_markup || cleaner.has_markers || cleaner.has_footnotes || cleaner.has_readings;
    for (guint i = 0; has_work && i < count; i++) {
        if (i % NAMES_PER_CHECK == 0 && !tokeru_text_check_running(progress, error))
            return false;
        clean(&cleaner, &entries[i]);
    }
    return true;
}

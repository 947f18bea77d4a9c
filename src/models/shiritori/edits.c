#include "models/shiritori/edits.h"

static const TokeruShiritoriNameList *list_of(TokeruModel *model)
{
    return tokeru_shiritori_state_list(tokeru_model_get_state(model));
}

/* One trimmed line, no longer than a word may be. */
static char *tidy(const char *text)
{
    TokeruSpan span = tokeru_span_of(text);
    tokeru_text_trim(&span.text, &span.length);
    g_autofree char *line = g_strdelimit(g_strndup(span.text, span.length), "\t\r\n", ' ');
    return g_utf8_substring(line, 0,
                            MIN(g_utf8_strlen(line, -1), TOKERU_SHIRITORI_CHARACTER_LIMIT));
}

void tokeru_shiritori_choose_list(TokeruModel *model, int index)
{
    TokeruShiritoriState *next = tokeru_model_copy_state(model);
    next->current = index;
    tokeru_model_edit(model, next);
}

void tokeru_shiritori_remove_list(TokeruModel *model)
{
    g_return_if_fail(!list_of(model)->builtin);
    TokeruShiritoriState *next = tokeru_model_copy_state(model);
    g_array_remove_index(next->lists, next->current--);
    if (tokeru_shiritori_state_list(next)->builtin)
        next->current = tokeru_shiritori_first_builtin();
    tokeru_model_edit(model, next);
}

void tokeru_shiritori_rename_list(TokeruModel *model, const char *title)
{
    TokeruShiritoriState *next = tokeru_model_copy_state(model);
    TokeruShiritoriNameList *list = tokeru_shiritori_state_list(next);
    g_free(list->title);
    list->title = tidy(title);
    tokeru_model_edit(model, next);
}

void tokeru_shiritori_type_text(TokeruModel *model, TokeruShiritoriText which, const char *text)
{
    static const char *const activities[] = {"typing-prefixes", "typing-suffixes",
                                             "typing-read-as"};
    if (g_str_equal(text, list_of(model)->texts[which]))
        return;
    TokeruShiritoriState *next = tokeru_model_copy_state(model);
    tokeru_shiritori_name_list_set_text(tokeru_shiritori_state_list(next), which, text);
    tokeru_model_edit_as(model, next, activities[which]);
}

void tokeru_shiritori_accept_affix(TokeruModel *model, TokeruShiritoriText which, const char *affix)
{
    const char *old = list_of(model)->texts[which];
    g_autofree char *text = g_strconcat(old, *old ? " " : "", affix, NULL);
    TokeruShiritoriState *next = tokeru_model_copy_state(model);
    tokeru_shiritori_name_list_set_text(tokeru_shiritori_state_list(next), which, text);
    tokeru_model_edit(model, next);
}

void tokeru_shiritori_decline_offer(TokeruModel *model, int offer)
{
    TokeruShiritoriState *next = tokeru_model_copy_state(model);
    tokeru_shiritori_state_list(next)->declined[offer] = true;
    tokeru_model_edit(model, next);
}

void tokeru_shiritori_guess_readings(TokeruModel *model, bool guesses)
{
    TokeruShiritoriState *next = tokeru_model_copy_state(model);
    tokeru_shiritori_state_list(next)->guesses_readings = guesses;
    tokeru_model_edit(model, next);
}

void tokeru_shiritori_fix_end(TokeruModel *model, int end, guint32 entry)
{
    TokeruShiritoriState *next = tokeru_model_copy_state(model);
    tokeru_shiritori_state_list(next)->ends[end] = entry;
    tokeru_model_edit(model, next);
}

static TokeruShiritoriWordEdit edit_of(TokeruModel *model, guint32 entry)
{
    const TokeruShiritoriWordEdit *edit =
        tokeru_shiritori_word_edits_find(list_of(model)->edits, entry);
    return edit ? *edit : (TokeruShiritoriWordEdit){.entry = entry};
}

static void edit_words(TokeruModel *model, const TokeruShiritoriWordEdit *changes, guint count)
{
    if (count == 0)
        return;
    TokeruShiritoriState *next = tokeru_model_copy_state(model);
    TokeruShiritoriNameList *list = tokeru_shiritori_state_list(next);
    g_autoptr(GArray) old = list->edits;
    list->edits = tokeru_shiritori_word_edits_with(old, changes, count);
    tokeru_model_edit(model, next);
}

void tokeru_shiritori_confirm_readings(TokeruModel *model, const TokeruShiritoriLexicon *lexicon,
                                       const guint32 *entries, guint count)
{
    g_autofree TokeruShiritoriWordEdit *changes = g_new(TokeruShiritoriWordEdit, count);
    guint confirmed = 0;
    for (guint i = 0; lexicon->guesses && i < count; i++) {
        TokeruShiritoriWordEdit edit = edit_of(model, entries[i]);
        const TokeruShiritoriWordEdit *shown =
            tokeru_shiritori_word_edits_find(lexicon->edits, entries[i]);
        /* The user may have typed a reading since `lexicon` was made. */
        bool unchanged = g_strcmp0(edit.reading, shown ? shown->reading : NULL) == 0;
        edit.reading = (char *)lexicon->guesses[entries[i]].reading;
        if (edit.reading && unchanged)
            changes[confirmed++] = edit;
    }
    edit_words(model, changes, confirmed);
}

void tokeru_shiritori_switch_words(TokeruModel *model, const guint32 *entries, guint count, bool on)
{
    g_autofree TokeruShiritoriWordEdit *changes = g_new(TokeruShiritoriWordEdit, count);
    for (guint i = 0; i < count; i++) {
        changes[i] = edit_of(model, entries[i]);
        changes[i].off = !on;
    }
    edit_words(model, changes, count);
}

void tokeru_shiritori_set_name(TokeruModel *model, guint32 entry, const char *name)
{
    g_autofree char *tidied = tidy(name);
    TokeruShiritoriWordEdit edit = edit_of(model, entry);
    edit.name = tidied;
    edit_words(model, &edit, *tidied ? 1 : 0);
}

void tokeru_shiritori_set_reading(TokeruModel *model, guint32 entry, const char *reading)
{
    g_autofree char *tidied = tidy(reading);
    TokeruShiritoriWordEdit edit = edit_of(model, entry);
    edit.reading = tidied;
    edit_words(model, &edit, 1);
}

void tokeru_shiritori_add_word(TokeruModel *model, const char *name, const char *reading)
{
    g_autofree char *tidied_name = tidy(name);
    g_autofree char *tidied_reading = tidy(reading);
    guint32 entry = tokeru_shiritori_name_list_count_entries(list_of(model));
    edit_words(model, &(TokeruShiritoriWordEdit){entry, false, tidied_name, tidied_reading}, 1);
}

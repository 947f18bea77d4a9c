#include "models/shiritori/lexicon.h"

#include "formats/text/text.h"

#include <stdlib.h>

TokeruShiritoriEntry tokeru_shiritori_lexicon_entry(const TokeruShiritoriLexicon *lexicon,
                                                    guint32 entry)
{
    const GArray *listed = lexicon->names->entries;
    const TokeruShiritoriWordEdit *edit = tokeru_shiritori_word_edits_find(lexicon->edits, entry);
    TokeruShiritoriEntry result = entry < listed->len
                                      ? g_array_index(listed, TokeruShiritoriEntry, entry)
                                      : (TokeruShiritoriEntry){edit->name};
    if (edit && edit->reading)
        result.reading = *edit->reading ? edit->reading : NULL;
    return result;
}

bool tokeru_shiritori_lexicon_is_off(const TokeruShiritoriLexicon *lexicon, guint32 entry)
{
    const TokeruShiritoriWordEdit *edit = tokeru_shiritori_word_edits_find(lexicon->edits, entry);
    return edit && edit->off;
}

/* An entry that is switched off stays in its place with no text, so that entries keep their
 * numbers. */
static TokeruShiritoriEntry *edited_entries(TokeruShiritoriLexicon *lexicon)
{
    if (!lexicon->edits)
        return NULL;
    const GArray *listed = lexicon->names->entries;
    TokeruShiritoriEntry *entries = g_new(TokeruShiritoriEntry, lexicon->entry_count);
    memcpy(entries, listed->data, listed->len * sizeof *entries);
    for (guint i = 0; i < lexicon->edits->len; i++) {
        const TokeruShiritoriWordEdit *edit =
            &g_array_index(lexicon->edits, TokeruShiritoriWordEdit, i);
        entries[edit->entry] = edit->off ? (TokeruShiritoriEntry){""}
                                         : tokeru_shiritori_lexicon_entry(lexicon, edit->entry);
        lexicon->off += edit->off;
    }
    return entries;
}

static void count_notes(TokeruShiritoriLexicon *lexicon)
{
    lexicon->skipped = lexicon->names->skipped->len;
    for (guint32 i = 0; i < lexicon->list->note_count; i++) {
        TokeruShiritoriNoteReason reason = lexicon->list->notes[i].reason;
        if (reason == TOKERU_SHIRITORI_NOTE_NO_LETTER)
            lexicon->skipped++;
        else if (reason == TOKERU_SHIRITORI_NOTE_DUPLICATE)
            lexicon->merged++;
        else
            lexicon->odd++;
    }
    lexicon->skipped -= lexicon->off;
}

TokeruShiritoriLexicon *tokeru_shiritori_lexicon_new(TokeruShiritoriNames *names, GArray *edits,
                                                     const TokeruShiritoriRules *rules,
                                                     TokeruProgress *progress, GError **error)
{
    g_autoptr(TokeruShiritoriLexicon) lexicon = g_atomic_rc_box_new0(TokeruShiritoriLexicon);
    lexicon->names = tokeru_shiritori_names_ref(names);
    lexicon->edits = edits ? g_array_ref(edits) : NULL;
    lexicon->entry_count = tokeru_shiritori_word_edits_count_entries(edits, names->entries->len);

    g_autofree TokeruShiritoriEntry *edited = edited_entries(lexicon);
    lexicon->list =
        tokeru_shiritori_list_new(edited ? edited : (TokeruShiritoriEntry *)names->entries->data,
                                  lexicon->entry_count, rules, progress);
    if (!lexicon->list) {
        tokeru_text_check_running(progress, error);
        return NULL;
    }
    count_notes(lexicon);
    return g_steal_pointer(&lexicon);
}

TokeruShiritoriLexicon *tokeru_shiritori_lexicon_ref(const TokeruShiritoriLexicon *lexicon)
{
    return g_atomic_rc_box_acquire((void *)lexicon);
}

static void clear_lexicon(void *box)
{
    TokeruShiritoriLexicon *lexicon = box;
    tokeru_shiritori_names_unref(lexicon->names);
    g_clear_pointer(&lexicon->edits, g_array_unref);
    g_clear_pointer(&lexicon->list, tokeru_shiritori_list_unref);
}

void tokeru_shiritori_lexicon_unref(TokeruShiritoriLexicon *lexicon)
{
    g_atomic_rc_box_release_full(lexicon, clear_lexicon);
}

static int compare(guint32 a, guint32 b)
{
    return (a > b) - (a < b);
}

static int compare_with_note(const void *entry, const void *note)
{
    return compare(*(const guint32 *)entry, ((const TokeruShiritoriNote *)note)->entry);
}

static int compare_with_word(const void *entry, const void *word)
{
    return compare(*(const guint32 *)entry, ((const TokeruShiritoriWord *)word)->entry);
}

const TokeruShiritoriNote *tokeru_shiritori_lexicon_note(const TokeruShiritoriLexicon *lexicon,
                                                         guint32 entry)
{
    const TokeruShiritoriList *list = lexicon->list;
    if (list->note_count == 0)
        return NULL;
    return bsearch(&entry, list->notes, list->note_count, sizeof *list->notes, compare_with_note);
}

guint32 tokeru_shiritori_lexicon_word(const TokeruShiritoriLexicon *lexicon, guint32 entry)
{
    const TokeruShiritoriList *list = lexicon->list;
    const TokeruShiritoriNote *note = tokeru_shiritori_lexicon_note(lexicon, entry);
    if (note || list->word_count == 0)
        return note ? note->word : TOKERU_SHIRITORI_NO_WORD;
    const TokeruShiritoriWord *word =
        bsearch(&entry, list->words, list->word_count, sizeof *word, compare_with_word);
    return word ? (guint32)(word - list->words) : TOKERU_SHIRITORI_NO_WORD;
}

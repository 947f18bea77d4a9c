#include "models/shiritori/lexicon.h"

#include "formats/text/text.h"
#include "solvers/shiritori/kana.h"

#include <stdlib.h>

static TokeruShiritoriEntry written_entry(const TokeruShiritoriLexicon *lexicon, guint32 entry)
{
    const GArray *listed = lexicon->names->entries;
    const TokeruShiritoriWordEdit *edit = tokeru_shiritori_word_edits_find(lexicon->edits, entry);
    TokeruShiritoriEntry result = entry < listed->len
                                      ? g_array_index(listed, TokeruShiritoriEntry, entry)
                                      : (TokeruShiritoriEntry){0};
    if (edit && edit->name)
        result.name = edit->name;
    if (edit && edit->reading)
        result.reading = *edit->reading ? edit->reading : NULL;
    return result;
}

TokeruShiritoriEntry tokeru_shiritori_lexicon_entry(const TokeruShiritoriLexicon *lexicon,
                                                    guint32 entry)
{
    TokeruShiritoriEntry result = written_entry(lexicon, entry);
    if (lexicon->guesses && lexicon->guesses[entry].reading)
        result.reading = lexicon->guesses[entry].reading;
    return result;
}

TokeruShiritoriSource tokeru_shiritori_lexicon_source(const TokeruShiritoriLexicon *lexicon,
                                                      guint32 entry)
{
    if (lexicon->guesses && lexicon->guesses[entry].reading)
        return lexicon->guesses[entry].source;
    return tokeru_shiritori_entry_is_unread(written_entry(lexicon, entry)) ? TOKERU_SHIRITORI_UNREAD
                                                                           : TOKERU_SHIRITORI_GIVEN;
}

static bool is_guessed(const TokeruShiritoriLexicon *lexicon, guint32 entry)
{
    return lexicon->guesses && lexicon->guesses[entry].source == TOKERU_SHIRITORI_GUESSED;
}

void tokeru_shiritori_lexicon_append_name(const TokeruShiritoriLexicon *lexicon, guint32 word,
                                          GString *text)
{
    for (const char *at = lexicon->list->words[word].name; *at; at++)
        g_string_append_c(text, *at);
    if (is_guessed(lexicon, lexicon->list->words[word].entry))
        g_string_append(text, TOKERU_SHIRITORI_NAME_MARK);
}

void tokeru_shiritori_lexicon_append_reading(const TokeruShiritoriLexicon *lexicon, guint32 entry,
                                             GString *text)
{
    TokeruShiritoriEntry texts = tokeru_shiritori_lexicon_entry(lexicon, entry);
    g_string_append(text, texts.reading ? texts.reading : texts.name);
    if (is_guessed(lexicon, entry))
        g_string_append(text, TOKERU_SHIRITORI_READING_MARK);
}

bool tokeru_shiritori_lexicon_rests_on_guesses(const TokeruShiritoriLexicon *lexicon)
{
    return lexicon->guessed + lexicon->from_dictionary > 0;
}

bool tokeru_shiritori_lexicon_is_off(const TokeruShiritoriLexicon *lexicon, guint32 entry)
{
    const TokeruShiritoriWordEdit *edit = tokeru_shiritori_word_edits_find(lexicon->edits, entry);
    return edit && edit->off;
}

static guint32 entry_of_edit(const TokeruShiritoriLexicon *lexicon, guint edit)
{
    return g_array_index(lexicon->edits, TokeruShiritoriWordEdit, edit).entry;
}

/* Edited entries are guessed apart, so that an edit does not wait for the whole list. */
static bool join_guesses(TokeruShiritoriLexicon *lexicon, const TokeruShiritoriGuesses *listed,
                         const TokeruShiritoriRules *rules, TokeruProgress *progress)
{
    guint edit_count = lexicon->edits ? lexicon->edits->len : 0;
    g_autofree TokeruShiritoriEntry *entries = g_new(TokeruShiritoriEntry, edit_count);
    for (guint i = 0; i < edit_count; i++)
        entries[i] = written_entry(lexicon, entry_of_edit(lexicon, i));
    lexicon->listed_guesses = tokeru_shiritori_guesses_ref(listed);
    const TokeruShiritoriGuesses *edited = lexicon->edited_guesses = tokeru_shiritori_guesses_new(
        entries, edit_count, rules, listed->uses_dictionary, progress, NULL);
    if (!edited || !(listed->uses_dictionary || listed->items || edited->items))
        return edited != NULL;

    lexicon->guesses = g_new0(TokeruShiritoriGuess, lexicon->entry_count);
    if (listed->items)
        memcpy(lexicon->guesses, listed->items,
               lexicon->names->entries->len * sizeof *listed->items);
    for (guint i = 0; i < edit_count; i++)
        lexicon->guesses[entry_of_edit(lexicon, i)] =
            edited->items ? edited->items[i] : (TokeruShiritoriGuess){0};
    return true;
}

/* An entry that is switched off stays in its place with no text, so that entries keep their
 * numbers. */
static TokeruShiritoriEntry *edited_entries(TokeruShiritoriLexicon *lexicon)
{
    if (!lexicon->edits && !lexicon->guesses)
        return NULL;
    const GArray *listed = lexicon->names->entries;
    TokeruShiritoriEntry *entries = g_new(TokeruShiritoriEntry, lexicon->entry_count);
    memcpy(entries, listed->data, listed->len * sizeof *entries);
    for (guint i = 0; lexicon->guesses && i < listed->len; i++)
        if (lexicon->guesses[i].reading)
            entries[i].reading = lexicon->guesses[i].reading;
    for (guint i = 0; lexicon->edits && i < lexicon->edits->len; i++) {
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

static void count_sources(TokeruShiritoriLexicon *lexicon)
{
    const TokeruShiritoriList *list = lexicon->list;
    g_autofree bool *is_kanji = g_new(bool, list->letter_count);
    for (guint32 i = 0; i < list->letter_count; i++)
        is_kanji[i] = tokeru_has_kanji(list->letters[i], strlen(list->letters[i]));
    for (guint32 i = 0; i < list->note_count; i++) {
        const TokeruShiritoriNote *note = &list->notes[i];
        if (note->reason != TOKERU_SHIRITORI_NOTE_ODD_HEAD &&
            note->reason != TOKERU_SHIRITORI_NOTE_ODD_TAIL)
            continue;
        const TokeruShiritoriWord *word = &list->words[note->word];
        lexicon->unread +=
            is_kanji[word->head] || is_kanji[word->tail] ||
            tokeru_shiritori_entry_is_unread((TokeruShiritoriEntry){word->name, word->reading});
    }
    for (guint32 i = 0; lexicon->guesses && i < list->word_count; i++) {
        TokeruShiritoriSource source = lexicon->guesses[list->words[i].entry].source;
        lexicon->from_dictionary += source == TOKERU_SHIRITORI_DICTIONARY;
        lexicon->guessed += source == TOKERU_SHIRITORI_GUESSED;
    }
}

TokeruShiritoriLexicon *tokeru_shiritori_lexicon_new_guessing(
    TokeruShiritoriNames *names, GArray *edits, const TokeruShiritoriGuesses *guesses,
    const TokeruShiritoriRules *rules, TokeruProgress *progress, GError **error)
{
    g_autoptr(TokeruShiritoriLexicon) lexicon = g_atomic_rc_box_new0(TokeruShiritoriLexicon);
    lexicon->names = tokeru_shiritori_names_ref(names);
    lexicon->edits = edits ? g_array_ref(edits) : NULL;
    lexicon->entry_count = tokeru_shiritori_word_edits_count_entries(edits, names->entries->len);
    lexicon->prefixes = g_strdupv(rules->prefixes);
    lexicon->suffixes = g_strdupv(rules->suffixes);

    if (!guesses || join_guesses(lexicon, guesses, rules, progress)) {
        g_autofree TokeruShiritoriEntry *edited = edited_entries(lexicon);
        lexicon->list = tokeru_shiritori_list_new(
            edited ? edited : (TokeruShiritoriEntry *)names->entries->data, lexicon->entry_count,
            rules, progress);
    }
    if (!lexicon->list) {
        tokeru_text_check_running(progress, error);
        return NULL;
    }
    count_notes(lexicon);
    count_sources(lexicon);
    return g_steal_pointer(&lexicon);
}

TokeruShiritoriLexicon *tokeru_shiritori_lexicon_new(TokeruShiritoriNames *names, GArray *edits,
                                                     const TokeruShiritoriRules *rules,
                                                     TokeruProgress *progress, GError **error)
{
    return tokeru_shiritori_lexicon_new_guessing(names, edits, NULL, rules, progress, error);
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
    g_strfreev(lexicon->prefixes);
    g_strfreev(lexicon->suffixes);
    g_clear_pointer(&lexicon->listed_guesses, tokeru_shiritori_guesses_unref);
    g_clear_pointer(&lexicon->edited_guesses, tokeru_shiritori_guesses_unref);
    g_free(lexicon->guesses);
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

#include "models/shiritori/guesses.h"

#include "formats/error.h"
#include "models/shiritori/affixes.h"
#include "solvers/shiritori/kana.h"

#define CHUNK_BYTES 65536
#define ENTRIES_BETWEEN_CHECKS 16

/* The part of a name that is looked up. */
typedef struct {
    GString *text;
    bool lost_prefix, lost_suffix;
} Stem;

typedef struct {
    TokeruShiritoriGuesses *guesses;
    const TokeruShiritoriRules *rules;
    TokeruShiritoriDictionary *dictionary; /* opened when it is first needed */
    GString *text;
} Guesser;

bool tokeru_shiritori_entry_is_unread(TokeruShiritoriEntry entry)
{
    return (!entry.reading || g_str_equal(entry.reading, entry.name)) &&
           tokeru_has_kanji(entry.name, strlen(entry.name));
}

const char *tokeru_shiritori_source_key(TokeruShiritoriSource source)
{
    static const char *const keys[] = {"given", "dictionary", "guessed", "none"};
    return keys[source];
}

/* 東山(北海道) becomes 東山. A name that is all in brackets stays. */
static void drop_closing_bracket(GString *text)
{
    int depth = 0;
    for (const char *at = text->str + text->len; (at = g_utf8_prev_char(at)) > text->str;) {
        GUnicodeType type = g_unichar_type(g_utf8_get_char(at));
        depth += (type == G_UNICODE_CLOSE_PUNCTUATION) - (type == G_UNICODE_OPEN_PUNCTUATION);
        if (depth > 0)
            continue;
        if (depth == 0 && type == G_UNICODE_OPEN_PUNCTUATION)
            g_string_truncate(text, at - text->str);
        break;
    }
    while (text->len > 1 && text->str[text->len - 1] == ' ')
        g_string_truncate(text, text->len - 1);
}

static gsize kanji_affix_size(const GString *text, GStrv affixes, bool at_start)
{
    const char *affix = tokeru_shiritori_find_affix(text->str, affixes, at_start);
    return affix && tokeru_has_kanji(affix, strlen(affix)) ? strlen(affix) : 0;
}

static Stem find_stem(GString *text, const char *name, const TokeruShiritoriRules *rules)
{
    /* Common in people's names, and not in IPADIC. */
    g_string_replace(g_string_assign(text, name), "髙", "高", 0);
    g_string_replace(text, "﨑", "崎", 0);
    drop_closing_bracket(text);
    gsize prefix = kanji_affix_size(text, rules->prefixes, true);
    g_string_erase(text, 0, (gssize)prefix);
    gsize suffix = kanji_affix_size(text, rules->suffixes, false);
    g_string_truncate(text, text->len - suffix);
    if (suffix > 0)
        drop_closing_bracket(text);
    return (Stem){text, prefix > 0, suffix > 0};
}

/* With both 市 and し ignored, 明石市 must lose only one of them: the rules will take a し from its
 * reading あかし, so it is given one to lose. */
static const char *complete(Stem stem, const char *reading, const TokeruShiritoriRules *rules)
{
    const char *prefix =
        stem.lost_prefix ? tokeru_shiritori_find_affix(reading, rules->prefixes, true) : NULL;
    const char *suffix =
        stem.lost_suffix ? tokeru_shiritori_find_affix(reading, rules->suffixes, false) : NULL;
    g_string_assign(stem.text, prefix ? prefix : "");
    g_string_append(stem.text, reading);
    return g_string_append(stem.text, suffix ? suffix : "")->str;
}

static TokeruShiritoriGuess look_up(Guesser *guesser, const char *name)
{
    if (!guesser->dictionary && !guesser->guesses->error)
        guesser->dictionary = tokeru_shiritori_dictionary_open(&guesser->guesses->error);
    if (!guesser->dictionary)
        return (TokeruShiritoriGuess){0};
    Stem stem = find_stem(guesser->text, name, guesser->rules);
    g_autofree char *written =
        tokeru_has_kanji(stem.text->str, stem.text->len) ? NULL : g_strdup(stem.text->str);
    TokeruShiritoriGuess guess =
        written ? (TokeruShiritoriGuess){written, TOKERU_SHIRITORI_DICTIONARY, 1}
                : tokeru_shiritori_dictionary_read(guesser->dictionary, stem.text->str);
    if (guess.reading)
        guess.reading = g_string_chunk_insert(guesser->guesses->texts,
                                              complete(stem, guess.reading, guesser->rules));
    return guess;
}

static bool is_marked(TokeruShiritoriEntry entry)
{
    return entry.reading && g_str_has_suffix(entry.reading, TOKERU_SHIRITORI_READING_MARK) &&
           strlen(entry.reading) > strlen(TOKERU_SHIRITORI_READING_MARK) &&
           !strchr(entry.name, '?') && !strstr(entry.name, "？") &&
           tokeru_has_kanji(entry.name, strlen(entry.name));
}

static TokeruShiritoriGuess guess_entry(Guesser *guesser, TokeruShiritoriEntry entry)
{
    if (is_marked(entry)) {
        gsize size = strlen(entry.reading) - strlen(TOKERU_SHIRITORI_READING_MARK);
        return (TokeruShiritoriGuess){
            g_string_chunk_insert_len(guesser->guesses->texts, entry.reading, (gssize)size),
            TOKERU_SHIRITORI_GUESSED};
    }
    if (guesser->guesses->uses_dictionary && tokeru_shiritori_entry_is_unread(entry))
        return look_up(guesser, entry.name);
    return (TokeruShiritoriGuess){0};
}

TokeruShiritoriGuesses *tokeru_shiritori_guesses_new(const TokeruShiritoriEntry *entries,
                                                     guint32 count,
                                                     const TokeruShiritoriRules *rules,
                                                     bool uses_dictionary, TokeruProgress *progress,
                                                     GError **error)
{
    g_autoptr(TokeruShiritoriGuesses) guesses = g_atomic_rc_box_new0(TokeruShiritoriGuesses);
    guesses->uses_dictionary = uses_dictionary;
    guesses->texts = g_string_chunk_new(CHUNK_BYTES);
    g_autoptr(GString) text = g_string_new(NULL);
    Guesser guesser = {guesses, rules, NULL, text};
    guint32 done = 0;
    for (; done < count; done++) {
        if (done % ENTRIES_BETWEEN_CHECKS == 0) {
            if (tokeru_progress_should_stop(progress))
                break;
            tokeru_progress_set_fraction(progress, (double)done / count);
        }
        TokeruShiritoriGuess guess = guess_entry(&guesser, entries[done]);
        if (guess.reading && !guesses->items)
            guesses->items = g_new0(TokeruShiritoriGuess, count);
        if (guess.reading)
            guesses->items[done] = guess;
    }
    g_clear_pointer(&guesser.dictionary, tokeru_shiritori_dictionary_close);
    return done == count ? g_steal_pointer(&guesses) : tokeru_fail_stopped(error);
}

TokeruShiritoriGuesses *tokeru_shiritori_guesses_ref(const TokeruShiritoriGuesses *guesses)
{
    return g_atomic_rc_box_acquire((void *)guesses);
}

static void clear_guesses(void *box)
{
    TokeruShiritoriGuesses *guesses = box;
    g_free(guesses->items);
    g_string_chunk_free(guesses->texts);
    g_clear_error(&guesses->error);
}

void tokeru_shiritori_guesses_unref(TokeruShiritoriGuesses *guesses)
{
    g_atomic_rc_box_release_full(guesses, clear_guesses);
}

GStrv tokeru_shiritori_list_readings(const char *name, const TokeruShiritoriRules *rules)
{
    g_autoptr(TokeruShiritoriDictionary) dictionary = tokeru_shiritori_dictionary_open(NULL);
    if (!dictionary)
        return g_new0(char *, 1);
    g_autoptr(GString) text = g_string_new(NULL);
    Stem stem = find_stem(text, name, rules);
    GStrv readings = tokeru_shiritori_dictionary_list_readings(dictionary, text->str,
                                                               TOKERU_SHIRITORI_MOST_CHOICES);
    for (char **reading = readings; *reading; reading++) {
        g_autofree char *bare = *reading;
        *reading = g_strdup(complete(stem, bare, rules));
    }
    return readings;
}

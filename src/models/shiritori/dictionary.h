/* Reads kanji with MeCab and IPADIC. A build without MeCab has no-dictionary.c in its place.
 * TOKERU_DICTIONARY_DIR overrides the folder that the build names. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Where a word's reading comes from. */
typedef enum {
    TOKERU_SHIRITORI_GIVEN,      /* the file or the user, or it is written without kanji */
    TOKERU_SHIRITORI_DICTIONARY, /* the name is one entry, and no other for it has other ends */
    TOKERU_SHIRITORI_GUESSED,    /* one of several readings, or pieced together */
    TOKERU_SHIRITORI_UNREAD,     /* it has none, and plays by its kanji */
} TokeruShiritoriSource;

typedef struct {
    const char *reading; /* NULL where there is none */
    TokeruShiritoriSource source;
    float confidence; /* 0 to 1: the dictionary's own odds for both ends, good only for ranking */
} TokeruShiritoriGuess;

/* Has working space, so it serves one thread. */
typedef struct TokeruShiritoriDictionary TokeruShiritoriDictionary;

/* What to install, or NULL if nothing is missing. Loads nothing. */
const char *tokeru_shiritori_dictionary_find_lack(void);

TokeruShiritoriDictionary *tokeru_shiritori_dictionary_open(GError **error);
void tokeru_shiritori_dictionary_close(TokeruShiritoriDictionary *dictionary);

/* Kanji become hiragana, and all else stays. The reading lasts until the next call. */
TokeruShiritoriGuess tokeru_shiritori_dictionary_read(TokeruShiritoriDictionary *dictionary,
                                                      const char *text);

/* Up to `most` readings that differ in their first or last kana, the likeliest first. */
GStrv tokeru_shiritori_dictionary_list_readings(TokeruShiritoriDictionary *dictionary,
                                                const char *text, guint most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriDictionary, tokeru_shiritori_dictionary_close)

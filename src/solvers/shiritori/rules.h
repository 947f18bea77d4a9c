/* The house rules that decide a word's first and last letter, and which words count as one. */
#pragma once

#include "solvers/shiritori/spelling.h"

typedef enum {
    TOKERU_SHIRITORI_DAKUTEN_IGNORE, /* ガ links with カ */
    TOKERU_SHIRITORI_DAKUTEN_STRICT,
} TokeruShiritoriDakuten;

typedef enum {
    TOKERU_SHIRITORI_SMALL_LARGE, /* ティ ends in イ */
    TOKERU_SHIRITORI_SMALL_DROP,  /* in テ */
    TOKERU_SHIRITORI_SMALL_UNIT,  /* in ティ */
} TokeruShiritoriSmall;

typedef enum {
    TOKERU_SHIRITORI_LONG_DROP,  /* ルー ends in ル */
    TOKERU_SHIRITORI_LONG_VOWEL, /* in ウ */
} TokeruShiritoriLong;

typedef enum {
    TOKERU_SHIRITORI_SYMBOLS_KEEP,
    TOKERU_SHIRITORI_SYMBOLS_STRIP, /* digits too */
} TokeruShiritoriSymbols;

typedef enum {
    TOKERU_SHIRITORI_ACCENTS_KEEP,
    TOKERU_SHIRITORI_ACCENTS_IGNORE, /* á links with a */
} TokeruShiritoriAccents;

typedef enum {
    TOKERU_SHIRITORI_DUPLICATES_NAME,    /* the same name and reading count once */
    TOKERU_SHIRITORI_DUPLICATES_READING, /* the same reading counts once */
    TOKERU_SHIRITORI_DUPLICATES_KEEP,
} TokeruShiritoriDuplicates;

/* All zeros are the default rules. Each text list is UTF-8 and may be NULL; of each, the first that
 * fits a word is applied. */
typedef struct {
    GStrv prefixes;
    GStrv suffixes;
    GStrv read_as; /* each "END=READING"; one that is not valid is passed over */
    TokeruShiritoriDakuten dakuten;
    TokeruShiritoriSmall small;
    TokeruShiritoriLong long_vowel;
    TokeruShiritoriSymbols symbols;
    TokeruShiritoriAccents accents;
    TokeruShiritoriDuplicates duplicates;
    bool ignore_brackets;
} TokeruShiritoriRules;

/* Parts "END=READING". False where a part is missing. */
bool tokeru_shiritori_split_read_as(const char *text, TokeruSpelling *ending,
                                    TokeruSpelling *reading);

/* Whether `text` is "END=READING" with both parts there. The full-width ＝ serves too. */
bool tokeru_shiritori_read_as_is_valid(const char *text);

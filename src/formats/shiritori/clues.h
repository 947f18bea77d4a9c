/* What a heading or a cell suggests about its column. The importer's guesses rest on these. */
#pragma once

#include "formats/text/delimited.h"

typedef enum {
    TOKERU_SHIRITORI_LABEL_UNKNOWN,
    TOKERU_SHIRITORI_LABEL_OTHER,     /* a usual heading for something else: id, 住所 */
    TOKERU_SHIRITORI_LABEL_SOME_NAME, /* cast_name, 駅名 */
    TOKERU_SHIRITORI_LABEL_NAME,      /* name, 名前 */
    TOKERU_SHIRITORI_LABEL_READING,   /* reading, name_kana, よみ */
} TokeruShiritoriLabel;

TokeruShiritoriLabel tokeru_shiritori_label_of(TokeruSpan heading);

/* Whether the whole cell is one of the usual words, and does not merely hold one. */
bool tokeru_shiritori_is_heading_of_names(const char *cell);

/* Whether a list under this key would be the members of a group, and not the traits of a name. */
bool tokeru_shiritori_is_group_key(const char *key);

typedef enum {
    TOKERU_SHIRITORI_CONTENT_EMPTY,
    TOKERU_SHIRITORI_CONTENT_DATA, /* a number, a date, a truth value, a web address or prose */
    TOKERU_SHIRITORI_CONTENT_KANA, /* all its letters are kana */
    TOKERU_SHIRITORI_CONTENT_KANJI,
    TOKERU_SHIRITORI_CONTENT_OTHER,
    TOKERU_SHIRITORI_CONTENT_KINDS,
} TokeruShiritoriContent;

TokeruShiritoriContent tokeru_shiritori_content_of(TokeruSpan cell);

/* Whether a table's last row would begin with this to give its sums. */
bool tokeru_shiritori_is_total(TokeruSpan cell);

/* Whether `reading` is kana that holds the kana of `name` in order, as its reading would. */
bool tokeru_shiritori_could_be_reading(TokeruSpan name, TokeruSpan reading);

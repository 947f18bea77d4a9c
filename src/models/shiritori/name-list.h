/* One of the lists that the user can choose among: its names as they were read, the edits to them,
 * and the rules that concern this list alone. */
#pragma once

#include "formats/shiritori/builtin.h"
#include "formats/text/tree.h"
#include "formats/writer.h"
#include "models/shiritori/picks.h"
#include "models/shiritori/word-edits.h"

/* Each is kept as it was typed: items with spaces or commas between them. */
typedef enum {
    TOKERU_SHIRITORI_PREFIXES,
    TOKERU_SHIRITORI_SUFFIXES,
    TOKERU_SHIRITORI_READ_AS,
    TOKERU_SHIRITORI_TEXT_COUNT,
} TokeruShiritoriText;

/* What a list may be offered to ignore: a prefix and a suffix, numbered as above, and accents. */
enum {
    TOKERU_SHIRITORI_ACCENT_OFFER = TOKERU_SHIRITORI_SUFFIXES + 1,
    TOKERU_SHIRITORI_OFFER_COUNT
};

enum {
    TOKERU_SHIRITORI_FIRST,
    TOKERU_SHIRITORI_LAST,
    TOKERU_SHIRITORI_END_COUNT
};

typedef struct {
    const TokeruShiritoriBuiltin *builtin; /* NULL for an imported one */
    char *id;                              /* a UUID, unless built in */
    char *title;
    TokeruShiritoriNames *names;
    GArray *edits;
    char *texts[TOKERU_SHIRITORI_TEXT_COUNT];
    guint32 ends[TOKERU_SHIRITORI_END_COUNT]; /* entries, or TOKERU_SHIRITORI_NO_ENTRY */
    bool guesses_readings;
    bool declined[TOKERU_SHIRITORI_OFFER_COUNT];
    bool names_are_japanese;
    TokeruShiritoriPicks picks;
} TokeruShiritoriNameList;

/* References `names`. */
TokeruShiritoriNameList tokeru_shiritori_name_list_make(const char *id, const char *title,
                                                        TokeruShiritoriNames *names);

/* Makes a shallow copy own what it points to. */
void tokeru_shiritori_name_list_retain(TokeruShiritoriNameList *list);
void tokeru_shiritori_name_list_clear(TokeruShiritoriNameList *list);

void tokeru_shiritori_name_list_set_text(TokeruShiritoriNameList *list, TokeruShiritoriText which,
                                         const char *text);
GStrv tokeru_shiritori_split_text(const char *text);

/* With the words that were added. */
guint32 tokeru_shiritori_name_list_count_entries(const TokeruShiritoriNameList *list);

/* Whether any of its words may be played by kana. */
bool tokeru_shiritori_name_list_is_japanese(const TokeruShiritoriNameList *list);

/* Whether both give the same guesses. */
bool tokeru_shiritori_name_list_same_guesses(const TokeruShiritoriNameList *a,
                                             const TokeruShiritoriNameList *b);

/* Whether both give the same words under the same rules. */
bool tokeru_shiritori_name_list_same_words(const TokeruShiritoriNameList *a,
                                           const TokeruShiritoriNameList *b);

/* All but the names, which never change and are saved once in a file of their own. Reading fills in
 * a list that has its id, title and names. */
void tokeru_shiritori_name_list_write(const TokeruShiritoriNameList *list, TokeruWriter *writer);
bool tokeru_shiritori_name_list_read(TokeruShiritoriNameList *list, const TokeruNode *saved,
                                     GError **error);

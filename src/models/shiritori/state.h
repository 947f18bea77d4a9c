/* All that the user has entered for shiritori: the lists, each with its edits and the rules that
 * concern its names, and the rules that hold for all. */
#pragma once

#include "formats/shiritori/builtin.h"
#include "models/shiritori/answer.h"
#include "models/shiritori/settings.h"
#include "models/state.h"

#define TOKERU_SHIRITORI_LIST_LIMIT 200

/* Each is kept as it was typed: items with spaces or commas between them. */
typedef enum {
    TOKERU_SHIRITORI_PREFIXES,
    TOKERU_SHIRITORI_SUFFIXES,
    TOKERU_SHIRITORI_READ_AS,
    TOKERU_SHIRITORI_TEXT_COUNT,
} TokeruShiritoriText;

enum {
    TOKERU_SHIRITORI_FIRST,
    TOKERU_SHIRITORI_LAST,
    TOKERU_SHIRITORI_END_COUNT
};

/* One list on the shelf. */
typedef struct {
    const TokeruShiritoriBuiltin *builtin; /* NULL for an imported one */
    char *id;                              /* a UUID, unless built in */
    char *title;
    TokeruShiritoriNames *names;
    GArray *edits;
    char *texts[TOKERU_SHIRITORI_TEXT_COUNT];
    guint32 ends[TOKERU_SHIRITORI_END_COUNT]; /* entries, or TOKERU_SHIRITORI_NO_ENTRY */
} TokeruShiritoriBook;

typedef enum {
    TOKERU_SHIRITORI_AIM_LONGEST,
    TOKERU_SHIRITORI_AIM_LOOP,
    TOKERU_SHIRITORI_AIM_SHORTEST,
} TokeruShiritoriAim;

typedef struct {
    TokeruState base;
    GArray *books; /* the built-in ones come first */
    int current;
    int settings[TOKERU_SHIRITORI_SETTING_COUNT];
    bool ignore_brackets;
    int aim;
    int min_length;
} TokeruShiritoriState;

extern const TokeruStateKind tokeru_shiritori_state_kind;

/* The current one. It may be changed only in a state that is not yet shared. */
TokeruShiritoriBook *tokeru_shiritori_state_book(const TokeruShiritoriState *state);

/* With the words that were added. */
guint32 tokeru_shiritori_book_count_entries(const TokeruShiritoriBook *book);

/* Makes `names` the current list: a new one, or the one that holds them already. */
bool tokeru_shiritori_state_shelve(TokeruShiritoriState *state, TokeruShiritoriNames *names,
                                   const char *title, GError **error);

/* Appends a list as it is, and makes it current. References `names`. */
void tokeru_shiritori_state_append(TokeruShiritoriState *state, const char *id, const char *title,
                                   TokeruShiritoriNames *names);

/* In the current list. */
void tokeru_shiritori_state_set_text(TokeruShiritoriState *state, TokeruShiritoriText which,
                                     const char *text);

GStrv tokeru_shiritori_split_text(const char *text);

/* Blocks. */
TokeruShiritoriLexicon *tokeru_shiritori_state_make_lexicon(const TokeruShiritoriState *state,
                                                            TokeruProgress *progress,
                                                            GError **error);
bool tokeru_shiritori_state_same_lexicon(const TokeruShiritoriState *a,
                                         const TokeruShiritoriState *b);

/* A fixed word that no longer plays counts as not fixed. */
TokeruShiritoriQuestion tokeru_shiritori_state_question(const TokeruShiritoriState *state,
                                                        const TokeruShiritoriLexicon *lexicon);

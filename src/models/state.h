/* A puzzle's state is all that the user has entered: the board or list, and the options.
 *
 * A state is a struct that starts with a TokeruState, and is never changed once it is shared; an
 * edit changes a copy, which can share its large parts with the old. So undo keeps old states, a
 * job holds one as its private input, and a thread can save one while the user goes on. */
#pragma once

#include "formats/text/tree.h"
#include "formats/writer.h"
#include "models/setting.h"
#include "models/source.h"

/* How well the start of a file fits a puzzle. */
typedef enum {
    TOKERU_FIT_NONE,
    TOKERU_FIT_POSSIBLE,
    TOKERU_FIT_LIKELY,
    TOKERU_FIT_CERTAIN, /* a mark of the format is there, such as "Piskvorky" */
} TokeruFit;

/* A large part of a state, saved once in a file of its own. What an id stands for never changes. */
typedef struct {
    const char *id; /* lower-case hexadecimal digits and hyphens */
    TokeruWriteFunction write;
    const void *data;
} TokeruAttachment;

/* These may be called in any thread. */
typedef struct {
    const char *name; /* the puzzle's, as on the command line */

    gsize size; /* of its struct */
    const TokeruSetting *settings;

    void *(*create)(void);       /* the worked example */
    void (*retain)(void *state); /* makes a shallow copy own what it points to */
    GDestroyNotify clear;        /* frees what a state holds, not the state */

    /* Optional: about how many more bytes a state keeps alive, so that undo stays within its
     * budget. */
    gsize (*measure)(const void *state);

    /* The members of a JSON object beside the settings, and back. `read` trusts nothing, and starts
     * with tokeru_saved_get_settings(); see models/saved.h. */
    TokeruWriteFunction write;
    void *(*read)(const TokeruNode *saved, GError **error);

    /* Optional: a new array of the TokeruAttachments that the state refers to. */
    GArray *(*attachments)(const void *state);

    /* With `attachments`: adds one to a state that is not yet shared, as `other` has it. `other` is
     * NULL for a file that no saved state names. */
    void (*adopt)(void *state, const void *other, const char *id);

    /* The state after opening or pasting `text`, which it may change. Errors get the name of the
     * source in front. May be NULL where the model has an `open` of its own. */
    void *(*parse)(const void *current, TokeruText *text, const TokeruSource *source,
                   TokeruProgress *progress, GError **error);

    /* `start` is the first 64 KB of a file, decoded, or empty for a folder or an unreadable file.
     * `name` is in lower case. */
    TokeruFit (*recognise)(const char *name, const char *start);
} TokeruStateKind;

typedef struct {
    const TokeruStateKind *kind;
    char *notice; /* what was skipped or lost in making it; told once, and not copied */
} TokeruState;

/* All zeros, but for the kind and the defaults of its settings. */
void *tokeru_state_new(const TokeruStateKind *kind);

/* To change before it is shared. */
void *tokeru_state_copy(const void *state);

/* Adds a sentence to the notice of a state that is not yet shared. Accepts NULL. */
void tokeru_state_add_notice(void *state, const char *sentence);

void *tokeru_state_ref(const void *state);

/* Accepts NULL. */
void tokeru_state_unref(void *state);

const TokeruStateKind *tokeru_state_get_kind(const void *state);

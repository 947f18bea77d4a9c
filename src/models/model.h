/* What the five puzzles' models share: the state with its undo, the jobs, opening, exporting and
 * remembering. A subclass names its kind of state and its table of results.
 *
 * Signals:
 *   changed(guint parts)   views should redraw these parts
 *   activity()             a job has started, advanced or ended
 *   saved()                a save has ended, well or not
 *   failed(const char *)   a message that stays until it is dismissed
 *   notice(const char *)   a message that goes by itself
 *   undecoded(const char *, GPtrArray *)   these sources need their encoding to be named
 */
#pragma once

#include "models/export.h"
#include "models/job.h"
#include "models/results.h"

#define TOKERU_TYPE_MODEL (tokeru_model_get_type())
G_DECLARE_DERIVABLE_TYPE(TokeruModel, tokeru_model, TOKERU, MODEL, GObject)

enum {
    TOKERU_PART_STATE = 1 << 0,
    TOKERU_PART_ANSWER = 1 << 1,
    TOKERU_PART_VIEW = 1 << 2,      /* from the page: another of its views has been chosen */
    TOKERU_PART_FIRST_OWN = 1 << 3, /* a puzzle's own parts go on from here */
    TOKERU_PART_ALL = G_MAXINT,
};

struct _TokeruModelClass {
    GObjectClass parent_class;
    const TokeruStateKind *state_kind;

    const TokeruResultKind *results;
    int result_count;

    /* Optional: after an edit, undo, open or load, and once at the start with `old_state` NULL. The
     * results have followed already, and `changed` comes next, with TOKERU_PART_ALL. */
    void (*state_changed)(TokeruModel *self, const void *old_state);

    /* Optional: replaces reading one source through the state kind's `parse`. */
    void (*open)(TokeruModel *self, GPtrArray *sources);
};

/* A model on its worked example, which touches no file. */
TokeruModel *tokeru_model_new(GType type);

/* Loads the state that was saved, and saves it after each change from now on. */
void tokeru_model_remember(TokeruModel *self);

/* Why the latest changes are not saved, or NULL. It holds until a save succeeds. */
const char *tokeru_model_get_save_trouble(TokeruModel *self);

/* Before quitting: saves what is due at once, and tries a failed save again. */
void tokeru_model_save_now(TokeruModel *self);
bool tokeru_model_is_saving(TokeruModel *self);

/* Discards all work and starts the last save; tokeru_job_wait_for_all() waits for both. */
void tokeru_model_close(TokeruModel *self);

const void *tokeru_model_get_state(TokeruModel *self);

/* To change, and then to give to one of the next three. */
void *tokeru_model_copy_state(TokeruModel *self);

/* These take `state`; views reach them through the puzzle's edits.h. An edit is a step to undo; an
 * amendment alters the present step. Edits in a row with the same `activity`, such as "typing",
 * make one step. */
void tokeru_model_edit(TokeruModel *self, void *state);
void tokeru_model_amend(TokeruModel *self, void *state);
void tokeru_model_edit_as(TokeruModel *self, void *state, const char *activity);

/* The edit of the setting with that key. */
void tokeru_model_set(TokeruModel *self, const char *key, int value);

/* The next edit makes a step of its own, as the start of a drag does. */
void tokeru_model_end_activity(TokeruModel *self);

/* `steps` is -1 to undo and 1 to redo. */
bool tokeru_model_can_travel(TokeruModel *self, int steps);
void tokeru_model_travel(TokeruModel *self, int steps);

const TokeruResult *tokeru_model_get_result(TokeruModel *self, int index);

/* Works a result out anew, whether it is wanted or not. */
void tokeru_model_run(TokeruModel *self, int index);

/* Costly results are worked out only while a view wants them: a bit for each. */
void tokeru_model_want(TokeruModel *self, guint wanted);
guint tokeru_model_get_wanted(TokeruModel *self);

/* A failure leaves the state as it was. */
void tokeru_model_open(TokeruModel *self, GPtrArray *sources);

/* Takes `export`. */
void tokeru_model_export(TokeruModel *self, TokeruExport *export, const char *path);
bool tokeru_model_is_exporting(TokeruModel *self);

/* A lane for a command that is no result, such as an import. The model keeps it, and is the owner
 * that its results go to. */
TokeruJob *tokeru_model_add_job(TokeruModel *self);

/* The job that the job bar should show, or NULL: the first that runs work with a label. */
TokeruJob *tokeru_model_get_busy_job(TokeruModel *self);

/* Stops all work that has a label. */
void tokeru_model_stop(TokeruModel *self);

/* For the results that were stopped, and are still wanted. */
bool tokeru_model_can_retry(TokeruModel *self);
void tokeru_model_retry(TokeruModel *self);

void tokeru_model_changed(TokeruModel *self, guint parts);
void tokeru_model_fail(TokeruModel *self, const char *message);
void tokeru_model_notice(TokeruModel *self, const char *message);

/* By the signal that suits the error. */
void tokeru_model_report(TokeruModel *self, const GError *error);

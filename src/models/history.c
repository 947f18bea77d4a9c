#include "models/history.h"

#define MOST_STEPS 1000
#define MOST_BYTES (64 * TOKERU_MEGABYTE)
/* The last edit can be undone however large its states are. */
#define FEWEST_STATES 2

struct TokeruHistory {
    GPtrArray *states;
    guint current;
    gsize bytes;
};

static gsize measure(const void *state)
{
    const TokeruStateKind *kind = tokeru_state_get_kind(state);
    return kind->size + (kind->measure ? kind->measure(state) : 0);
}

static void drop_state(TokeruHistory *history, guint index)
{
    void *state = g_ptr_array_steal_index(history->states, index);
    history->bytes -= measure(state);
    tokeru_state_unref(state);
}

static void keep_first(TokeruHistory *history, guint count)
{
    while (history->states->len > count)
        drop_state(history, history->states->len - 1);
}

static void append(TokeruHistory *history, void *state)
{
    g_ptr_array_add(history->states, state);
    history->bytes += measure(state);
    while (history->states->len > FEWEST_STATES &&
           (history->states->len - 1 > MOST_STEPS || history->bytes > MOST_BYTES))
        drop_state(history, 0);
    history->current = history->states->len - 1;
}

TokeruHistory *tokeru_history_new(void *first_state)
{
    TokeruHistory *history = g_new0(TokeruHistory, 1);
    history->states = g_ptr_array_new();
    append(history, first_state);
    return history;
}

void tokeru_history_free(TokeruHistory *history)
{
    keep_first(history, 0);
    g_ptr_array_unref(history->states);
    g_free(history);
}

const void *tokeru_history_get_current(const TokeruHistory *history)
{
    return history->states->pdata[history->current];
}

void tokeru_history_push(TokeruHistory *history, void *state)
{
    keep_first(history, history->current + 1);
    append(history, state);
}

void tokeru_history_replace(TokeruHistory *history, void *state)
{
    keep_first(history, history->current);
    append(history, state);
}

bool tokeru_history_can_move(const TokeruHistory *history, int steps)
{
    int place = (int)history->current + steps;
    return place >= 0 && place < (int)history->states->len;
}

void tokeru_history_move(TokeruHistory *history, int steps)
{
    g_return_if_fail(tokeru_history_can_move(history, steps));
    history->current += steps;
}

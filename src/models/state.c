#include "models/state.h"

const TokeruStateKind *tokeru_state_get_kind(const void *state)
{
    return ((const TokeruState *)state)->kind;
}

void *tokeru_state_new(const TokeruStateKind *kind)
{
    TokeruState *state = g_atomic_rc_box_alloc0(kind->size);
    state->kind = kind;
    tokeru_settings_reset(kind->settings, state);
    return state;
}

void *tokeru_state_copy(const void *state)
{
    const TokeruStateKind *kind = tokeru_state_get_kind(state);
    g_assert(kind->size >= sizeof(TokeruState));
    TokeruState *copy = g_atomic_rc_box_dup(kind->size, (void *)state);
    copy->notice = NULL;
    kind->retain(copy);
    return copy;
}

void tokeru_state_add_notice(void *state, const char *sentence)
{
    if (!sentence)
        return;
    g_autofree char *old = ((TokeruState *)state)->notice;
    ((TokeruState *)state)->notice = old ? g_strjoin(" ", old, sentence, NULL) : g_strdup(sentence);
}

static void clear(void *state)
{
    tokeru_state_get_kind(state)->clear(state);
    g_free(((TokeruState *)state)->notice);
}

void *tokeru_state_ref(const void *state)
{
    return g_atomic_rc_box_acquire((void *)state);
}

void tokeru_state_unref(void *state)
{
    if (state)
        g_atomic_rc_box_release_full(state, clear);
}

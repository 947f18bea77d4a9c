#include "models/state.h"

const TokeruStateKind *tokeru_state_get_kind(const void *state)
{
    return ((const TokeruState *)state)->kind;
}

void *tokeru_state_new(const TokeruStateKind *kind)
{
    TokeruState *state = g_atomic_rc_box_alloc0(kind->size);
    state->kind = kind;
    return state;
}

void *tokeru_state_copy(const void *state)
{
    const TokeruStateKind *kind = tokeru_state_get_kind(state);
    void *copy = g_atomic_rc_box_dup(kind->size, (void *)state);
    kind->retain(copy);
    return copy;
}

void *tokeru_state_ref(const void *state)
{
    return g_atomic_rc_box_acquire((void *)state);
}

void tokeru_state_unref(void *state)
{
    if (state)
        g_atomic_rc_box_release_full(state, tokeru_state_get_kind(state)->clear);
}

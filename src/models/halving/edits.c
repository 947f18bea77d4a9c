#include "models/halving/edits.h"

static const TokeruHalvingState *state_of(TokeruModel *model)
{
    return tokeru_model_get_state(model);
}

bool tokeru_halving_type_numbers(TokeruModel *model, const char *text, GError **error)
{
    const TokeruHalvingState *state = state_of(model);
    g_autoptr(TokeruHalvingCases) typed =
        tokeru_halving_cases_read(text, TOKERU_LAYOUT_ONE_CASE, state->commas, error);
    if (!typed)
        return false;
    TokeruHalvingState *next = tokeru_halving_state_with_cases(
        state, tokeru_halving_cases_replace(state->cases, state->selected,
                                            tokeru_halving_cases_get(typed, 0), error));
    if (!next)
        return false;
    next->selected = state->selected;
    tokeru_model_edit_as(model, next, "typing");
    return true;
}

void tokeru_halving_clear_numbers(TokeruModel *model)
{
    TokeruHalvingCases *none =
        tokeru_halving_cases_read("", TOKERU_LAYOUT_ONE_CASE, TOKERU_COMMAS_SEPARATE, NULL);
    tokeru_model_edit(model, tokeru_halving_state_with_cases(state_of(model), none));
}

void tokeru_halving_select(TokeruModel *model, guint index)
{
    if (index == state_of(model)->selected)
        return;
    TokeruHalvingState *next = tokeru_model_copy_state(model);
    next->selected = index;
    next->attempt[0] = '\0';
    tokeru_model_edit_as(model, next, "selecting");
}

void tokeru_halving_try_move(TokeruModel *model, char move)
{
    TokeruHalvingState *next = tokeru_model_copy_state(model);
    g_strlcat(next->attempt, (char[]){move, '\0'}, sizeof next->attempt);
    tokeru_model_edit(model, next);
}

void tokeru_halving_keep_moves(TokeruModel *model, gsize count)
{
    if (count >= strlen(state_of(model)->attempt))
        return;
    TokeruHalvingState *next = tokeru_model_copy_state(model);
    next->attempt[count] = '\0';
    tokeru_model_edit(model, next);
}

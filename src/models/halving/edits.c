#include "models/halving/edits.h"

static const TokeruHalvingState *state_of(TokeruModel *model)
{
    return tokeru_model_get_state(model);
}

static bool replace_selected(TokeruModel *model, TokeruHalvingNumbers numbers, const char *activity,
                             GError **error)
{
    const TokeruHalvingState *state = state_of(model);
    TokeruHalvingCases *cases =
        tokeru_halving_cases_replace(state->cases, state->selected, numbers, error);
    if (!cases)
        return false;
    TokeruHalvingState *next = tokeru_model_copy_state(model);
    tokeru_halving_cases_unref(next->cases);
    next->cases = cases;
    next->has_doubt = false;
    next->attempt[0] = '\0';
    tokeru_model_edit_as(model, next, activity);
    return true;
}

bool tokeru_halving_type_numbers(TokeruModel *model, const char *text, GError **error)
{
    g_autoptr(TokeruHalvingCases) typed =
        tokeru_halving_cases_read(text, TOKERU_LAYOUT_ONE_CASE, state_of(model)->commas, error);
    return typed && replace_selected(model, tokeru_halving_cases_get(typed, 0), "typing", error);
}

void tokeru_halving_put_back(TokeruModel *model)
{
    const TokeruHalvingState *state = state_of(model);
    g_autoptr(GError) error = NULL;
    if (state->original &&
        !replace_selected(model, tokeru_halving_cases_get(state->original, state->selected), NULL,
                          &error))
        tokeru_model_fail(model, error->message);
}

void tokeru_halving_set_numbers(TokeruModel *model, TokeruHalvingNumbers numbers)
{
    g_autoptr(TokeruHalvingCases) none =
        tokeru_halving_cases_read("", TOKERU_LAYOUT_ONE_CASE, TOKERU_COMMAS_SEPARATE, NULL);
    tokeru_model_edit(model,
                      tokeru_halving_state_with_cases(
                          state_of(model), tokeru_halving_cases_replace(none, 0, numbers, NULL)));
}

void tokeru_halving_dismiss_doubt(TokeruModel *model)
{
    TokeruHalvingState *next = tokeru_model_copy_state(model);
    next->has_doubt = false;
    tokeru_model_amend(model, next);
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

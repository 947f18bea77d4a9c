#include "models/halving/edits.h"

static const TokeruHalvingState *state_of(TokeruModel *model)
{
    return tokeru_model_get_state(model);
}

bool tokeru_halving_type_numbers(TokeruModel *model, const char *text, GError **error)
{
    const TokeruHalvingState *state = state_of(model);
    TokeruHalvingState *next = tokeru_halving_state_with_cases(
        state, tokeru_halving_cases_read(text, TOKERU_LAYOUT_ONE_CASE, state->commas, error));
    if (next)
        tokeru_model_edit_as(model, next, "typing");
    return next != NULL;
}

void tokeru_halving_set_rules(TokeruModel *model, TokeruHalvingRules rules)
{
    TokeruHalvingState *next = tokeru_model_copy_state(model);
    next->rules = rules;
    next->attempt[0] = '\0';
    tokeru_model_edit(model, next);
}

void tokeru_halving_set_reading(TokeruModel *model, TokeruLayout layout, TokeruCommas commas)
{
    TokeruHalvingState *next = tokeru_model_copy_state(model);
    next->layout = layout;
    next->commas = commas;
    tokeru_model_edit(model, next);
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

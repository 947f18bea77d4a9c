#include "views/halving/panels.h"

const TokeruHalvingState *tokeru_halving_panel_state(const void *panel)
{
    return tokeru_halving_model_get_state(((const TokeruPanel *)panel)->model);
}

TokeruExport *tokeru_halving_panel_export_cases(void *panel)
{
    TokeruTable *table = tokeru_halving_model_get_table(((TokeruPanel *)panel)->model);
    return tokeru_export_new_for_table("cases.csv", table);
}

char *tokeru_halving_panel_copy_best(void *panel)
{
    const TokeruHalvingPlay *best = tokeru_halving_model_get_best(((TokeruPanel *)panel)->model);
    return best ? g_strdup(best->moves) : NULL;
}

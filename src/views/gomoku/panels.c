#include "views/gomoku/panels.h"

#include "models/gomoku/exports.h"

const TokeruGomokuState *tokeru_gomoku_panel_state(const void *panel)
{
    return tokeru_gomoku_model_get_state(((const TokeruPanel *)panel)->model);
}

const TokeruGomokuResults *tokeru_gomoku_panel_results(const void *panel)
{
    return tokeru_gomoku_model_get_results(((const TokeruPanel *)panel)->model);
}

TokeruTable *tokeru_gomoku_panel_table(const void *panel, int result)
{
    return tokeru_model_get_result(((const TokeruPanel *)panel)->model, result)->table;
}

TokeruExport *tokeru_gomoku_panel_export_file(void *panel)
{
    const TokeruGomokuFile *file = tokeru_gomoku_panel_state(panel)->file;
    return tokeru_export_new_for_table(file && file->records ? "games.csv" : "verdicts.csv",
                                       tokeru_gomoku_panel_table(panel, TOKERU_GOMOKU_SUMMARY));
}

char *tokeru_gomoku_panel_copy_board(void *panel)
{
    return tokeru_gomoku_copy_board(tokeru_gomoku_panel_state(panel));
}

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

TokeruExport *tokeru_gomoku_panel_export_file(void *panel)
{
    const TokeruGomokuFile *file = tokeru_gomoku_panel_state(panel)->file;
    return tokeru_export_new_for_table(file && file->records ? "games.csv" : "verdicts.csv",
                                       tokeru_gomoku_panel_results(panel)->file_table);
}

char *tokeru_gomoku_panel_copy_board(void *panel)
{
    return tokeru_gomoku_copy_board(tokeru_gomoku_panel_state(panel));
}

#include "views/lights/panels.h"

const TokeruLightsState *tokeru_lights_panel_state(const void *panel)
{
    return tokeru_lights_model_get_state(((const TokeruPanel *)panel)->model);
}

const TokeruResult *tokeru_lights_panel_result(const void *panel, int index)
{
    return tokeru_model_get_result(((const TokeruPanel *)panel)->model, index);
}

char *tokeru_lights_panel_copy_board(void *panel)
{
    return tokeru_lights_board_write(tokeru_lights_panel_state(panel)->board, '\n');
}

char *tokeru_lights_panel_copy_presses(void *panel, const TokeruLightsGrid *presses)
{
    return presses ? tokeru_lights_board_write(presses, '\n')
                   : tokeru_lights_panel_copy_board(panel);
}

void tokeru_lights_panel_show_presses(const void *panel, TokeruLightsBoard *board,
                                      const TokeruLightsGrid *lights,
                                      const TokeruLightsGrid *presses)
{
    TokeruLightsPicture picture =
        tokeru_lights_picture_of(&tokeru_lights_panel_state(panel)->rules, lights);
    picture.marks = presses;
    picture.previews = true;
    tokeru_lights_board_show(board, &picture);
}

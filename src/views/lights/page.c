#include "views/lights/panels.h"

#include <glib/gi18n.h>

static const TokeruPanelKind *const panels[] = {
    &tokeru_lights_options,
    &tokeru_lights_game_view,
    &tokeru_lights_quiet_view,
    &tokeru_lights_solutions_view,
    &tokeru_lights_boards_view,
    &tokeru_lights_headline,
    NULL,
};

const TokeruPageKind tokeru_lights_page = {
    .get_model_type = tokeru_lights_model_get_type,
    .title = N_("Lights Out"),
    .rules =
        N_("<b>Turn every light off in the fewest presses.</b>\n\n"
           "A press flips a light and the four beside it. The order of the presses does not "
           "matter, and pressing twice is the same as not pressing. With more states, a press "
           "advances each light by one, and the last state goes back to off.\n\n"
           "Stuck in a game? Choose <b>Edit</b> and click in its lights, or paste rows such as "
           "01101 or a game ID from Flip. Then choose <b>Play</b> and <b>Show Solution</b>. Some "
           "boards have no solution, and red diamonds then mark the proof.\n\n"
           "On the board, the arrow keys move and Space presses. While you edit, a right click or "
           "Shift+Space steps a light back, or picks the button to wire."),
    .file_kind = N_("Lights Out boards"),
    .file_endings = "txt csv tsv",
    .panels = panels,
};

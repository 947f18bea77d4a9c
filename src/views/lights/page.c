#include "views/lights/panels.h"

#include <glib/gi18n.h>

#define STEP_SIZE 120
#define STEP_GAP 56

static const TokeruPanelKind *const panels[] = {
    &tokeru_lights_worksheet_options, &tokeru_lights_options,
    &tokeru_lights_making_options,    &tokeru_lights_game_view,
    &tokeru_lights_worksheets_view,   &tokeru_lights_solutions_view,
    &tokeru_lights_quiet_view,        &tokeru_lights_boards_view,
    &tokeru_lights_headline,          NULL,
};

static const TokeruShortcut shortcuts[] = {
    {N_("Lights Out"), N_("Press the light under the cursor"), "space"},
    {NULL, N_("Step a light back, or pick a button to wire"), "<Shift>space"},
    {NULL},
};

static const int example_presses[] = {0, 4};

static void paint_example(const void *data, cairo_t *cr, int page)
{
    const TokeruLightsRules rules = TOKERU_LIGHTS_CLASSIC_RULES;
    const int steps = G_N_ELEMENTS(example_presses);
    for (int step = 0; step <= steps; step++) {
        g_autoptr(TokeruLightsGrid) lights = tokeru_lights_grid_new(3, 3);
        g_autoptr(TokeruLightsGrid) marks = tokeru_lights_grid_new(3, 3);
        for (int later = step; later < steps; later++)
            tokeru_lights_rules_press(&rules, lights, example_presses[later], 1);
        double x = STEP_GAP / 4.0 + step * (STEP_SIZE + STEP_GAP);
        if (step < steps) {
            marks->cells[example_presses[step]] = 1;
            tokeru_set_color(cr, tokeru_palette_of(NULL).text, 1);
            tokeru_draw_text(NULL, cr, "→", x + STEP_SIZE + STEP_GAP / 2.0,
                             (STEP_SIZE + STEP_GAP / 2.0) / 2, 24, TOKERU_TEXT_CENTERED);
            cairo_new_path(cr);
        }
        TokeruLightsPicture picture = tokeru_lights_picture_of(&rules, lights);
        picture.marks = marks;
        tokeru_lights_paint_in_box(cr, &picture,
                                   (cairo_rectangle_t){x, STEP_GAP / 4.0, STEP_SIZE, STEP_SIZE});
    }
}

static TokeruPicture *create_help_picture(void)
{
    return tokeru_picture_record(3 * STEP_SIZE + 2.5 * STEP_GAP, STEP_SIZE + STEP_GAP / 2.0,
                                 paint_example, NULL);
}

const TokeruPageKind tokeru_lights_page = {
    .get_model_type = tokeru_lights_model_get_type,
    .title = N_("Lights Out"),
    .tagline = N_("Turn all the lights off, though each press also changes those beside it."),
    .is_example = tokeru_lights_state_is_example,
    .rules =
        N_("<b>Turn every light off in the fewest presses.</b>\n\n"
           "A press flips a light and the four beside it. The order of the presses does not "
           "matter, and pressing twice is the same as not pressing. With more states, a press "
           "advances each light by one, and the last state goes back to off.\n\n"
           "<b>Stuck in a game?</b> Choose its shape and goal, click in its lights under "
           "<b>Edit</b>, and choose <b>Solve</b>. You can also paste rows such as 01101, or a game "
           "ID from Flip. Some boards have no solution, and red diamonds then mark the proof.\n\n"
           "<b>Ladder</b> has puzzles that get harder. <b>Worksheets</b> makes pages of puzzles to "
           "print, with their answers."),
    .worked_example =
        N_("Press the corner with the dot: it and its two neighbours flip. Five lights are now on, "
           "in the shape of a plus, and a press in the middle puts them all out. The other order "
           "works just as well."),
    .create_help_picture = create_help_picture,
    .file_kind = N_("Lights Out boards"),
    .file_endings = "txt csv tsv xlsx ods json md html htm",
    .new_title = N_("_New Puzzle"),
    .start_new = tokeru_lights_start_new_game,
    .shortcuts = shortcuts,
    .panels = panels,
};

/* The board to play on and to edit, with its mode and tools above and its press counter below. */
#include "formats/number.h"
#include "models/lights/ladder.h"
#include "models/lights/report.h"
#include "views/lights/panels.h"
#include "views/lights/playback.h"

#include <glib/gi18n.h>

typedef enum {
    MODE_PLAY,
    MODE_LADDER,
    MODE_EDIT
} Mode;

typedef struct {
    TokeruPanel panel;
    TokeruLightsEditor editor;
    TokeruLightsPlayback playback;
    TokeruLightsBoard *board;
    GtkWidget *mode, *status, *restart, *banner, *onward;
    GtkWidget *level, *level_row, *hint, *show_solution, *new_puzzle, *solve;
    int width, height; /* of the board that was last shown */
    bool editing, hinting;
} GameView;

static Mode mode_of(GameView *self)
{
    if (self->editing)
        return MODE_EDIT;
    return tokeru_lights_panel_state(self)->level > 0 ? MODE_LADDER : MODE_PLAY;
}

static bool edits_with(GameView *self, TokeruLightsTool tool)
{
    return self->editing && self->editor.tool == tool;
}

static bool shows_solution(GameView *self)
{
    return !self->editing && tokeru_option_get(self->show_solution);
}

static bool is_won(GameView *self)
{
    return !self->editing && tokeru_lights_model_count_presses_left(self->panel.model) == 0 &&
           tokeru_lights_panel_state(self)->presses_made > 0;
}

static int highest_open_level(GameView *self)
{
    return MIN(*tokeru_lights_panel_state(self)->levels_passed + 1, TOKERU_LIGHTS_LEVELS);
}

static void focus_board(GameView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(tokeru_lights_board_get_grid(self->board)));
}

static void show_board(GameView *self)
{
    const TokeruLightsState *state = tokeru_lights_panel_state(self);
    const TokeruLightsAnswer *answer = tokeru_lights_model_get_answer(self->panel.model);
    TokeruLightsPicture picture = tokeru_lights_picture_of(&state->rules, state->board);
    g_autoptr(TokeruLightsGrid) dark = NULL;
    if (edits_with(self, TOKERU_LIGHTS_TOOL_WIRING)) {
        dark = tokeru_lights_grid_new_filled(state->board, 0);
        picture.lights = dark;
        picture.source = self->editor.source;
        picture.shows_wires = true;
    } else if (edits_with(self, TOKERU_LIGHTS_TOOL_GOAL)) {
        picture.lights = state->goal;
    } else if (state->goal_kind == TOKERU_LIGHTS_PICTURE) {
        picture.goal = state->goal;
    }
    picture.hint = self->hinting ? tokeru_lights_model_get_hint(self->panel.model) : -1;
    picture.solved = is_won(self);
    picture.previews = (picture.shows_wires || !self->editing) && !picture.solved;
    picture.shows_holes = edits_with(self, TOKERU_LIGHTS_TOOL_HOLES);
    bool impossible = answer && answer->verdict == TOKERU_LIGHTS_IMPOSSIBLE;
    if (answer && !self->editing && (impossible || shows_solution(self))) {
        picture.marks = answer->grid;
        picture.mark_style = impossible ? TOKERU_LIGHTS_MARK_WEIGHTS : TOKERU_LIGHTS_MARK_PRESSES;
    }
    tokeru_lights_board_show(self->board, &picture);
}

static void show_controls(GameView *self)
{
    const TokeruLightsState *state = tokeru_lights_panel_state(self);
    Mode mode = mode_of(self);
    tokeru_option_set(self->mode, mode);
    tokeru_lights_editor_show(&self->editor, self->editing);
    gtk_widget_set_visible(self->solve, self->editing);
    gtk_widget_set_visible(self->hint, !self->editing && !shows_solution(self));
    gtk_widget_set_visible(self->show_solution, !self->editing);
    gtk_widget_set_visible(self->playback.button, shows_solution(self));
    gtk_widget_set_visible(self->new_puzzle, mode == MODE_PLAY);
    gtk_widget_set_visible(self->level_row, mode == MODE_LADDER);
    tokeru_option_set_range(self->level, 1, MAX(highest_open_level(self), state->level));
    tokeru_option_set(self->level, MAX(state->level, 1));

    /* While a search runs they stay as they are, so that they do not flicker or lose the focus. */
    int left = tokeru_lights_model_count_presses_left(self->panel.model);
    if (!tokeru_lights_model_is_searching(self->panel.model) || left > 0) {
        gtk_widget_set_sensitive(self->hint, left > 0);
        gtk_widget_set_sensitive(self->playback.button, left > 0);
    }
    gtk_widget_set_sensitive(self->restart, state->presses_made > 0);
}

static char *describe_game(GameView *self)
{
    const TokeruLightsState *state = tokeru_lights_panel_state(self);
    int best = tokeru_lights_model_get_best_possible(self->panel.model);
    g_autofree char *made = tokeru_format_count(state->presses_made);
    g_autofree char *fewest = tokeru_format_count(MAX(best, 0));
    if (state->helped)
        return g_strdup_printf(_("Presses, with help: %s"), made);
    if (best < 0)
        return g_strdup_printf(_("Your presses: %s"), made);
    return g_strdup_printf(_("Your presses: %1$s · Best possible: %2$s"), made, fewest);
}

/* The level that the banner leads to, or 0 for a new puzzle. */
static int next_level(GameView *self)
{
    const TokeruLightsState *state = tokeru_lights_panel_state(self);
    if (state->level == 0 || state->level > *state->levels_passed)
        return state->level;
    return state->level < TOKERU_LIGHTS_LEVELS ? state->level + 1 : 0;
}

static void show_status(GameView *self)
{
    const TokeruLightsState *state = tokeru_lights_panel_state(self);
    g_autofree char *game = describe_game(self);
    gtk_label_set_text(GTK_LABEL(self->status),
                       self->editing ? tokeru_lights_editor_get_advice(&self->editor) : game);
    tokeru_set_class(self->status, "heading", !self->editing);

    int next = next_level(self);
    gtk_button_set_label(GTK_BUTTON(self->onward), next == 0             ? _("Play Another")
                                                   : next > state->level ? _("Next Level")
                                                                         : _("Try It Alone"));
    /* A finished picture should stay in sight. */
    bool is_picture = state->goal_kind == TOKERU_LIGHTS_PICTURE;
    gtk_widget_set_valign(self->banner, is_picture ? GTK_ALIGN_END : GTK_ALIGN_CENTER);
    gtk_widget_set_visible(self->banner, is_won(self));
}

static void redraw(GameView *self)
{
    show_board(self);
    show_controls(self);
    show_status(self);
}

static void refresh(void *data, guint parts)
{
    GameView *self = data;
    const TokeruLightsGrid *board = tokeru_lights_panel_state(self)->board;
    if (parts & TOKERU_PART_STATE) {
        self->hinting = false;
        if (!self->playback.stepping)
            tokeru_lights_playback_stop(&self->playback);
    }
    if (board->width != self->width || board->height != self->height)
        self->editor.source = self->editor.brush = -1;
    self->width = board->width;
    self->height = board->height;
    redraw(self);
}

static void give_hint(GameView *self)
{
    int button = tokeru_lights_model_get_hint(self->panel.model);
    self->hinting = true;
    redraw(self);
    if (button >= 0)
        tokeru_lights_board_point_out(self->board, button);
}

static void restart(GameView *self)
{
    focus_board(self);
    tokeru_lights_start_again(self->panel.model);
}

static void on_touched(GameView *self, int cell, gboolean secondary, gboolean dragged)
{
    if (self->editing) {
        tokeru_lights_editor_touch(&self->editor, cell, secondary, dragged);
        redraw(self);
    } else if (!dragged && !secondary) {
        tokeru_lights_board_sink_key(self->board, cell);
        tokeru_lights_model_press(self->panel.model, cell, shows_solution(self));
    }
}

static void set_editing(GameView *self, bool editing, bool with_solution)
{
    tokeru_lights_playback_stop(&self->playback);
    self->editing = editing;
    self->hinting = false;
    self->editor.source = -1;
    tokeru_option_set(self->show_solution, with_solution);
    tokeru_model_changed(self->panel.model, TOKERU_PART_VIEW);
}

static void on_mode_chosen(GameView *self)
{
    Mode mode = tokeru_option_get(self->mode);
    bool climbing = tokeru_lights_panel_state(self)->level > 0;
    if (mode != MODE_EDIT && climbing != (mode == MODE_LADDER))
        tokeru_lights_start_level(self->panel.model, climbing ? 0 : highest_open_level(self));
    set_editing(self, mode == MODE_EDIT, false);
}

static void on_level_chosen(GameView *self)
{
    tokeru_lights_start_level(self->panel.model, tokeru_option_get(self->level));
}

static void on_solution_toggled(GameView *self)
{
    set_editing(self, false, tokeru_option_get(self->show_solution));
}

static void solve(GameView *self)
{
    focus_board(self);
    set_editing(self, false, true);
}

bool tokeru_lights_is_editing(TokeruPage *page)
{
    return ((GameView *)tokeru_page_get_panel(page, &tokeru_lights_game_view))->editing;
}

static GameView *turn_to_game(TokeruPage *page)
{
    tokeru_page_show_view(page, tokeru_lights_game_view.name);
    return tokeru_page_get_panel(page, &tokeru_lights_game_view);
}

void tokeru_lights_edit_with(TokeruPage *page, TokeruLightsTool tool)
{
    GameView *self = turn_to_game(page);
    self->editor.tool = tool;
    set_editing(self, true, false);
}

void tokeru_lights_start_new_game(TokeruPage *page)
{
    set_editing(turn_to_game(page), false, false);
    tokeru_model_run(tokeru_page_get_model(page), TOKERU_LIGHTS_NEW_BOARD);
}

static void go_on(GameView *self)
{
    focus_board(self);
    set_editing(self, false, false);
    if (next_level(self) > 0)
        tokeru_lights_start_level(self->panel.model, next_level(self));
    else
        tokeru_lights_start_new_game(self->panel.page);
}

static GtkWidget *build_toolbar(GameView *self)
{
    static const char *const modes[] = {N_("Play"), N_("Ladder"), N_("Edit"), NULL};
    self->mode = tokeru_option_new_segments(_("Mode"), modes, TOKERU_HANDLER(on_mode_chosen), self);
    self->level = tokeru_option_add_number(NULL, C_("ladder", "Level"), 1, 1,
                                           TOKERU_HANDLER(on_level_chosen), self);
    g_autofree char *levels = g_strdup_printf(_("of %d"), TOKERU_LIGHTS_LEVELS);
    self->level_row = tokeru_row_new(gtk_label_new(C_("ladder", "Level")), self->level,
                                     gtk_label_new(levels), NULL);
    self->new_puzzle = tokeru_main_button_new(
        _("New Puzzle"), TOKERU_HANDLER(tokeru_lights_start_new_game), self->panel.page);
    self->hint = tokeru_button_new(_("Hint"), TOKERU_HANDLER(give_hint), self);
    self->show_solution = tokeru_option_add_switch(NULL, _("Show Solution"),
                                                   TOKERU_HANDLER(on_solution_toggled), self);
    self->solve = tokeru_main_button_new(_("Solve"), TOKERU_HANDLER(solve), self);
    return tokeru_toolbar_new(self->mode, self->solve, self->new_puzzle, self->level_row,
                              self->show_solution, self->hint, self->playback.button,
                              self->editor.tools, self->editor.buttons, NULL);
}

static GtkWidget *build_footer(GameView *self)
{
    self->status = tokeru_label_new(NULL, "numeric");
    gtk_widget_set_hexpand(self->status, TRUE);
    self->restart = tokeru_icon_button_new("view-refresh-symbolic", _("Start Again"),
                                           TOKERU_HANDLER(restart), self);
    GtkWidget *history = tokeru_linked_new(
        self->restart, tokeru_action_button_new("edit-undo-symbolic", _("Undo"), "win.undo"),
        tokeru_action_button_new("edit-redo-symbolic", _("Redo"), "win.redo"), NULL);
    gtk_widget_set_valign(history, GTK_ALIGN_END);
    return tokeru_row_new(self->status, history, tokeru_lights_board_new_zoom_buttons(self->board),
                          NULL);
}

static GtkWidget *build_banner(GameView *self)
{
    self->onward = tokeru_main_button_new("", TOKERU_HANDLER(go_on), self);
    GtkWidget *title = tokeru_label_new(_("Solved!"), "title-2");
    g_object_set(title, "wrap", FALSE, "margin-start", 12, "margin-end", 12, NULL);
    GtkWidget *banner = tokeru_row_new(title, self->onward, NULL);
    gtk_widget_set_halign(banner, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(banner, "osd");
    gtk_widget_add_css_class(banner, "toolbar");
    return banner;
}

static GtkWidget *build(void *data)
{
    GameView *self = data;
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    self->board = tokeru_lights_board_new(_("Lights Out board"));
    g_signal_connect_swapped(self->board, "touched", G_CALLBACK(on_touched), self);
    tokeru_lights_editor_init(&self->editor, self->panel.model);
    tokeru_lights_playback_init(&self->playback, self->panel.model, self->board, content);
    GtkWidget *stage = g_object_new(GTK_TYPE_OVERLAY, "child", self->board, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(stage), self->banner = build_banner(self));
    gtk_box_append(GTK_BOX(content), build_toolbar(self));
    gtk_box_append(GTK_BOX(content), stage);
    gtk_box_append(GTK_BOX(content), build_footer(self));
    return content;
}

static TokeruExport *create_export(void *self)
{
    const TokeruLightsAnswer *answer = tokeru_lights_model_get_answer(((TokeruPanel *)self)->model);
    if (!answer || !answer->grid)
        return NULL;
    return tokeru_export_new("answer.csv", tokeru_lights_write_answer_csv,
                             tokeru_lights_answer_copy(answer),
                             (GDestroyNotify)tokeru_lights_answer_free);
}

const TokeruPanelKind tokeru_lights_game_view = {
    .size = sizeof(GameView),
    .build = build,
    .refresh = refresh,
    .name = "board",
    .title = N_("Board"),
    .wants = TOKERU_LIGHTS_GAME,
    .create_export = create_export,
    .create_copy = tokeru_lights_panel_copy_board,
    .export_title = N_("Export Answer as CSV…"),
    .copy_title = N_("Copy Board"),
};

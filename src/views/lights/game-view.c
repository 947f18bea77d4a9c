/* The board to play on and to edit, with its tools above and its press counter below. */
#include "formats/number.h"
#include "models/lights/report.h"
#include "views/lights/panels.h"

#include <glib/gi18n.h>

/* "Play It" takes about this long, within the limits of a step. */
#define PLAYBACK_MILLISECONDS 8000
#define SLOWEST_STEP_MILLISECONDS 500
#define FASTEST_STEP_MILLISECONDS 60

enum {
    MODE_PLAY,
    MODE_EDIT
};

typedef struct {
    TokeruPanel panel;
    TokeruLightsEditor editor;
    TokeruLightsBoard *board;
    GtkWidget *mode, *status, *banner;
    GtkWidget *hint, *show_solution, *playback, *restart;
    GtkWidget *tool, *clear, *fill, *next_button;
    int width, height; /* of the board that was last shown */
    bool hinting;
    guint playback_timer;
    int presses_per_step;
    bool stepping; /* the present change is the playback's own */
} GameView;

static bool is_editing(GameView *self)
{
    return tokeru_option_get(self->mode) == MODE_EDIT;
}

static bool edits_with(GameView *self, TokeruLightsTool tool)
{
    return is_editing(self) && self->editor.tool == tool;
}

/* -1 where no solution is known. */
static int presses_left(GameView *self)
{
    const TokeruLightsAnswer *answer = tokeru_lights_model_get_answer(self->panel.model);
    return answer && answer->verdict == TOKERU_LIGHTS_SOLVABLE ? answer->count : -1;
}

static bool is_won(GameView *self)
{
    return !is_editing(self) && presses_left(self) == 0 &&
           tokeru_lights_panel_state(self)->presses_made > 0;
}

static void show_board(GameView *self)
{
    const TokeruLightsState *state = tokeru_lights_panel_state(self);
    const TokeruLightsAnswer *answer = tokeru_lights_model_get_answer(self->panel.model);
    bool drawing_goal = edits_with(self, TOKERU_LIGHTS_TOOL_GOAL),
         wiring = edits_with(self, TOKERU_LIGHTS_TOOL_WIRING);
    /* Wires are easiest to see with the lights off. */
    g_autoptr(TokeruLightsGrid) dark =
        wiring ? tokeru_lights_grid_new_filled(state->board, 0) : NULL;
    const TokeruLightsGrid *lights = drawing_goal ? state->goal : state->board;
    TokeruLightsPicture picture = {
        .states = state->rules.states,
        .lights = wiring ? dark : lights,
        .goal = state->goal_kind == TOKERU_LIGHTS_PICTURE && !drawing_goal && !wiring ? state->goal
                                                                                      : NULL,
        .hint = self->hinting ? tokeru_lights_model_get_hint(self->panel.model) : -1,
        .source = wiring ? self->editor.source : -1,
        .solved = is_won(self),
    };
    bool impossible = answer && answer->verdict == TOKERU_LIGHTS_IMPOSSIBLE;
    if (answer && !is_editing(self) && (impossible || tokeru_option_get(self->show_solution))) {
        picture.marks = answer->grid;
        picture.mark_style = impossible ? TOKERU_LIGHTS_MARK_WEIGHTS : TOKERU_LIGHTS_MARK_PRESSES;
    }
    tokeru_lights_board_show(self->board, &picture,
                             (wiring || !is_editing(self)) && !picture.solved ? &state->rules
                                                                              : NULL);
}

static char *describe_game(GameView *self)
{
    int best = tokeru_lights_model_get_best_possible(self->panel.model);
    g_autofree char *made = tokeru_format_count(tokeru_lights_panel_state(self)->presses_made);
    if (best < 0)
        return g_strdup_printf(_("Your presses: %s"), made);
    g_autofree char *fewest = tokeru_format_count(best);
    return g_strdup_printf(_("Your presses: %1$s · Best possible: %2$s"), made, fewest);
}

static void show_controls(GameView *self)
{
    bool editing = is_editing(self), wiring = edits_with(self, TOKERU_LIGHTS_TOOL_WIRING);
    GtkWidget *play_controls[] = {self->hint, self->show_solution, self->playback, self->restart};
    for (gsize i = 0; i < G_N_ELEMENTS(play_controls); i++)
        gtk_widget_set_visible(play_controls[i], !editing);
    gtk_widget_set_visible(self->tool, editing);
    gtk_widget_set_visible(self->clear, editing && !wiring);
    gtk_widget_set_visible(self->fill,
                           editing && !wiring && !edits_with(self, TOKERU_LIGHTS_TOOL_HOLES));
    gtk_widget_set_visible(self->next_button, wiring);
    gtk_widget_set_sensitive(self->next_button, self->editor.source >= 0);

    /* While a search runs they stay as they are, so that they do not flicker or lose the focus. */
    if (!tokeru_lights_model_is_searching(self->panel.model) || presses_left(self) > 0) {
        gtk_widget_set_sensitive(self->hint, presses_left(self) > 0);
        gtk_widget_set_sensitive(self->playback, presses_left(self) > 0);
    }
    gtk_widget_set_sensitive(self->restart, tokeru_lights_panel_state(self)->presses_made > 0);
    tokeru_option_set(self->playback, self->playback_timer != 0);
}

static void show_status(GameView *self)
{
    bool editing = is_editing(self);
    g_autofree char *game = describe_game(self);
    gtk_label_set_text(GTK_LABEL(self->status),
                       editing ? tokeru_lights_editor_get_advice(&self->editor) : game);
    tokeru_set_class(self->status, "heading", !editing);

    /* A finished picture should stay in sight. */
    bool is_picture = tokeru_lights_panel_state(self)->goal_kind == TOKERU_LIGHTS_PICTURE;
    gtk_widget_set_valign(self->banner, is_picture ? GTK_ALIGN_END : GTK_ALIGN_CENTER);
    gtk_widget_set_visible(self->banner, is_won(self));
}

static void redraw(GameView *self)
{
    show_board(self);
    show_controls(self);
    show_status(self);
}

static void stop_playback(GameView *self)
{
    g_clear_handle_id(&self->playback_timer, g_source_remove);
    tokeru_option_set(self->playback, false);
}

static void refresh(void *data, guint parts)
{
    GameView *self = data;
    const TokeruLightsGrid *board = tokeru_lights_panel_state(self)->board;
    if (parts & TOKERU_PART_STATE) {
        self->hinting = false;
        if (!self->stepping)
            stop_playback(self);
    }
    if (board->width != self->width || board->height != self->height)
        self->editor.source = self->editor.brush = -1;
    self->width = board->width;
    self->height = board->height;
    redraw(self);
}

static gboolean play_step(void *data)
{
    GameView *self = data;
    self->stepping = true;
    tokeru_lights_board_sink_key(self->board, tokeru_lights_model_get_hint(self->panel.model));
    tokeru_lights_model_follow_solution(self->panel.model, self->presses_per_step);
    self->stepping = false;
    if (presses_left(self) <= 0)
        stop_playback(self);
    return self->playback_timer != 0;
}

static void on_playback_toggled(GameView *self)
{
    int left = presses_left(self);
    if (!tokeru_option_get(self->playback) || left <= 0) {
        stop_playback(self);
        return;
    }
    int step =
        CLAMP(PLAYBACK_MILLISECONDS / left, FASTEST_STEP_MILLISECONDS, SLOWEST_STEP_MILLISECONDS);
    self->presses_per_step = MAX(1, left / (PLAYBACK_MILLISECONDS / step));
    self->playback_timer = g_timeout_add(step, play_step, self);
    tokeru_model_stop(self->panel.model);
    gtk_widget_grab_focus(GTK_WIDGET(tokeru_lights_board_get_grid(self->board)));
}

static gboolean on_escape(GtkWidget *content, GVariant *arguments, void *data)
{
    GameView *self = data;
    bool playing = self->playback_timer != 0;
    stop_playback(self);
    return playing;
}

/* Wherever the focus is, and before the window's own Escape. */
static GtkEventController *create_escape(GameView *self)
{
    GtkEventController *keys =
        g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "scope", GTK_SHORTCUT_SCOPE_GLOBAL,
                     "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(on_escape, self, NULL)));
    return keys;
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
    gtk_widget_grab_focus(GTK_WIDGET(tokeru_lights_board_get_grid(self->board)));
    tokeru_lights_set_board(self->panel.model, tokeru_lights_panel_state(self)->start);
}

static void on_touched(GameView *self, int cell, gboolean secondary, gboolean dragged)
{
    if (is_editing(self)) {
        tokeru_lights_editor_touch(&self->editor, cell, secondary, dragged);
        redraw(self);
    } else if (!dragged && !secondary) {
        tokeru_lights_board_sink_key(self->board, cell);
        tokeru_lights_model_press(self->panel.model, cell);
    }
}

static void on_tool_changed(GameView *self)
{
    stop_playback(self);
    self->hinting = false;
    self->editor = (TokeruLightsEditor){self->panel.model, tokeru_option_get(self->tool), -1, -1};
    tokeru_model_changed(self->panel.model, TOKERU_PART_VIEW);
}

static void choose_next_button(GameView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(tokeru_lights_board_get_grid(self->board)));
    on_tool_changed(self);
}

static void clear_layer(GameView *self)
{
    tokeru_lights_editor_fill(&self->editor, false);
}

static void fill_layer(GameView *self)
{
    tokeru_lights_editor_fill(&self->editor, true);
}

bool tokeru_lights_is_editing(TokeruPage *page)
{
    return is_editing(tokeru_page_get_panel(page, &tokeru_lights_game_view));
}

static GameView *turn_to_game(TokeruPage *page, int mode)
{
    GameView *self = tokeru_page_get_panel(page, &tokeru_lights_game_view);
    tokeru_page_show_view(page, tokeru_lights_game_view.name);
    tokeru_option_set(self->mode, mode);
    return self;
}

void tokeru_lights_edit_with(TokeruPage *page, TokeruLightsTool tool)
{
    GameView *self = turn_to_game(page, MODE_EDIT);
    tokeru_option_set(self->tool, tool);
    on_tool_changed(self);
}

void tokeru_lights_start_new_game(TokeruPage *page)
{
    GameView *self = turn_to_game(page, MODE_PLAY);
    on_tool_changed(self);
    tokeru_model_run(self->panel.model, TOKERU_LIGHTS_NEW_BOARD);
}

static void play_again(GameView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(tokeru_lights_board_get_grid(self->board)));
    tokeru_lights_start_new_game(self->panel.page);
}

static GtkWidget *build_toolbar(GameView *self)
{
    static const char *const modes[] = {N_("Play"), N_("Edit"), NULL};
    static const char *const tools[] = {N_("Lights"), N_("Holes"), N_("Goal"), N_("Wiring"), NULL};
    self->mode =
        tokeru_option_new_segments(_("Mode"), modes, TOKERU_HANDLER(on_tool_changed), self);
    self->hint = tokeru_button_new(_("Hint"), TOKERU_HANDLER(give_hint), self);
    self->show_solution =
        tokeru_option_add_switch(NULL, _("Show Solution"), TOKERU_HANDLER(redraw), self);
    self->playback =
        tokeru_option_add_switch(NULL, _("Play It"), TOKERU_HANDLER(on_playback_toggled), self);
    self->restart = tokeru_icon_button_new("view-refresh-symbolic", _("Start Again"),
                                           TOKERU_HANDLER(restart), self);
    self->tool =
        tokeru_option_new_segments(_("What to edit"), tools, TOKERU_HANDLER(on_tool_changed), self);
    self->clear = tokeru_button_new(_("Clear"), TOKERU_HANDLER(clear_layer), self);
    self->fill = tokeru_button_new(_("Fill"), TOKERU_HANDLER(fill_layer), self);
    self->next_button =
        tokeru_button_new(_("Another Button"), TOKERU_HANDLER(choose_next_button), self);
    return tokeru_toolbar_new(self->mode, self->hint, self->show_solution, self->playback,
                              self->restart, self->tool, self->clear, self->fill, self->next_button,
                              NULL);
}

static GtkWidget *build_footer(GameView *self)
{
    self->status = tokeru_label_new(NULL, "numeric");
    gtk_widget_set_hexpand(self->status, TRUE);
    return tokeru_row_new(
        self->status,
        tokeru_linked_new(tokeru_action_button_new("edit-undo-symbolic", _("Undo"), "win.undo"),
                          tokeru_action_button_new("edit-redo-symbolic", _("Redo"), "win.redo"),
                          NULL),
        tokeru_grid_new_zoom_buttons(tokeru_lights_board_get_grid(self->board)), NULL);
}

static GtkWidget *build_banner(GameView *self)
{
    GtkWidget *again = tokeru_button_new(_("Play Another"), TOKERU_HANDLER(play_again), self);
    gtk_widget_add_css_class(again, "suggested-action");
    gtk_widget_add_css_class(again, "pill");
    GtkWidget *title = tokeru_label_new(_("Solved!"), "title-1");
    gtk_label_set_wrap(GTK_LABEL(title), FALSE);

    gtk_widget_set_margin_start(title, 12);
    gtk_widget_set_margin_end(title, 12);
    GtkWidget *banner = tokeru_row_new(title, again, NULL);
    gtk_widget_set_halign(banner, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(banner, "osd");
    gtk_widget_add_css_class(banner, "toolbar");
    return banner;
}

static GtkWidget *build(void *data)
{
    GameView *self = data;
    self->editor = (TokeruLightsEditor){self->panel.model, TOKERU_LIGHTS_TOOL_LIGHTS, -1, -1};
    self->board = tokeru_lights_board_new(_("Lights Out board"));
    g_signal_connect_swapped(self->board, "touched", G_CALLBACK(on_touched), self);
    GtkWidget *stage = g_object_new(GTK_TYPE_OVERLAY, "child", self->board, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(stage), self->banner = build_banner(self));
    GtkWidget *content = tokeru_column_new(build_toolbar(self), stage, build_footer(self), NULL);
    gtk_box_set_spacing(GTK_BOX(content), 6);

    gtk_widget_add_controller(content, create_escape(self));
    g_signal_connect_swapped(content, "unmap", G_CALLBACK(stop_playback), self);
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
};

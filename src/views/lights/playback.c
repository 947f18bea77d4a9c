#include "views/lights/playback.h"

#include "views/option.h"

#include <glib/gi18n.h>

/* It takes about this long, within the limits of a step. */
#define PLAYBACK_MILLISECONDS 8000
#define SLOWEST_STEP_MILLISECONDS 500
#define FASTEST_STEP_MILLISECONDS 60

typedef TokeruLightsPlayback Playback;

void tokeru_lights_playback_stop(Playback *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    tokeru_option_set(self->button, false);
}

static gboolean step(void *data)
{
    Playback *self = data;
    self->stepping = true;
    tokeru_lights_board_sink_key(self->board, tokeru_lights_model_get_hint(self->model));
    tokeru_lights_model_follow_solution(self->model, self->presses_per_step);
    self->stepping = false;
    if (tokeru_lights_model_count_presses_left(self->model) <= 0)
        tokeru_lights_playback_stop(self);
    return self->timer != 0;
}

static void on_toggled(Playback *self)
{
    int left = tokeru_lights_model_count_presses_left(self->model);
    if (!tokeru_option_get(self->button) || left <= 0) {
        tokeru_lights_playback_stop(self);
        return;
    }
    int pause =
        CLAMP(PLAYBACK_MILLISECONDS / left, FASTEST_STEP_MILLISECONDS, SLOWEST_STEP_MILLISECONDS);
    self->presses_per_step = MAX(1, left / (PLAYBACK_MILLISECONDS / pause));
    self->timer = g_timeout_add(pause, step, self);
    tokeru_model_stop(TOKERU_MODEL(self->model));
    gtk_widget_grab_focus(GTK_WIDGET(tokeru_lights_board_get_grid(self->board)));
}

static gboolean on_escape(GtkWidget *view, GVariant *arguments, void *data)
{
    Playback *self = data;
    bool playing = self->timer != 0;
    tokeru_lights_playback_stop(self);
    return playing;
}

void tokeru_lights_playback_init(Playback *self, TokeruLightsModel *model, TokeruLightsBoard *board,
                                 GtkWidget *view)
{
    *self = (Playback){model, board};
    self->button =
        tokeru_option_add_switch(NULL, _("Press for Me"), TOKERU_HANDLER(on_toggled), self);
    /* Wherever the focus is, and before the window's own Escape. */
    GtkEventController *keys =
        g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "scope", GTK_SHORTCUT_SCOPE_GLOBAL,
                     "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(on_escape, self, NULL)));
    gtk_widget_add_controller(view, keys);
    g_signal_connect_swapped(view, "unmap", G_CALLBACK(tokeru_lights_playback_stop), self);
}

#include "views/lights/board.h"

#include "views/compatibility.h"
#include "views/lights/keys.h"

#include <glib/gi18n.h>

#define FADE_MILLISECONDS 220
#define CHEER_MILLISECONDS 1300

/* Larger boards change at once, since every frame would repaint thousands of keys. */
#define MOST_ANIMATED_CELLS 900

#define LONGEST_UNZOOMED_SIDE 12

struct _TokeruLightsBoard {
    AdwBin parent_instance;
    TokeruGrid *grid;
    GtkWidget *zoom; /* in the same view, or NULL */
    TokeruLightsPicture picture;
    TokeruLightsEffects effects;
    int next_pressed;
    AdwAnimation *fading, *cheering;
};

G_DEFINE_FINAL_TYPE(TokeruLightsBoard, tokeru_lights_board, ADW_TYPE_BIN)

static guint touched_signal;

static int number_of(TokeruLightsBoard *self, TokeruGridCell cell)
{
    return cell.column < 0 ? -1 : cell.row * self->picture.lights->width + cell.column;
}

static void paint(void *owner, cairo_t *cr, const TokeruGridScene *scene)
{
    TokeruLightsBoard *self = owner;
    if (self->picture.lights)
        tokeru_lights_paint(cr, scene, &self->picture, &self->effects);
}

static char *describe_state(int state, int states)
{
    if (state == TOKERU_LIGHTS_HOLE)
        return g_strdup(_("hole"));
    if (state > 0 && states > 2)
        return g_strdup_printf(_("state %d"), state);
    return g_strdup(state > 0 ? _("on") : _("off"));
}

static void describe_marks(TokeruLightsBoard *self, int cell, GPtrArray *facts)
{
    const TokeruLightsPicture *picture = &self->picture;
    int mark = picture->marks ? tokeru_lights_grid_value(picture->marks, cell) : 0;
    if (mark > 0 && picture->mark_style == TOKERU_LIGHTS_MARK_WEIGHTS)
        g_ptr_array_add(facts, g_strdup_printf(_("marked %d in the proof"), mark));
    else if (mark > 0 || cell == picture->hint)
        g_ptr_array_add(facts,
                        g_strdup_printf(ngettext("press %d time", "press %d times", MAX(mark, 1)),
                                        MAX(mark, 1)));
    if (cell == picture->source)
        g_ptr_array_add(facts, g_strdup(_("the button being wired")));
    if (picture->source >= 0 &&
        tokeru_lights_rules_reaches(&picture->rules, picture->lights, picture->source, cell))
        g_ptr_array_add(facts, g_strdup(_("wired")));
}

static char *describe(void *owner, TokeruGridCell place)
{
    TokeruLightsBoard *self = owner;
    const TokeruLightsPicture *picture = &self->picture;
    if (!picture->lights)
        return g_strdup("");
    int cell = number_of(self, place);
    g_autoptr(GPtrArray) facts = g_ptr_array_new_null_terminated(0, g_free, true);
    g_ptr_array_add(facts,
                    g_strdup_printf(_("Row %1$d, column %2$d"), place.row + 1, place.column + 1));
    g_ptr_array_add(facts, describe_state(picture->lights->cells[cell], picture->rules.states));
    if (picture->goal && picture->goal->cells[cell] != picture->lights->cells[cell]) {
        g_autofree char *wanted = describe_state(picture->goal->cells[cell], picture->rules.states);
        g_ptr_array_add(facts, g_strdup_printf(_("goal: %s"), wanted));
    }
    describe_marks(self, cell, facts);
    return g_strjoinv(", ", (char **)facts->pdata);
}

static void on_activated(void *owner, TokeruGridCell cell, bool secondary)
{
    if (TOKERU_LIGHTS_BOARD(owner)->picture.lights)
        g_signal_emit(owner, touched_signal, 0, number_of(owner, cell), secondary, FALSE);
}

static void on_dragged(void *owner, TokeruGridCell cell, bool secondary)
{
    if (TOKERU_LIGHTS_BOARD(owner)->picture.lights)
        g_signal_emit(owner, touched_signal, 0, number_of(owner, cell), secondary, TRUE);
}

static void keep_grid(const TokeruLightsGrid **kept, const TokeruLightsGrid *grid)
{
    TokeruLightsGrid *old = (TokeruLightsGrid *)*kept;
    *kept = grid ? tokeru_lights_grid_ref(grid) : NULL;
    g_clear_pointer(&old, tokeru_lights_grid_unref);
}

static void keep_picture(TokeruLightsBoard *self, const TokeruLightsPicture *picture)
{
    keep_grid(&self->picture.lights, picture->lights);
    keep_grid(&self->picture.goal, picture->goal);
    keep_grid(&self->picture.marks, picture->marks);
    tokeru_lights_rules_copy(&self->picture.rules, &picture->rules);
    self->picture = *picture;
}

static void start_animations(TokeruLightsBoard *self, const TokeruLightsPicture *picture)
{
    const TokeruLightsGrid *old = self->picture.lights, *next = picture->lights;
    bool animated = old && old->width == next->width && old->height == next->height &&
                    next->size <= MOST_ANIMATED_CELLS;
    if (old != next) {
        keep_grid(&self->effects.faded_from, animated ? old : NULL);
        self->effects.pressed = animated ? self->next_pressed : -1;
        self->next_pressed = -1;
        if (animated)
            adw_animation_play(self->fading);
    }
    if (animated && picture->solved && !self->picture.solved)
        adw_animation_play(self->cheering);
    else if (!picture->solved)
        adw_animation_reset(self->cheering);
}

void tokeru_lights_board_show(TokeruLightsBoard *self, const TokeruLightsPicture *picture)
{
    start_animations(self, picture);
    keep_picture(self, picture);
    tokeru_grid_set_layout(self->grid, tokeru_lights_layout_of(&picture->rules, picture->lights),
                           TOKERU_LIGHTS_MARGIN);
    if (self->zoom)
        gtk_widget_set_visible(self->zoom, MAX(picture->lights->width, picture->lights->height) >
                                               LONGEST_UNZOOMED_SIDE);
}

GtkWidget *tokeru_lights_board_new_zoom_buttons(TokeruLightsBoard *self)
{
    self->zoom = tokeru_grid_new_zoom_buttons(self->grid);
    g_object_set(self->zoom, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
    return self->zoom;
}

void tokeru_lights_board_sink_key(TokeruLightsBoard *self, int cell)
{
    self->next_pressed = cell;
}

void tokeru_lights_board_point_out(TokeruLightsBoard *self, int cell)
{
    int width = self->picture.lights->width;
    TokeruGridCell place = {cell % width, cell / width};
    gtk_widget_grab_focus(GTK_WIDGET(self->grid));
    tokeru_grid_set_cursor(self->grid, place);
    g_autofree char *description = describe(self, place);
    tokeru_announce(GTK_WIDGET(self->grid), description);
}

TokeruGrid *tokeru_lights_board_get_grid(TokeruLightsBoard *self)
{
    return self->grid;
}

static void on_fade(double value, void *data)
{
    TokeruLightsBoard *self = data;
    self->effects.fade = value;
    gtk_widget_queue_draw(GTK_WIDGET(self->grid));
}

static void on_cheer(double value, void *data)
{
    TokeruLightsBoard *self = data;
    self->effects.cheer = value;
    gtk_widget_queue_draw(GTK_WIDGET(self->grid));
}

static AdwAnimation *new_animation(TokeruLightsBoard *self, guint milliseconds,
                                   AdwAnimationTargetFunc update)
{
    return adw_timed_animation_new(GTK_WIDGET(self), 0, 1, milliseconds,
                                   adw_callback_animation_target_new(update, self, NULL));
}

TokeruLightsBoard *tokeru_lights_board_new(const char *accessible_name)
{
    static const TokeruGridDelegate delegate = {paint, describe, on_activated, on_dragged};
    TokeruLightsBoard *self = g_object_new(TOKERU_TYPE_LIGHTS_BOARD, NULL);
    self->grid = TOKERU_GRID(tokeru_grid_new(accessible_name, &delegate, self));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->grid));
    self->fading = new_animation(self, FADE_MILLISECONDS, on_fade);
    self->cheering = new_animation(self, CHEER_MILLISECONDS, on_cheer);
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->cheering), ADW_EASE_IN_OUT_SINE);
    return self;
}

static void dispose(GObject *object)
{
    TokeruLightsBoard *self = TOKERU_LIGHTS_BOARD(object);
    g_clear_object(&self->fading);
    g_clear_object(&self->cheering);
    keep_picture(self, &(TokeruLightsPicture){0});
    keep_grid(&self->effects.faded_from, NULL);
    G_OBJECT_CLASS(tokeru_lights_board_parent_class)->dispose(object);
}

static void tokeru_lights_board_class_init(TokeruLightsBoardClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    touched_signal =
        g_signal_new("touched", TOKERU_TYPE_LIGHTS_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 3, G_TYPE_INT, G_TYPE_BOOLEAN, G_TYPE_BOOLEAN);
}

static void tokeru_lights_board_init(TokeruLightsBoard *self)
{
    self->effects = TOKERU_LIGHTS_NO_EFFECTS;
    self->next_pressed = -1;
}

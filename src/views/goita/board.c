#include "views/goita/board.h"

#include "formats/goita/pieces.h"
#include "views/compatibility.h"
#include "views/goita/board-layout.h"
#include "views/goita/board-painter.h"
#include "views/widgets.h"

#include <glib/gi18n.h>

#define NO_PLACE TOKERU_GOITA_NO_PLACE
#define SMALLEST_SIDE 220

struct _TokeruGoitaBoard {
    GtkDrawingArea parent_instance;
    TokeruGoitaScene scene;
    int held;                              /* by the seat to move */
    uint8_t kinds[TOKERU_GOITA_HAND_SIZE]; /* lowest first */
};

G_DEFINE_FINAL_TYPE(TokeruGoitaBoard, tokeru_goita_board, GTK_TYPE_DRAWING_AREA)

static guint moved_signal, stepped_signal, prompt_signal;

static int kind_at(const TokeruGoitaBoard *self, int place)
{
    return self->kinds[self->held - 1 - place];
}

static bool is_legal(const TokeruGoitaBoard *self, TokeruGoitaMove move)
{
    return tokeru_goita_check_move(&self->scene.position, move) == TOKERU_GOITA_LEGAL;
}

static TokeruGoitaMove move_of(const TokeruGoitaBoard *self, int first_place, int attack_place)
{
    return (TokeruGoitaMove){false, kind_at(self, first_place), kind_at(self, attack_place)};
}

char *tokeru_goita_board_get_prompt(TokeruGoitaBoard *self)
{
    const TokeruGoitaPosition *position = &self->scene.position;
    const char *attack = tokeru_goita_glyph(position->attack);
    int seat = position->turn + 1;
    if (position->points > 0)
        return NULL;
    if (self->scene.picked != NO_PLACE)
        return g_strdup_printf(_("Seat %d: now choose the attack."), seat);
    if (position->turn == position->attacker)
        return g_strdup_printf(_("Seat %d: choose a piece to lay face down."), seat);
    if (self->scene.playable)
        return g_strdup_printf(_("Seat %d: stop %s, or pass."), seat, attack);
    return g_strdup_printf(_("Seat %d cannot stop %s, and must pass."), seat, attack);
}

static void describe(TokeruGoitaBoard *self)
{
    g_autofree char *prompt = tokeru_goita_board_get_prompt(self);
    g_autoptr(GString) text = g_string_new(prompt);
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++) {
        g_string_append_printf(text, "\n%s: ", self->scene.titles[seat]);
        tokeru_goita_append_glyphs(text, &self->scene.position.hands[seat]);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text->str, -1);
    if (prompt && gtk_widget_has_focus(GTK_WIDGET(self)))
        tokeru_announce(GTK_WIDGET(self), prompt);
}

static void pick(TokeruGoitaBoard *self, int picked)
{
    self->scene.picked = picked;
    self->scene.playable = 0;
    for (int first = 0; first < self->held; first++)
        for (int attack = 0; attack < self->held; attack++)
            if (first != attack && (picked == NO_PLACE || picked == first) &&
                is_legal(self, move_of(self, first, attack)))
                self->scene.playable |= 1U << (picked == NO_PLACE ? first : attack);
    describe(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, prompt_signal, 0);
}

static bool is_playable(const TokeruGoitaBoard *self, int place)
{
    return place != NO_PLACE && self->scene.playable >> place & 1;
}

/* Anything but a playable piece puts the picked one back. */
static void choose_place(TokeruGoitaBoard *self, int place)
{
    if (!is_playable(self, place) || self->scene.picked == NO_PLACE) {
        pick(self, is_playable(self, place) ? place : NO_PLACE);
        return;
    }
    TokeruGoitaMove move = move_of(self, self->scene.picked, place);
    g_signal_emit(self, moved_signal, 0, &move);
}

static int place_under(TokeruGoitaBoard *self, double x, double y)
{
    TokeruGoitaLayout layout = tokeru_goita_lay_out(gtk_widget_get_width(GTK_WIDGET(self)),
                                                    gtk_widget_get_height(GTK_WIDGET(self)));
    return tokeru_goita_find_held(&layout, self->scene.position.turn, x, y);
}

static void on_pressed(TokeruGoitaBoard *self, int presses, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    choose_place(self, place_under(self, x, y));
}

static void on_motion(TokeruGoitaBoard *self, double x, double y)
{
    int place = place_under(self, x, y);
    if (place == self->scene.hovered)
        return;
    self->scene.hovered = place;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), is_playable(self, place) ? "pointer" : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void choose_kind(TokeruGoitaBoard *self, int kind)
{
    int place = self->held - 1;
    while (place != NO_PLACE && !(is_playable(self, place) && kind_at(self, place) == kind))
        place--;
    choose_place(self, place);
}

static int steps_of_key(guint key)
{
    switch (key) {
    case GDK_KEY_Left:
        return -1;
    case GDK_KEY_Right:
        return 1;
    case GDK_KEY_Home:
        return -TOKERU_GOITA_LONGEST_ROUND;
    case GDK_KEY_End:
        return TOKERU_GOITA_LONGEST_ROUND;
    default:
        return 0;
    }
}

static gboolean on_key(TokeruGoitaBoard *self, guint key, guint code, GdkModifierType modifiers)
{
    gunichar character = g_unichar_tolower(gdk_keyval_to_unicode(key));
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    if (character >= '1' && character <= '9')
        choose_kind(self, MIN((int)character - '1', TOKERU_GOITA_KING));
    else if (character == 'p' && is_legal(self, TOKERU_GOITA_PASS))
        g_signal_emit(self, moved_signal, 0, &TOKERU_GOITA_PASS);
    else if (steps_of_key(key))
        g_signal_emit(self, stepped_signal, 0, steps_of_key(key));
    else if (key == GDK_KEY_BackSpace)
        pick(self, NO_PLACE);
    else
        return FALSE;
    return TRUE;
}

void tokeru_goita_board_show(TokeruGoitaBoard *self, const TokeruGoitaState *state)
{
    TokeruGoitaScene *scene = &self->scene;
    scene->round = state->round;
    scene->shown = state->shown;
    scene->position = tokeru_goita_state_get_position(state);
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++) {
        const char *name = state->record ? state->record->names[seat] : NULL;
        g_free(scene->titles[seat]);
        scene->titles[seat] = name ? g_strdup_printf("%d · %s", seat + 1, name)
                                   : g_strdup_printf(_("Seat %d"), seat + 1);
    }
    self->held =
        tokeru_goita_hand_spread(&scene->position.hands[scene->position.turn], self->kinds);
    scene->hovered = NO_PLACE;
    pick(self, NO_PLACE);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    TokeruGoitaBoard *self = TOKERU_GOITA_BOARD(area);
    if (self->scene.titles[0])
        tokeru_goita_paint_board(GTK_WIDGET(self), cr, width, height, &self->scene);
}

GtkWidget *tokeru_goita_board_new(void)
{
    GtkWidget *board =
        g_object_new(TOKERU_TYPE_GOITA_BOARD, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE,
                     "content-width", SMALLEST_SIDE, "content-height", SMALLEST_SIDE, NULL);
    tokeru_set_accessible_name(board, _("Goita table"));
    return board;
}

static void finalize(GObject *object)
{
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++)
        g_free(TOKERU_GOITA_BOARD(object)->scene.titles[seat]);
    G_OBJECT_CLASS(tokeru_goita_board_parent_class)->finalize(object);
}

static guint add_signal(const char *name, GType parameter)
{
    return g_signal_new(name, TOKERU_TYPE_GOITA_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, parameter != G_TYPE_NONE, parameter);
}

static void tokeru_goita_board_class_init(TokeruGoitaBoardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    moved_signal = add_signal("moved", G_TYPE_POINTER);
    stepped_signal = add_signal("stepped", G_TYPE_INT);
    prompt_signal = add_signal("prompt-changed", G_TYPE_NONE);
}

static void tokeru_goita_board_init(TokeruGoitaBoard *self)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    tokeru_add_controller(self, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_pressed));
    tokeru_add_controller(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    tokeru_add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
}

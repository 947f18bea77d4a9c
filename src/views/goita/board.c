#include "views/goita/board.h"

#include "formats/goita/pieces.h"
#include "models/goita/wording.h"
#include "views/compatibility.h"
#include "views/goita/board-layout.h"
#include "views/goita/board-painter.h"
#include "views/widgets.h"

#include <glib/gi18n.h>

#define NO_PLACE TOKERU_GOITA_NO_PLACE
#define SMALLEST_WIDTH 300
#define SMALLEST_HEIGHT 300

struct _TokeruGoitaBoard {
    GtkDrawingArea parent_instance;
    TokeruGoitaScene scene;
};

G_DEFINE_FINAL_TYPE(TokeruGoitaBoard, tokeru_goita_board, GTK_TYPE_DRAWING_AREA)

static guint moved_signal, stepped_signal, changed_signal;

static void describe(TokeruGoitaBoard *self)
{
    const TokeruGoitaScene *scene = &self->scene;
    g_autofree char *prompt = tokeru_goita_scene_prompt(scene);
    g_autoptr(GString) text = g_string_new(prompt);
    for (int seat = 0; seat < TOKERU_GOITA_SEATS; seat++) {
        int left = scene->table.left[seat];
        g_string_append_printf(text, "\n%s: ", scene->seats[seat].title);
        tokeru_goita_append_glyphs(text, &scene->seats[seat].hand);
        if (tokeru_goita_hand_size(&scene->seats[seat].hand) == 0)
            g_string_append_printf(text, ngettext("%d piece", "%d pieces", left), left);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text->str, -1);
}

/* Tells a screen reader of `news`, which may be NULL, and of what to do next. */
static void announce(TokeruGoitaBoard *self, const char *news)
{
    g_autofree char *prompt = tokeru_goita_scene_prompt(&self->scene);
    g_autofree char *text = g_strjoin(" ", news ? news : "", prompt, NULL);
    if (*text && gtk_widget_has_focus(GTK_WIDGET(self)))
        tokeru_announce(GTK_WIDGET(self), text);
}

static void note_change(TokeruGoitaBoard *self)
{
    describe(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, changed_signal, 0);
}

static void pick(TokeruGoitaBoard *self, int kind, int place)
{
    if (kind == self->scene.first)
        return;
    self->scene.first = kind;
    self->scene.picked = place;
    note_change(self);
    announce(self, NULL);
}

void tokeru_goita_board_put_back(TokeruGoitaBoard *self)
{
    pick(self, TOKERU_GOITA_NOBODY, NO_PLACE);
}

void tokeru_goita_board_pass(TokeruGoitaBoard *self)
{
    if (tokeru_goita_scene_can_pass(&self->scene))
        g_signal_emit(self, moved_signal, 0, &TOKERU_GOITA_PASS);
}

/* The kind can be laid next. */
static void lay(TokeruGoitaBoard *self, int kind, int place)
{
    const TokeruGoitaScene *scene = &self->scene;
    int first = scene->legal[0].first == TOKERU_GOITA_UNSEEN ? TOKERU_GOITA_UNSEEN : scene->first;
    if (first == TOKERU_GOITA_NOBODY)
        pick(self, kind, place);
    else
        g_signal_emit(self, moved_signal, 0, &(TokeruGoitaMove){false, first, kind});
}

static void choose_place(TokeruGoitaBoard *self, int place)
{
    if (tokeru_goita_scene_is_playable(&self->scene, place))
        lay(self, tokeru_goita_scene_kind_at(&self->scene, place), place);
    else
        tokeru_goita_board_put_back(self);
}

static int place_under(TokeruGoitaBoard *self, double x, double y)
{
    TokeruGoitaLayout layout =
        tokeru_goita_lay_out(gtk_widget_get_width(GTK_WIDGET(self)),
                             gtk_widget_get_height(GTK_WIDGET(self)), self->scene.viewer);
    return tokeru_goita_find_held(&layout, self->scene.table.turn, x, y);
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
    gtk_widget_set_cursor_from_name(
        GTK_WIDGET(self), tokeru_goita_scene_is_playable(&self->scene, place) ? "pointer" : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void tokeru_goita_board_choose_kind(TokeruGoitaBoard *self, int kind)
{
    int place = TOKERU_GOITA_HAND_SIZE - 1;
    while (place != NO_PLACE && tokeru_goita_scene_kind_at(&self->scene, place) != kind)
        place--;
    if (tokeru_goita_scene_next_kinds(&self->scene) >> kind & 1)
        lay(self, kind, place);
    else
        tokeru_goita_board_put_back(self);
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
        tokeru_goita_board_choose_kind(self, MIN((int)character - '1', TOKERU_GOITA_KING));
    else if (character == 'p')
        tokeru_goita_board_pass(self);
    else if (steps_of_key(key))
        g_signal_emit(self, stepped_signal, 0, steps_of_key(key));
    else if (key == GDK_KEY_BackSpace)
        tokeru_goita_board_put_back(self);
    else
        return FALSE;
    return TRUE;
}

static char *describe_move(const TokeruGoitaScene *before, TokeruGoitaMove move)
{
    g_autofree char *words =
        tokeru_goita_format_move(move, before->table.turn == before->table.attacker);
    return g_strdup_printf(_("Seat %d: %s"), before->table.turn + 1, words);
}

void tokeru_goita_board_show(TokeruGoitaBoard *self, const TokeruGoitaScene *scene)
{
    TokeruGoitaScene before = self->scene;
    int turn = scene->table.turn;
    bool stays =
        scene->choices == before.choices && scene->length == before.length &&
        memcmp(&scene->table, &before.table, sizeof scene->table) == 0 &&
        memcmp(&scene->seats[turn].hand, &before.seats[turn].hand, sizeof(TokeruGoitaHand)) == 0;
    self->scene = *scene;
    if (stays) {
        self->scene.first = before.first;
        self->scene.picked = before.picked;
    }
    note_change(self);
    g_autofree char *news = scene->length == before.length + 1
                                ? describe_move(&before, scene->moves[before.length])
                                : NULL;
    if (!stays)
        announce(self, news);
}

const TokeruGoitaScene *tokeru_goita_board_get_scene(TokeruGoitaBoard *self)
{
    return &self->scene;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    tokeru_goita_paint_board(GTK_WIDGET(area), cr, width, height, &TOKERU_GOITA_BOARD(area)->scene);
}

TokeruGoitaBoard *tokeru_goita_board_new(void)
{
    TokeruGoitaBoard *self =
        g_object_new(TOKERU_TYPE_GOITA_BOARD, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE,
                     "content-width", SMALLEST_WIDTH, "content-height", SMALLEST_HEIGHT, NULL);
    tokeru_set_accessible_name(GTK_WIDGET(self), _("Goita table"));
    return self;
}

static guint add_signal(const char *name, GType parameter)
{
    return g_signal_new(name, TOKERU_TYPE_GOITA_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, parameter != G_TYPE_NONE, parameter);
}

static void tokeru_goita_board_class_init(TokeruGoitaBoardClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    moved_signal = add_signal("moved", G_TYPE_POINTER);
    stepped_signal = add_signal("stepped", G_TYPE_INT);
    changed_signal = add_signal("changed", G_TYPE_NONE);
}

static void tokeru_goita_board_init(TokeruGoitaBoard *self)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    tokeru_add_controller(self, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_pressed));
    tokeru_add_controller(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    tokeru_add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
}

#include "views/shiritori/diagram.h"

#include "formats/number.h"
#include "views/compatibility.h"
#include "views/drawing.h"
#include "views/shiritori/chain-painter.h"
#include "views/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 12
#define ZOOM_STEP 1.2
#define SMALLEST_ZOOM 0.4
#define READABLE_ZOOM 0.75
#define LONG_CHAIN_ZOOM 0.9
#define LARGEST_ZOOM 3.0
#define MOST_WORDS_SPOKEN 1000

struct _TokeruShiritoriDiagram {
    GtkWidget parent_instance;
    GtkAdjustment *scroll;
    TokeruShiritoriAnswer *answer; /* NULL unless there is a chain */
    TokeruShiritoriChainScene scene;
    double most_zoom;
    double chosen_unit; /* 0 while the size follows the room */
    bool fits_whole;
    guint32 cursor;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(TokeruShiritoriDiagram, tokeru_shiritori_diagram, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum {
    HADJUSTMENT = 1,
    VADJUSTMENT,
    HSCROLL_POLICY,
    VSCROLL_POLICY
};

static guint chosen_signal;

static double choose_unit(TokeruShiritoriDiagram *self, double width, double height)
{
    double normal = tokeru_text_size(GTK_WIDGET(self));
    int smallest = (int)round(normal * (self->fits_whole ? SMALLEST_ZOOM : READABLE_ZOOM));
    for (int unit = (int)round(normal * self->most_zoom); unit >= smallest; unit--) {
        TokeruShiritoriChainLayout layout =
            tokeru_shiritori_chain_lay_out(self->scene.layout.shape, unit, width);
        if (layout.width <= width && layout.height <= height)
            return unit;
    }
    for (int unit = (int)round(normal * LONG_CHAIN_ZOOM); !self->fits_whole && unit > smallest;
         unit--)
        if (tokeru_shiritori_chain_lay_out(self->scene.layout.shape, unit, width).columns > 1)
            return unit;
    return smallest;
}

/* The word at the top stays there. */
static void arrange(TokeruShiritoriDiagram *self)
{
    TokeruShiritoriChainLayout *layout = &self->scene.layout;
    double width = gtk_widget_get_width(GTK_WIDGET(self)) - 2 * MARGIN;
    double height = gtk_widget_get_height(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (!self->scroll)
        return;
    if (!self->answer || width <= 0) {
        gtk_adjustment_configure(self->scroll, 0, 0, 0, 0, 0, 0);
        return;
    }
    double top_word = layout->unit > 0 ? gtk_adjustment_get_value(self->scroll) /
                                             layout->line_height * layout->columns
                                       : 0;
    int unit = (int)(self->chosen_unit > 0 ? self->chosen_unit
                                           : choose_unit(self, width, height - MARGIN));
    do
        *layout = tokeru_shiritori_chain_lay_out(layout->shape, unit, width);
    while (layout->width > width && --unit > 1);
    gtk_adjustment_configure(self->scroll, top_word / layout->columns * layout->line_height, 0,
                             fmax(layout->height + MARGIN, height), layout->line_height,
                             height - layout->line_height, height);
}

/* Where the top of the first line is. A chain that leaves room is centred. */
static double find_top(TokeruShiritoriDiagram *self)
{
    double spare = gtk_widget_get_height(GTK_WIDGET(self)) - self->scene.layout.height - MARGIN;
    return round(fmax(spare, 0) / 2 - gtk_adjustment_get_value(self->scroll));
}

static bool is_drawn(TokeruShiritoriDiagram *self)
{
    return self->answer && self->scroll && self->scene.layout.unit > 0;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    arrange(TOKERU_SHIRITORI_DIAGRAM(widget));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *target)
{
    TokeruShiritoriDiagram *self = TOKERU_SHIRITORI_DIAGRAM(widget);
    if (!is_drawn(self))
        return;
    int height = gtk_widget_get_height(widget);
    cairo_t *cr = gtk_snapshot_append_cairo(
        target, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), height));
    double top = find_top(self);
    guint32 first = (guint32)(fmax(-top, 0) / self->scene.layout.line_height);
    top += first * self->scene.layout.line_height;
    self->scene.focused =
        gtk_widget_has_visible_focus(GTK_WIDGET(self)) ? (int64_t)self->cursor : -1;
    cairo_translate(cr, MARGIN, top);
    tokeru_shiritori_chain_paint(&self->scene, cr, first, height - top);
    cairo_destroy(cr);
}

static void zoom_by(TokeruShiritoriDiagram *self, double factor)
{
    double normal = tokeru_text_size(GTK_WIDGET(self));
    if (is_drawn(self))
        self->chosen_unit = round(
            CLAMP(self->scene.layout.unit * factor, normal * SMALLEST_ZOOM, normal * LARGEST_ZOOM));
    arrange(self);
}

void tokeru_shiritori_diagram_zoom_in(TokeruShiritoriDiagram *self)
{
    zoom_by(self, ZOOM_STEP);
}

void tokeru_shiritori_diagram_zoom_out(TokeruShiritoriDiagram *self)
{
    zoom_by(self, 1 / ZOOM_STEP);
}

void tokeru_shiritori_diagram_fit(TokeruShiritoriDiagram *self)
{
    self->chosen_unit = 0;
    self->fits_whole = true;
    arrange(self);
}

static const TokeruShiritoriWord *word_at_cursor(TokeruShiritoriDiagram *self)
{
    return &self->answer->lexicon->list->words[self->answer->chain->words[self->cursor]];
}

static void choose_word(TokeruShiritoriDiagram *self)
{
    graphene_rect_t card = tokeru_shiritori_chain_locate_card(&self->scene.layout, self->cursor);
    GdkRectangle place = {(int)card.origin.x + MARGIN, (int)(card.origin.y + find_top(self)),
                          (int)card.size.width, (int)card.size.height};
    g_signal_emit(self, chosen_signal, 0, word_at_cursor(self)->entry, &place);
}

static void move_cursor(TokeruShiritoriDiagram *self, int64_t steps)
{
    const TokeruShiritoriChainLayout *layout = &self->scene.layout;
    self->cursor = (guint32)CLAMP(self->cursor + steps, 0, layout->shape.length - 1);
    guint32 line = self->cursor / layout->columns;
    gtk_adjustment_clamp_page(self->scroll, line * layout->line_height,
                              (line + 1) * layout->line_height + 2 * MARGIN);
    g_autofree char *spoken =
        g_strdup_printf("%u %s", self->cursor + 1, word_at_cursor(self)->name);
    tokeru_announce(GTK_WIDGET(self), spoken);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static int64_t steps_for_key(TokeruShiritoriDiagram *self, guint key)
{
    const TokeruShiritoriChainLayout *layout = &self->scene.layout;
    int64_t line = layout->columns;
    int64_t page =
        line * (int64_t)fmax(gtk_widget_get_height(GTK_WIDGET(self)) / layout->line_height, 1);
    const struct {
        guint back, forward;
        int64_t steps;
    } moves[] = {{GDK_KEY_Left, GDK_KEY_Right, 1},
                 {GDK_KEY_Up, GDK_KEY_Down, line},
                 {GDK_KEY_Page_Up, GDK_KEY_Page_Down, page},
                 {GDK_KEY_Home, GDK_KEY_End, layout->shape.length}};
    for (guint i = 0; i < G_N_ELEMENTS(moves); i++)
        if (key == moves[i].back || key == moves[i].forward)
            return key == moves[i].back ? -moves[i].steps : moves[i].steps;
    return 0;
}

static gboolean on_key(TokeruShiritoriDiagram *self, guint key, guint code, GdkModifierType held)
{
    if (!is_drawn(self) || held & GDK_ALT_MASK)
        return FALSE;
    bool plain = !(held & GDK_CONTROL_MASK);
    if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        tokeru_shiritori_diagram_zoom_in(self);
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        tokeru_shiritori_diagram_zoom_out(self);
    else if (key == GDK_KEY_0)
        tokeru_shiritori_diagram_fit(self);
    else if (plain && (key == GDK_KEY_Return || key == GDK_KEY_space || key == GDK_KEY_Menu))
        choose_word(self);
    else if (plain && steps_for_key(self, key) != 0)
        move_cursor(self, steps_for_key(self, key));
    else
        return FALSE;
    return TRUE;
}

static void hover(TokeruShiritoriDiagram *self, double x, double y)
{
    int64_t card = is_drawn(self) ? tokeru_shiritori_chain_find_card(&self->scene.layout,
                                                                     x - MARGIN, y - find_top(self))
                                  : -1;
    if (card == self->scene.hovered)
        return;
    self->scene.hovered = card;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), card < 0 ? NULL : "pointer");
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_left(TokeruShiritoriDiagram *self)
{
    hover(self, -1, -1);
}

static void on_clicked(TokeruShiritoriDiagram *self, int presses, double x, double y)
{
    hover(self, x, y);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (self->scene.hovered < 0)
        return;
    self->cursor = (guint32)self->scene.hovered;
    choose_word(self);
}

static gboolean on_scrolled(TokeruShiritoriDiagram *self, double across, double down,
                            GtkEventController *controller)
{
    bool zooms = gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK;
    if (zooms)
        zoom_by(self, pow(ZOOM_STEP, -CLAMP(down, -1, 1)));
    return zooms;
}

void tokeru_shiritori_diagram_show(TokeruShiritoriDiagram *self,
                                   const TokeruShiritoriAnswer *answer)
{
    g_autoptr(TokeruShiritoriAnswer) old = self->answer;
    guint32 length = answer ? answer->chain->length : 0;
    self->scene.answer = self->answer = length ? tokeru_shiritori_answer_ref(answer) : NULL;
    self->scene.hovered = -1;
    if (!length || !old || old->lexicon->names != answer->lexicon->names) {
        self->scene.layout.unit = self->chosen_unit = self->cursor = 0;
        self->fits_whole = false;
    }
    if (length) {
        self->cursor = MIN(self->cursor, length - 1);
        self->scene.layout.shape = tokeru_shiritori_chain_measure(GTK_WIDGET(self), answer);
    }
    g_autofree char *text =
        length && length <= MOST_WORDS_SPOKEN
            ? tokeru_shiritori_answer_text(answer)
            : tokeru_format_plural("A chain of %s word", "A chain of %s words", length);
    tokeru_set_accessible_name(GTK_WIDGET(self), text);
    arrange(self);
}

GtkWidget *tokeru_shiritori_diagram_new(double most_zoom)
{
    TokeruShiritoriDiagram *self = g_object_new(TOKERU_TYPE_SHIRITORI_DIAGRAM, NULL);
    self->most_zoom = most_zoom;
    return GTK_WIDGET(self);
}

/* It never scrolls sideways, so of the properties of a scrollable only one counts. */
static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *specification)
{
    TokeruShiritoriDiagram *self = TOKERU_SHIRITORI_DIAGRAM(object);
    if (id == VADJUSTMENT && g_set_object(&self->scroll, g_value_get_object(value)) && self->scroll)
        g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw),
                                self, G_CONNECT_SWAPPED);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *specification)
{
    if (id == VADJUSTMENT)
        g_value_set_object(value, TOKERU_SHIRITORI_DIAGRAM(object)->scroll);
}

static void finalize(GObject *object)
{
    TokeruShiritoriDiagram *self = TOKERU_SHIRITORI_DIAGRAM(object);
    g_clear_pointer(&self->answer, tokeru_shiritori_answer_unref);
    g_clear_object(&self->scroll);
    G_OBJECT_CLASS(tokeru_shiritori_diagram_parent_class)->finalize(object);
}

static void tokeru_shiritori_diagram_class_init(TokeruShiritoriDiagramClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->set_property = set_property;
    object_class->get_property = get_property;
    object_class->finalize = finalize;
    g_object_class_override_property(object_class, HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, VSCROLL_POLICY, "vscroll-policy");
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    chosen_signal = g_signal_new("word-chosen", TOKERU_TYPE_SHIRITORI_DIAGRAM, G_SIGNAL_RUN_LAST, 0,
                                 NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, GDK_TYPE_RECTANGLE);
}

static void tokeru_shiritori_diagram_init(TokeruShiritoriDiagram *self)
{
    self->scene.widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    tokeru_follow_style(GTK_WIDGET(self));
    g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
    tokeru_add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    tokeru_add_controller(self,
                          gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                          "scroll", G_CALLBACK(on_scrolled));
    GtkEventController *motion =
        tokeru_add_controller(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(hover));
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_left), self);
    GtkEventController *click =
        tokeru_add_controller(self, gtk_gesture_click_new(), "released", G_CALLBACK(on_clicked));
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
}

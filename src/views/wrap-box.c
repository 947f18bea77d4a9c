#include "views/wrap-box.h"

#include <stdbool.h>

#define SPACING 6

struct _TokeruWrapBox {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(TokeruWrapBox, tokeru_wrap_box, GTK_TYPE_WIDGET)

typedef struct {
    GtkWidget *end; /* the first child of the next line */
    int width, height;
    int expanding;
} Line;

static GtkWidget *skip_hidden(GtkWidget *child)
{
    while (child && !gtk_widget_should_layout(child))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static GtkWidget *next_shown(GtkWidget *child)
{
    return skip_hidden(gtk_widget_get_next_sibling(child));
}

static int width_of(GtkWidget *child, int room)
{
    int least = 0, natural = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
    return MAX(least, MIN(natural, room));
}

static bool expands(GtkWidget *child)
{
    return gtk_widget_compute_expand(child, GTK_ORIENTATION_HORIZONTAL);
}

static Line measure_line(GtkWidget *first, int room)
{
    Line line = {.end = first, .width = -SPACING};
    for (; line.end; line.end = next_shown(line.end)) {
        int width = width_of(line.end, room), height = 0;
        if (line.end != first && line.width + SPACING + width > room)
            break;
        gtk_widget_measure(line.end, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
        line.width += SPACING + width;
        line.height = MAX(line.height, height);
        line.expanding += expands(line.end);
    }
    return line;
}

static void place_line(GtkWidget *first, const Line *line, int room, int y)
{
    int spare = line->expanding ? MAX(room - line->width, 0) / line->expanding : 0;
    int x = 0;
    for (GtkWidget *child = first; child != line->end; child = next_shown(child)) {
        int width = width_of(child, room) + (expands(child) ? spare : 0);
        gtk_widget_size_allocate(child, &(GtkAllocation){x, y, width, line->height}, -1);
        x += width + SPACING;
    }
}

/* Returns the height. */
static int lay_out(GtkWidget *widget, int room, bool place)
{
    int y = 0;
    for (GtkWidget *first = skip_hidden(gtk_widget_get_first_child(widget)); first;) {
        Line line = measure_line(first, room);
        if (place)
            place_line(first, &line, room, y);
        y += line.height + SPACING;
        first = line.end;
    }
    return MAX(y - SPACING, 0);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *minimum = *natural = lay_out(widget, for_size < 0 ? G_MAXINT / 2 : for_size, false);
        return;
    }
    GtkWidget *first = skip_hidden(gtk_widget_get_first_child(widget));
    *minimum = 0;
    *natural = MAX(measure_line(first, G_MAXINT / 2).width, 0);
    for (GtkWidget *child = first; child; child = next_shown(child))
        *minimum = MAX(*minimum, width_of(child, 0));
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    lay_out(widget, width, true);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

GtkWidget *tokeru_wrap_box_new(void)
{
    return g_object_new(TOKERU_TYPE_WRAP_BOX, NULL);
}

static void dispose(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(tokeru_wrap_box_parent_class)->dispose(object);
}

static void tokeru_wrap_box_class_init(TokeruWrapBoxClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->get_request_mode = get_request_mode;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void tokeru_wrap_box_init(TokeruWrapBox *self)
{
}

#include "views/split.h"

#include <stdbool.h>

#define SPACING 12
#define NARROWEST_MAIN 300
#define SIDE_SHARE 0.26

struct _TokeruSplit {
    GtkWidget parent_instance;
    GtkWidget *main, *side;
    int side_width;
};

G_DEFINE_FINAL_TYPE(TokeruSplit, tokeru_split, GTK_TYPE_WIDGET)

static int least(GtkWidget *child, GtkOrientation orientation, int for_size)
{
    int size = 0;
    gtk_widget_measure(child, orientation, for_size, &size, NULL, NULL, NULL);
    return size;
}

static int least_width(GtkWidget *child)
{
    return least(child, GTK_ORIENTATION_HORIZONTAL, -1);
}

static int least_height(GtkWidget *child, int width)
{
    return least(child, GTK_ORIENTATION_VERTICAL, MAX(width, least_width(child)));
}

static int width_side_by_side(TokeruSplit *self)
{
    return MAX(least_width(self->main), NARROWEST_MAIN) + SPACING +
           MAX(least_width(self->side), self->side_width);
}

/* The two places. They reach below `height` where that is too little. */
static void arrange(TokeruSplit *self, int width, int height, GdkRectangle *main,
                    GdkRectangle *side)
{
    if (!gtk_widget_should_layout(self->side) || !gtk_widget_should_layout(self->main)) {
        height = MAX(height, least_height(self->main, width) + least_height(self->side, width));
        *main = *side = (GdkRectangle){0, 0, width, height};
    } else if (width >= width_side_by_side(self)) {
        int spare = width - width_side_by_side(self);
        int side_width = MAX(least_width(self->side), self->side_width);
        side_width = CLAMP((int)(width * SIDE_SHARE), side_width, side_width + spare / 3);
        int main_width = width - side_width - SPACING;
        height = MAX(height, least_height(self->main, main_width));
        height = MAX(height, least_height(self->side, side_width));
        *main = (GdkRectangle){0, 0, main_width, height};
        *side = (GdkRectangle){width - side_width, 0, side_width, height};
    } else {
        /* The board stays large enough to play on, even if the page must then scroll. */
        int side_height = least_height(self->side, width);
        int smallest = MAX(least_height(self->main, width), NARROWEST_MAIN);
        int main_height = MAX(MIN(height - side_height - SPACING, width), smallest);
        *main = (GdkRectangle){0, 0, width, main_height};
        *side = (GdkRectangle){0, main_height + SPACING, width,
                               MAX(side_height, height - main_height - SPACING)};
    }
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    TokeruSplit *self = TOKERU_SPLIT(widget);
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = MAX(least_width(self->main), least_width(self->side));
        *natural = width_side_by_side(self);
        return;
    }
    GdkRectangle main, side;
    arrange(self, for_size < 0 ? G_MAXINT16 : for_size, 0, &main, &side);
    *minimum = *natural = side.y + side.height;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    TokeruSplit *self = TOKERU_SPLIT(widget);
    GdkRectangle main, side;
    arrange(self, width, height, &main, &side);
    gtk_widget_size_allocate(self->main, &main, -1);
    gtk_widget_size_allocate(self->side, &side, -1);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

GtkWidget *tokeru_split_new(GtkWidget *main, GtkWidget *side, int side_width)
{
    TokeruSplit *self = g_object_new(TOKERU_TYPE_SPLIT, "hexpand", TRUE, "vexpand", TRUE, NULL);
    self->main = main;
    self->side = side;
    self->side_width = side_width;
    gtk_widget_set_parent(main, GTK_WIDGET(self));
    gtk_widget_set_parent(side, GTK_WIDGET(self));
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    g_clear_pointer(&TOKERU_SPLIT(object)->main, gtk_widget_unparent);
    g_clear_pointer(&TOKERU_SPLIT(object)->side, gtk_widget_unparent);
    G_OBJECT_CLASS(tokeru_split_parent_class)->dispose(object);
}

static void tokeru_split_class_init(TokeruSplitClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->get_request_mode = get_request_mode;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void tokeru_split_init(TokeruSplit *self)
{
}

#include "views/grid.h"

#include "views/compatibility.h"
#include "views/widgets.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

#define ZOOM_STEP 1.5
#define WHEEL_PIXELS 48
#define SMALLEST_SIZE 160
#define LARGEST_PAPER_CELL 80.0
#define SMALLEST_PAPER_CELL 16.0
#define LONGEST_PAPER_SIDE 2048.0
#define CURSOR_PIXELS 3.0
#define SMALLEST_CURSOR_PIXELS 12.0

struct _TokeruGrid {
    GtkDrawingArea parent_instance;
    const TokeruGridDelegate *delegate;
    void *owner;
    TokeruGridGeometry geometry;
    TokeruGridCell cursor, pointed, dragged;
    bool keyboard_leads; /* the keys were used after the mouse */
    double mouse_x, mouse_y;
    double panned_x, panned_y; /* how much of the present drag has been applied */
};

G_DEFINE_FINAL_TYPE(TokeruGrid, tokeru_grid, GTK_TYPE_DRAWING_AREA)

static void draw_cursor(TokeruGrid *self, cairo_t *cr, const TokeruGridScene *scene)
{
    double pixel = 1 / scene->cell_size;
    double size = MAX(1, SMALLEST_CURSOR_PIXELS * pixel);
    TokeruGridPoint center = tokeru_grid_layout_locate(self->geometry.layout, self->cursor);
    tokeru_rounded_rectangle(cr, center.x - size / 2, center.y - size / 2, size, size,
                             size / (self->geometry.layout.tiling == TOKERU_GRID_SQUARES ? 6 : 2));
    /* The pale rim keeps it visible on a cell of the accent's own colour. */
    tokeru_set_color(cr, scene->palette.background, 1);
    cairo_set_line_width(cr, (CURSOR_PIXELS + 2) * pixel);
    cairo_stroke_preserve(cr);
    tokeru_set_color(cr, scene->palette.accent, 1);
    cairo_set_line_width(cr, CURSOR_PIXELS * pixel);
    cairo_stroke(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    TokeruGrid *self = TOKERU_GRID(area);
    TokeruGridScene scene = {
        .widget = GTK_WIDGET(self),
        .palette = tokeru_palette_of(GTK_WIDGET(self)),
        .cell_size = self->geometry.cell_size,
        .pointed = self->pointed,
    };
    tokeru_grid_geometry_visible(&self->geometry, &scene.first, &scene.end);
    cairo_translate(cr, self->geometry.left, self->geometry.top);
    cairo_scale(cr, scene.cell_size, scene.cell_size);
    cairo_save(cr);
    self->delegate->paint(self->owner, cr, &scene);
    cairo_restore(cr);
    cairo_new_path(cr);
    if (self->keyboard_leads && gtk_widget_has_focus(scene.widget))
        draw_cursor(self, cr, &scene);
}

/* A large board grows past a sheet, and its cells shrink only when the image would be huge. */
static double get_paper_cell_size(const TokeruGridGeometry *geometry)
{
    TokeruGridPoint extent = tokeru_grid_layout_measure(geometry->layout);
    double cells = MAX(extent.x, extent.y) + 2 * geometry->margin;
    double size = CLAMP(TOKERU_PAPER_WIDTH / cells, SMALLEST_PAPER_CELL, LARGEST_PAPER_CELL);
    return fmax(floor(fmin(size, LONGEST_PAPER_SIDE / cells)), 1);
}

static void paint_on_paper(const void *data, cairo_t *cr, int page)
{
    const TokeruGrid *self = data;
    TokeruGridScene scene = {
        .palette = tokeru_palette_of(NULL),
        .cell_size = get_paper_cell_size(&self->geometry),
        .end = {self->geometry.layout.columns, self->geometry.layout.rows},
        .pointed = TOKERU_NO_CELL,
    };
    double margin = round(self->geometry.margin * scene.cell_size);
    cairo_translate(cr, margin, margin);
    cairo_scale(cr, scene.cell_size, scene.cell_size);
    self->delegate->paint(self->owner, cr, &scene);
}

TokeruPicture *tokeru_grid_create_picture(TokeruGrid *self)
{
    const TokeruGridGeometry *geometry = &self->geometry;
    double size = get_paper_cell_size(geometry);
    TokeruGridPoint extent = tokeru_grid_layout_measure(geometry->layout);
    return tokeru_picture_record((extent.x + 2 * geometry->margin) * size,
                                 (extent.y + 2 * geometry->margin) * size, paint_on_paper, self);
}

static void point_at(TokeruGrid *self, TokeruGridCell cell)
{
    if (tokeru_grid_cell_equal(cell, self->pointed))
        return;
    self->pointed = cell;
    if (self->delegate->point)
        self->delegate->point(self->owner, cell);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void announce_cursor(TokeruGrid *self)
{
    g_autofree char *description = self->delegate->describe(self->owner, self->cursor);
    tokeru_announce(GTK_WIDGET(self), description);
}

void tokeru_grid_set_cursor(TokeruGrid *self, TokeruGridCell cell)
{
    self->cursor.column = CLAMP(cell.column, 0, self->geometry.layout.columns - 1);
    self->cursor.row = CLAMP(cell.row, 0, self->geometry.layout.rows - 1);
    tokeru_grid_geometry_reveal(&self->geometry, self->cursor);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void move_by_key(TokeruGrid *self, int columns, int rows)
{
    self->keyboard_leads = true;
    TokeruGridLayout layout = self->geometry.layout;
    if (layout.tiling == TOKERU_GRID_RING && abs(columns) == 1)
        columns =
            (self->cursor.column + columns + layout.columns) % layout.columns - self->cursor.column;
    tokeru_grid_set_cursor(
        self, (TokeruGridCell){self->cursor.column + columns, self->cursor.row + rows});
    point_at(self, self->cursor);
    announce_cursor(self);
}

static void zoom_at(TokeruGrid *self, double factor, double x, double y)
{
    tokeru_grid_geometry_zoom(&self->geometry, factor, x, y);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void zoom_by(TokeruGrid *self, double factor)
{
    zoom_at(self, factor, self->geometry.width / 2, self->geometry.height / 2);
}

static bool handle_movement(TokeruGrid *self, guint key)
{
    int columns = self->geometry.layout.columns, rows = self->geometry.layout.rows;
    const struct {
        guint key;
        int columns, rows;
    } movements[] = {
        {GDK_KEY_Left, -1, 0},       {GDK_KEY_Right, 1, 0},        {GDK_KEY_Up, 0, -1},
        {GDK_KEY_Down, 0, 1},        {GDK_KEY_Home, -columns, 0},  {GDK_KEY_End, columns, 0},
        {GDK_KEY_Page_Up, 0, -rows}, {GDK_KEY_Page_Down, 0, rows},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(movements); i++) {
        if (movements[i].key == key) {
            move_by_key(self, movements[i].columns, movements[i].rows);
            return true;
        }
    }
    return false;
}

static gboolean on_key(TokeruGrid *self, guint key, guint code, GdkModifierType modifiers)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        self->delegate->activate(self->owner, self->cursor, modifiers & GDK_SHIFT_MASK);
        move_by_key(self, 0, 0);
    } else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) {
        zoom_by(self, ZOOM_STEP);
    } else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract) {
        zoom_by(self, 1 / ZOOM_STEP);
    } else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0) {
        zoom_by(self, 0);
    } else {
        return handle_movement(self, key);
    }
    return TRUE;
}

static void on_focus_changed(TokeruGrid *self)
{
    if (gtk_widget_has_focus(GTK_WIDGET(self)) && self->keyboard_leads)
        announce_cursor(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_motion(TokeruGrid *self, double x, double y)
{
    /* GTK repeats the last motion after a relayout, which must not take the lead from the keys. */
    if (x == self->mouse_x && y == self->mouse_y)
        return;
    self->mouse_x = x;
    self->mouse_y = y;
    point_at(self, tokeru_grid_geometry_hit(&self->geometry, x, y));
}

static void on_leave(TokeruGrid *self)
{
    point_at(self, TOKERU_NO_CELL);
}

static guint button_of(GtkGestureDrag *gesture)
{
    return gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
}

static void on_press(TokeruGrid *self, double x, double y, GtkGestureDrag *gesture)
{
    self->keyboard_leads = false;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->panned_x = self->panned_y = 0;
    self->dragged = tokeru_grid_geometry_hit(&self->geometry, x, y);
    if (button_of(gesture) == GDK_BUTTON_MIDDLE || self->dragged.column < 0)
        return;
    self->cursor = self->dragged;
    self->delegate->activate(self->owner, self->cursor, button_of(gesture) == GDK_BUTTON_SECONDARY);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* A quick mouse skips cells, so the line between two motions is filled in. */
static void drag_to(TokeruGrid *self, TokeruGridCell to, bool secondary)
{
    TokeruGridCell from = self->dragged;
    int steps = MAX(abs(to.column - from.column), abs(to.row - from.row));
    /* The two ends of a ring are neighbours. */
    if (self->geometry.layout.tiling == TOKERU_GRID_RING)
        steps = MIN(steps, 1);
    for (int step = 1; step <= steps && self->dragged.column >= 0; step++) {
        double share = (double)step / steps;
        self->dragged.column = from.column + (int)lround((to.column - from.column) * share);
        self->dragged.row = from.row + (int)lround((to.row - from.row) * share);
        self->delegate->drag(self->owner, self->dragged, secondary);
    }
}

static void on_drag(TokeruGrid *self, double dx, double dy, GtkGestureDrag *gesture)
{
    if (button_of(gesture) == GDK_BUTTON_MIDDLE) {
        tokeru_grid_geometry_pan(&self->geometry, self->panned_x - dx, self->panned_y - dy);
        self->panned_x = dx;
        self->panned_y = dy;
        gtk_widget_queue_draw(GTK_WIDGET(self));
        return;
    }
    double x = 0, y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    TokeruGridCell cell = tokeru_grid_geometry_hit(&self->geometry, x + dx, y + dy);
    if (self->delegate->drag && cell.column >= 0)
        drag_to(self, cell, button_of(gesture) == GDK_BUTTON_SECONDARY);
}

static gboolean on_scroll(TokeruGrid *self, double dx, double dy, GtkEventController *controller)
{
    GdkModifierType modifiers = gtk_event_controller_get_current_event_state(controller);
    bool by_wheel = gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(controller)) ==
                    GDK_SCROLL_UNIT_WHEEL;
    double pixels = by_wheel ? WHEEL_PIXELS : 1;
    if (modifiers & GDK_CONTROL_MASK) {
        zoom_at(self, pow(ZOOM_STEP, -dy * pixels / WHEEL_PIXELS), self->mouse_x, self->mouse_y);
        return TRUE;
    }
    bool sideways = modifiers & GDK_SHIFT_MASK;
    tokeru_grid_geometry_pan(&self->geometry, (sideways ? dy : dx) * pixels,
                             (sideways ? dx : dy) * pixels);
    point_at(self, tokeru_grid_geometry_hit(&self->geometry, self->mouse_x, self->mouse_y));
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return self->geometry.zoom > 1;
}

static void resize(GtkDrawingArea *area, int width, int height)
{
    TokeruGridGeometry *geometry = &TOKERU_GRID(area)->geometry;
    geometry->width = width;
    geometry->height = height;
    tokeru_grid_geometry_update(geometry);
}

void tokeru_grid_set_size(TokeruGrid *self, int columns, int rows, double margin)
{
    tokeru_grid_set_layout(self, (TokeruGridLayout){columns, rows}, margin);
}

void tokeru_grid_set_layout(TokeruGrid *self, TokeruGridLayout layout, double margin)
{
    TokeruGridGeometry *geometry = &self->geometry;
    if (layout.columns != geometry->layout.columns || layout.rows != geometry->layout.rows) {
        geometry->zoom = 1;
        self->cursor = (TokeruGridCell){layout.columns / 2, layout.rows / 2};
        self->pointed = self->dragged = TOKERU_NO_CELL;
    }
    geometry->layout = layout;
    geometry->margin = margin;
    tokeru_grid_geometry_update(geometry);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_zoom(TokeruGrid *self, GVariant *steps)
{
    zoom_by(self, g_variant_get_int32(steps) ? pow(ZOOM_STEP, g_variant_get_int32(steps)) : 0);
}

GtkWidget *tokeru_grid_new_zoom_buttons(TokeruGrid *self)
{
    GtkWidget *buttons = tokeru_linked_new(
        tokeru_action_button_new("zoom-out-symbolic", _("Zoom Out"), "grid.zoom(-1)"),
        tokeru_action_button_new("zoom-fit-best-symbolic", _("Fit the Board"), "grid.zoom(0)"),
        tokeru_action_button_new("zoom-in-symbolic", _("Zoom In"), "grid.zoom(1)"), NULL);
    g_autoptr(GSimpleAction) zoom = g_simple_action_new("zoom", G_VARIANT_TYPE_INT32);
    g_signal_connect_object(zoom, "activate", G_CALLBACK(on_zoom), self, G_CONNECT_SWAPPED);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(zoom));
    gtk_widget_insert_action_group(buttons, "grid", G_ACTION_GROUP(actions));
    return buttons;
}

GtkWidget *tokeru_grid_new(const char *accessible_name, const TokeruGridDelegate *delegate,
                           void *owner)
{
    TokeruGrid *self =
        g_object_new(TOKERU_TYPE_GRID, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE,
                     "width-request", SMALLEST_SIZE, "height-request", SMALLEST_SIZE, NULL);
    self->delegate = delegate;
    self->owner = owner;
    tokeru_set_accessible_name(GTK_WIDGET(self), accessible_name);
    return GTK_WIDGET(self);
}

static void tokeru_grid_class_init(TokeruGridClass *class)
{
    GTK_DRAWING_AREA_CLASS(class)->resize = resize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GRID);
}

static void tokeru_grid_init(TokeruGrid *self)
{
    self->keyboard_leads = true;
    tokeru_grid_set_size(self, 1, 1, 0);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    tokeru_follow_style(GTK_WIDGET(self));
    g_signal_connect(self, "notify::has-focus", G_CALLBACK(on_focus_changed), NULL);

    tokeru_add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    tokeru_add_controller(self,
                          gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                          "scroll", G_CALLBACK(on_scroll));
    GtkEventController *motion = tokeru_add_controller(self, gtk_event_controller_motion_new(),
                                                       "motion", G_CALLBACK(on_motion));
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    GtkEventController *drag =
        tokeru_add_controller(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_press));
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
}

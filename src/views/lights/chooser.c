#include "views/lights/chooser.h"

#include "views/drawing.h"
#include "views/lights/keys.h"

#define COLUMNS 4
#define PICTURE_SIZE 40
#define DATA_KEY "tokeru-chooser"

typedef struct {
    void (*chosen)(void *owner, int value);
    void *owner;
    int count, selected;
} Chooser;

static void *data_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), DATA_KEY);
}

GtkWidget *tokeru_lights_chooser_new(const char *accessible_name,
                                     void (*chosen)(void *owner, int value), void *owner)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP,
                                   "column-homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(grid, "picture-chooser");
    tokeru_set_accessible_name(grid, accessible_name);
    g_object_set_data_full(G_OBJECT(grid), DATA_KEY,
                           g_memdup2(&(Chooser){chosen, owner}, sizeof(Chooser)), g_free);
    return grid;
}

void tokeru_lights_chooser_select(GtkWidget *chooser, int value)
{
    ((Chooser *)data_of(chooser))->selected = value;
    for (GtkWidget *button = gtk_widget_get_first_child(chooser); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                     ((TokeruLightsChoice *)data_of(button))->value == value);
}

/* The owner decides what is selected, since it may refuse the choice. */
static void on_clicked(GtkWidget *button, GtkWidget *grid)
{
    const Chooser *chooser = data_of(grid);
    chooser->chosen(chooser->owner, ((TokeruLightsChoice *)data_of(button))->value);
    tokeru_lights_chooser_select(grid, chooser->selected);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const TokeruLightsChoice *choice = data;
    TokeruPalette palette = tokeru_palette_of(GTK_WIDGET(area));
    for (int others = 0; others < 2; others++) {
        tokeru_lights_trace_map(cr, &choice->rules, choice->board, choice->button, others,
                                (TokeruGridPoint){width / 2.0, height / 2.0}, PICTURE_SIZE);
        tokeru_set_color(cr, others ? palette.text : palette.accent,
                         !others              ? 1
                         : choice->button < 0 ? 0.75
                                              : 0.18);
        cairo_fill(cr);
    }
}

static void free_choice(void *data)
{
    TokeruLightsChoice *choice = data;
    g_clear_pointer(&choice->rules.wiring, tokeru_lights_wiring_unref);
    tokeru_lights_grid_unref(choice->board);
    g_free(choice);
}

void tokeru_lights_chooser_add(GtkWidget *chooser, TokeruLightsChoice choice)
{
    TokeruLightsChoice *kept = g_memdup2(&choice, sizeof choice);
    GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE,
                                      "content-height", PICTURE_SIZE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw, kept, NULL);
    tokeru_follow_style(picture);
    GtkWidget *label = gtk_label_new(choice.label);
    gtk_widget_add_css_class(label, "caption");
    GtkWidget *content = tokeru_column_new(picture, label, NULL);
    gtk_box_set_spacing(GTK_BOX(content), 3);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE,
                                     "tooltip-text", choice.tooltip, NULL);
    tokeru_set_accessible_name(button, choice.label);
    g_object_set_data_full(G_OBJECT(button), DATA_KEY, kept, free_choice);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), chooser);
    int place = ((Chooser *)data_of(chooser))->count++;
    gtk_grid_attach(GTK_GRID(chooser), button, place % COLUMNS, place / COLUMNS, 1, 1);
}

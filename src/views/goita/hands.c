#include "views/goita/hands.h"

#include "formats/goita/pieces.h"
#include "views/drawing.h"
#include "views/goita/tile.h"
#include "views/widgets.h"

#include <math.h>

#define HANDS_PER_LINE 2
#define NUMBER_WIDTH 18
#define NUMBER_SIZE 11
#define LINE_GAP 2

struct _TokeruGoitaHands {
    GtkDrawingArea parent_instance;
    TokeruGoitaPattern pattern;
    int hands, tile_height;
};

G_DEFINE_FINAL_TYPE(TokeruGoitaHands, tokeru_goita_hands, GTK_TYPE_DRAWING_AREA)

static int tile_width(const TokeruGoitaHands *self)
{
    return (int)ceil(self->tile_height * TOKERU_GOITA_TILE_WIDTH);
}

static int hand_width(const TokeruGoitaHands *self)
{
    int tiles = tokeru_goita_hand_size(&self->pattern.hands[0]);
    return tiles * tile_width(self) + (self->hands > 1 ? NUMBER_WIDTH : 0);
}

/* A table of patterns shows thousands of tiles, so the window keeps a picture of each. */
static cairo_surface_t *find_picture(TokeruGoitaHands *self, TokeruGoitaKind kind)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GObject *window = G_OBJECT(gtk_widget_get_root(widget));
    int scale = gtk_widget_get_scale_factor(widget);
    g_autofree char *key = g_strdup_printf("goita-tile-%d-%d-%d", kind, self->tile_height, scale);
    cairo_surface_t *picture = g_object_get_data(window, key);
    if (picture)
        return picture;
    picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, tile_width(self) * scale,
                                         self->tile_height * scale);
    cairo_surface_set_device_scale(picture, scale, scale);
    cairo_t *cr = cairo_create(picture);
    tokeru_goita_draw_tile(widget, cr, kind, TOKERU_GOITA_FACE_UP, 0, 0, self->tile_height);
    cairo_destroy(cr);
    g_object_set_data_full(window, key, picture, (GDestroyNotify)cairo_surface_destroy);
    return picture;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    TokeruGoitaHands *self = TOKERU_GOITA_HANDS(area);
    for (int seat = 0; seat < self->hands; seat++) {
        int x = seat % HANDS_PER_LINE * hand_width(self);
        int y = seat / HANDS_PER_LINE * (self->tile_height + LINE_GAP);
        if (self->hands > 1) {
            x += NUMBER_WIDTH;
            tokeru_set_color(cr, tokeru_palette_of(GTK_WIDGET(self)).text, 0.7);
            tokeru_draw_text(GTK_WIDGET(self), cr, (char[]){(char)('1' + seat), '\0'}, x - 3,
                             y + self->tile_height / 2.0, NUMBER_SIZE, TOKERU_TEXT_ENDS);
        }
        uint8_t kinds[TOKERU_GOITA_LARGEST_HAND];
        int size = tokeru_goita_hand_spread(&self->pattern.hands[seat], kinds);
        for (int i = size - 1; i >= 0; i--, x += tile_width(self)) {
            cairo_set_source_surface(cr, find_picture(self, kinds[i]), x, y);
            cairo_rectangle(cr, x, y, tile_width(self), self->tile_height);
            cairo_fill(cr);
        }
    }
}

void tokeru_goita_hands_show(TokeruGoitaHands *self, const TokeruGoitaPattern *pattern, int hands)
{
    self->pattern = *pattern;
    self->hands = hands;
    int lines = (hands + HANDS_PER_LINE - 1) / HANDS_PER_LINE;
    g_object_set(self, "content-width", MIN(hands, HANDS_PER_LINE) * hand_width(self),
                 "content-height", lines * (self->tile_height + LINE_GAP) - LINE_GAP, NULL);
    g_autoptr(GString) name = g_string_new(NULL);
    for (int seat = 0; seat < hands; seat++) {
        g_string_append(name, seat > 0 ? " " : "");
        tokeru_goita_append_glyphs(name, &pattern->hands[seat]);
    }
    tokeru_set_accessible_name(GTK_WIDGET(self), name->str);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void tokeru_goita_hands_show_piece(TokeruGoitaHands *self, TokeruGoitaKind kind)
{
    TokeruGoitaPattern pattern = {0};
    pattern.hands[0].count[kind] = 1;
    tokeru_goita_hands_show(self, &pattern, 1);
}

GtkWidget *tokeru_goita_hands_new(int tile_height)
{
    TokeruGoitaHands *self =
        g_object_new(TOKERU_TYPE_GOITA_HANDS, "valign", GTK_ALIGN_CENTER, NULL);
    self->tile_height = tile_height;
    return GTK_WIDGET(self);
}

static void tokeru_goita_hands_class_init(TokeruGoitaHandsClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void tokeru_goita_hands_init(TokeruGoitaHands *self)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}

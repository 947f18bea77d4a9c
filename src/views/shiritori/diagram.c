#include "views/shiritori/diagram.h"

#include "views/drawing.h"
#include "views/shiritori/card.h"
#include "views/widgets.h"

#include <math.h>

#define MOST_ENLARGED_WORDS 24
#define MOST_ZOOM 1.6

/* In units of the text's size. */
#define ZOOMED_LINE 31.0
#define BEAD_SIZE 1.9
#define THREAD_LENGTH 0.55
#define CARD_PADDING 0.6
#define CARD_RADIUS 0.5
#define LONGEST_THREAD 3.2
#define LINE_GAP 1.0
#define WIDEST_CARD 15.0

#define THREAD_WIDTH 2.0F
#define CARD_SHADE 0.07

typedef struct {
    PangoLayout *card, *bead; /* the bead has the letter with which the card begins */
    int card_width, bead_width;
} Link;

struct _TokeruShiritoriDiagram {
    GtkWidget parent_instance;
    bool enlarges;
    TokeruShiritoriAnswer *answer;
    TokeruShiritoriCardStyle style;
    GArray *links; /* one more than there are words; the last has only its bead */
    double unit;
    int card_height;
};

G_DEFINE_FINAL_TYPE(TokeruShiritoriDiagram, tokeru_shiritori_diagram, GTK_TYPE_WIDGET)

static void clear_link(void *data)
{
    Link *link = data;
    g_clear_object(&link->card);
    g_clear_object(&link->bead);
}

static int scaled(const TokeruShiritoriDiagram *self, double size)
{
    return (int)(self->unit * size + 0.5);
}

static void add_link(TokeruShiritoriDiagram *self, const char *letter, PangoLayout *card)
{
    Link link = {card, gtk_widget_create_pango_layout(GTK_WIDGET(self), letter)};
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    pango_layout_set_attributes(link.bead, attributes);
    pango_layout_get_pixel_size(link.bead, &link.bead_width, NULL);
    link.bead_width = MAX(scaled(self, BEAD_SIZE), link.bead_width + scaled(self, CARD_PADDING));
    if (card) {
        int height = 0;
        pango_layout_get_pixel_size(card, &link.card_width, &height);
        if (link.card_width > scaled(self, WIDEST_CARD)) {
            link.card_width = scaled(self, WIDEST_CARD);
            pango_layout_set_width(card, link.card_width * PANGO_SCALE);
        }
        link.card_width += 2 * scaled(self, CARD_PADDING);
        self->card_height = MAX(self->card_height, height + scaled(self, CARD_PADDING));
    }
    g_array_append_val(self->links, link);
}

/* Links hold the theme's font and colours, so they are made anew when those change. */
static void ensure_links(TokeruShiritoriDiagram *self)
{
    if (self->links->len > 0 || !self->answer || self->answer->chain->length == 0)
        return;
    const TokeruShiritoriList *list = self->answer->lexicon->list;
    const TokeruShiritoriChain *chain = self->answer->chain;
    self->style.accent = tokeru_palette_of(GTK_WIDGET(self)).accent;
    self->unit = tokeru_text_size(GTK_WIDGET(self));
    self->card_height = scaled(self, BEAD_SIZE);
    for (guint32 i = 0; i < chain->length; i++)
        add_link(self, list->letters[list->words[chain->words[i]].head],
                 tokeru_shiritori_card_new(GTK_WIDGET(self), list, chain->words[i], &self->style));
    add_link(self, list->letters[list->words[chain->words[chain->length - 1]].tail], NULL);
}

static void forget_links(TokeruShiritoriDiagram *self)
{
    g_array_set_size(self->links, 0);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static const Link *link_at(const TokeruShiritoriDiagram *self, guint index)
{
    return &g_array_index(self->links, Link, index);
}

/* Of a word's card, and the bead after it. */
static int step_width(const TokeruShiritoriDiagram *self, guint word)
{
    return 2 * scaled(self, THREAD_LENGTH) + link_at(self, word)->card_width +
           link_at(self, word + 1)->bead_width;
}

/* The word after the last one on the line that starts with `first`. */
static guint end_of_line(const TokeruShiritoriDiagram *self, guint first, int width)
{
    int x = link_at(self, first)->bead_width + step_width(self, first);
    guint end = first + 1;
    while (end + 1 < self->links->len && (x += step_width(self, end)) <= width)
        end++;
    return end;
}

/* A short chain grows with the room that it has. */
static double zoom_for(const TokeruShiritoriDiagram *self, int width)
{
    if (!self->enlarges || self->links->len == 0 || self->links->len > MOST_ENLARGED_WORDS)
        return 1;
    return CLAMP(width / (self->unit * ZOOMED_LINE), 1, MOST_ZOOM);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int width, int *least,
                    int *natural, int *least_baseline, int *natural_baseline)
{
    TokeruShiritoriDiagram *self = TOKERU_SHIRITORI_DIAGRAM(widget);
    ensure_links(self);
    double zoom = orientation == GTK_ORIENTATION_VERTICAL ? zoom_for(self, width) : 1;
    *least = 0;
    for (guint word = 0; word + 1 < self->links->len;) {
        if (orientation == GTK_ORIENTATION_HORIZONTAL) {
            *least = MAX(*least, link_at(self, word)->bead_width + step_width(self, word));
            word++;
        } else {
            *least += self->card_height + (word ? scaled(self, LINE_GAP) : 0);
            word = end_of_line(self, word, width < 0 ? G_MAXINT : (int)(width / zoom));
        }
    }
    *natural = *least = (int)ceil(*least * zoom);
}

typedef struct {
    GtkSnapshot *snapshot;
    TokeruPalette palette;
    float x, middle;
    int thread; /* the length of each on this line */
} Pen;

typedef struct {
    GdkRGBA fill, edge, text;
    float radius;
} Look;

static void draw_box(Pen *pen, PangoLayout *layout, int width, int height, const Look *look)
{
    GskRoundedRect box;
    float top = floorf(pen->middle - (float)height / 2);
    gsk_rounded_rect_init_from_rect(&box, &GRAPHENE_RECT_INIT(pen->x, top, width, height),
                                    look->radius);
    gtk_snapshot_push_rounded_clip(pen->snapshot, &box);
    gtk_snapshot_append_color(pen->snapshot, &look->fill, &box.bounds);
    gtk_snapshot_pop(pen->snapshot);
    gtk_snapshot_append_border(pen->snapshot, &box, (float[]){1, 1, 1, 1},
                               (GdkRGBA[]){look->edge, look->edge, look->edge, look->edge});

    PangoRectangle text;
    pango_layout_get_pixel_extents(layout, NULL, &text);
    gtk_snapshot_save(pen->snapshot);
    gtk_snapshot_translate(
        pen->snapshot, &GRAPHENE_POINT_INIT(floorf(pen->x + (width - text.width) / 2.0F) - text.x,
                                            floorf(top + (height - text.height) / 2.0F)));
    gtk_snapshot_append_layout(pen->snapshot, layout, &look->text);
    gtk_snapshot_restore(pen->snapshot);
    pen->x += (float)width;
}

/* A bead that links two words is solid. One at an end, or repeated on a new line, is hollow. */
static void draw_bead(const TokeruShiritoriDiagram *self, Pen *pen, guint index, bool solid)
{
    const TokeruPalette *colors = &pen->palette;
    int size = scaled(self, BEAD_SIZE);
    Look look = solid ? (Look){colors->accent_fill, colors->accent_fill, colors->on_accent}
                      : (Look){{0}, colors->accent, colors->accent};
    look.radius = (float)size / 2;
    draw_box(pen, link_at(self, index)->bead, link_at(self, index)->bead_width, size, &look);
}

static void draw_thread(Pen *pen)
{
    float length = (float)pen->thread;
    gtk_snapshot_append_color(
        pen->snapshot, &pen->palette.accent_fill,
        &GRAPHENE_RECT_INIT(pen->x, floorf(pen->middle - THREAD_WIDTH / 2), length, THREAD_WIDTH));
    pen->x += length;
}

/* Threads stretch so that the line fills its width. The last line follows the one above. */
static int fit_thread(const TokeruShiritoriDiagram *self, guint first, guint end, int width,
                      int above)
{
    int spare = width - link_at(self, first)->bead_width;
    for (guint word = first; word < end; word++)
        spare -= step_width(self, word);
    int filling = scaled(self, THREAD_LENGTH) + spare / (2 * MAX((int)(end - first), 1));
    return MIN(filling, end + 1 == self->links->len ? above : scaled(self, LONGEST_THREAD));
}

static void draw_line(const TokeruShiritoriDiagram *self, Pen *pen, guint first, guint end)
{
    Look card = {pen->palette.text, pen->palette.text, pen->palette.text,
                 scaled(self, CARD_RADIUS)};
    card.fill.alpha = CARD_SHADE;
    card.edge.alpha = pen->palette.high_contrast ? 1 : CARD_SHADE;
    pen->x = 0;
    draw_bead(self, pen, first, false);
    for (guint word = first; word < end; word++) {
        draw_thread(pen);
        draw_box(pen, link_at(self, word)->card, link_at(self, word)->card_width, self->card_height,
                 &card);
        draw_thread(pen);
        draw_bead(self, pen, word + 1,
                  word + 2 < self->links->len || self->answer->question.goal.loop);
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *target)
{
    TokeruShiritoriDiagram *self = TOKERU_SHIRITORI_DIAGRAM(widget);
    Pen pen = {target, tokeru_palette_of(widget)};
    if (!gdk_rgba_equal(&pen.palette.accent, &self->style.accent))
        g_array_set_size(self->links, 0);
    ensure_links(self);
    double zoom = zoom_for(self, gtk_widget_get_width(widget));
    int width = (int)(gtk_widget_get_width(widget) / zoom);
    gtk_snapshot_scale(target, (float)zoom, (float)zoom);
    pen.middle = (float)self->card_height / 2;
    pen.thread = scaled(self, LONGEST_THREAD) / 2;
    for (guint first = 0, end = 0; first + 1 < self->links->len; first = end) {
        end = end_of_line(self, first, width);
        pen.thread = fit_thread(self, first, end, width, pen.thread);
        draw_line(self, &pen, first, end);
        pen.middle += (float)(self->card_height + scaled(self, LINE_GAP));
    }
}

void tokeru_shiritori_diagram_show(TokeruShiritoriDiagram *self,
                                   const TokeruShiritoriAnswer *answer,
                                   const TokeruShiritoriNameList *list)
{
    g_clear_pointer(&self->answer, tokeru_shiritori_answer_unref);
    g_clear_pointer(&self->style.prefixes, g_strfreev);
    g_clear_pointer(&self->style.suffixes, g_strfreev);
    if (answer) {
        self->answer = tokeru_shiritori_answer_ref(answer);
        self->style.prefixes = tokeru_shiritori_split_text(list->texts[TOKERU_SHIRITORI_PREFIXES]);
        self->style.suffixes = tokeru_shiritori_split_text(list->texts[TOKERU_SHIRITORI_SUFFIXES]);
    }
    g_autofree char *text = answer ? tokeru_shiritori_answer_text(answer) : g_strdup("");
    tokeru_set_accessible_name(GTK_WIDGET(self), text);
    forget_links(self);
}

GtkWidget *tokeru_shiritori_diagram_new(bool enlarges)
{
    TokeruShiritoriDiagram *self = g_object_new(TOKERU_TYPE_SHIRITORI_DIAGRAM, NULL);
    self->enlarges = enlarges;
    return GTK_WIDGET(self);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void system_setting_changed(GtkWidget *widget, GtkSystemSetting setting)
{
    GTK_WIDGET_CLASS(tokeru_shiritori_diagram_parent_class)
        ->system_setting_changed(widget, setting);
    forget_links(TOKERU_SHIRITORI_DIAGRAM(widget));
}

static void finalize(GObject *object)
{
    TokeruShiritoriDiagram *self = TOKERU_SHIRITORI_DIAGRAM(object);
    g_clear_pointer(&self->answer, tokeru_shiritori_answer_unref);
    g_strfreev(self->style.prefixes);
    g_strfreev(self->style.suffixes);
    g_array_unref(self->links);
    G_OBJECT_CLASS(tokeru_shiritori_diagram_parent_class)->finalize(object);
}

static void tokeru_shiritori_diagram_class_init(TokeruShiritoriDiagramClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->get_request_mode = get_request_mode;
    widget_class->measure = measure;
    widget_class->snapshot = snapshot;
    widget_class->system_setting_changed = system_setting_changed;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void tokeru_shiritori_diagram_init(TokeruShiritoriDiagram *self)
{
    self->links = g_array_new(FALSE, FALSE, sizeof(Link));
    g_array_set_clear_func(self->links, clear_link);
    tokeru_follow_style(GTK_WIDGET(self));
}

#include "views/shiritori/chain-painter.h"

#include "views/drawing.h"
#include "views/shiritori/card.h"

#include <math.h>

/* In units of the text's size. */
#define BEAD_HEIGHT 1.8
#define CARD_RADIUS 0.5
#define TEXT_MARGIN 0.25
#define NUMBER_SIZE 0.72
#define NUMBER_RISE 0.5
#define THREAD_WIDTH 0.13
#define RETURN_DISTANCE 0.95
#define ARROW_SIZE 0.35

#define CARD_SHADE 0.07
#define HOVER_SHADE 0.16
#define NUMBER_OPACITY 0.7
#define SMALLEST_TEXT_SHARE 0.6
#define LARGEST_PAPER_UNIT 20
#define SMALLEST_PAPER_UNIT 13

typedef struct {
    const TokeruShiritoriChainScene *scene;
    const TokeruShiritoriChainLayout *layout;
    cairo_t *cr;
    TokeruPalette palette;
    double unit, bead_width;
} Pen;

static const TokeruShiritoriWord *word_at(const Pen *pen, guint32 position)
{
    const TokeruShiritoriAnswer *answer = pen->scene->answer;
    return &answer->lexicon->list->words[answer->chain->words[position]];
}

/* A bead that links two words is solid. One at an end, or repeated on a new line, is hollow. */
static void draw_bead(const Pen *pen, guint32 letter, double x, double middle, bool solid)
{
    double height = BEAD_HEIGHT * pen->unit;
    tokeru_rounded_rectangle(pen->cr, x + 0.5, middle - height / 2, pen->bead_width - 1, height,
                             height);
    tokeru_set_color(pen->cr, solid ? pen->palette.accent_fill : pen->palette.background, 1);
    cairo_fill_preserve(pen->cr);
    tokeru_set_color(pen->cr, solid ? pen->palette.accent_fill : pen->palette.accent, 1);
    cairo_set_line_width(pen->cr, 1);
    cairo_stroke(pen->cr);
    tokeru_set_color(pen->cr, solid ? pen->palette.on_accent : pen->palette.accent, 1);
    tokeru_draw_text(pen->scene->widget, pen->cr,
                     pen->scene->answer->lexicon->list->letters[letter], x + pen->bead_width / 2,
                     middle, pen->unit, TOKERU_TEXT_BOLD);
}

/* A word that is too long is set smaller, then on more lines, and only then cut short. */
static PangoLayout *fit_text(const Pen *pen, guint32 word, double width, double height)
{
    const TokeruShiritoriLexicon *lexicon = pen->scene->answer->lexicon;
    PangoLayout *text = tokeru_shiritori_card_new(pen->scene->widget, lexicon, word, pen->unit,
                                                  &pen->palette.accent);
    int needed_width = 0, needed_height = 0;
    pango_layout_get_pixel_size(text, &needed_width, &needed_height);
    double share = fmin(width / needed_width, height / needed_height);
    if (share >= 1)
        return text;
    g_object_unref(text);
    text = tokeru_shiritori_card_new(pen->scene->widget, lexicon, word,
                                     floor(pen->unit * fmax(share, SMALLEST_TEXT_SHARE)),
                                     &pen->palette.accent);
    if (share < SMALLEST_TEXT_SHARE) {
        pango_layout_set_width(text, pango_units_from_double(width));
        pango_layout_set_height(text, pango_units_from_double(height));
        pango_layout_set_wrap(text, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_ellipsize(text, PANGO_ELLIPSIZE_MIDDLE);
    }
    return text;
}

static void draw_card_ground(const Pen *pen, guint32 position, const graphene_rect_t *card)
{
    cairo_t *cr = pen->cr;
    const TokeruShiritoriAnswer *answer = pen->scene->answer;
    bool focused = position == pen->scene->focused;
    bool guessed = answer->guessed > 0 &&
                   tokeru_shiritori_lexicon_source(
                       answer->lexicon, word_at(pen, position)->entry) == TOKERU_SHIRITORI_GUESSED;
    double shade = position == pen->scene->hovered ? HOVER_SHADE : CARD_SHADE;
    tokeru_rounded_rectangle(cr, card->origin.x + 0.5, card->origin.y + 0.5, card->size.width - 1,
                             card->size.height - 1, CARD_RADIUS * pen->unit);
    tokeru_set_color(cr, tokeru_mix_colors(pen->palette.background, pen->palette.text, shade), 1);
    cairo_fill_preserve(cr);
    if (focused || guessed)
        tokeru_set_color(cr, focused ? pen->palette.accent : pen->palette.warning, 1);
    else
        tokeru_set_color(cr, pen->palette.text, pen->palette.high_contrast ? 1 : HOVER_SHADE);
    cairo_set_line_width(cr, focused ? 2 : 1);
    cairo_set_dash(cr, (double[]){pen->unit / 3}, guessed, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_card(const Pen *pen, guint32 position, const graphene_rect_t *card)
{
    draw_card_ground(pen, position, card);
    g_autoptr(PangoLayout) text =
        fit_text(pen, pen->scene->answer->chain->words[position],
                 card->size.width - 2 * TEXT_MARGIN * pen->unit, card->size.height);
    PangoRectangle extents;
    pango_layout_get_pixel_extents(text, NULL, &extents);
    tokeru_set_color(pen->cr, pen->palette.text, 1);
    cairo_move_to(pen->cr,
                  card->origin.x + floor((card->size.width - extents.width) / 2.0) - extents.x,
                  card->origin.y + floor((card->size.height - extents.height) / 2.0));
    pango_cairo_show_layout(pen->cr, text);
    cairo_new_path(pen->cr);

    g_autofree char *number = g_strdup_printf("%u", position + 1);
    tokeru_set_color(pen->cr, pen->palette.text, NUMBER_OPACITY);
    tokeru_draw_text(pen->scene->widget, pen->cr, number, card->origin.x + TEXT_MARGIN * pen->unit,
                     card->origin.y - NUMBER_RISE * pen->unit, NUMBER_SIZE * pen->unit,
                     TOKERU_TEXT_STARTS);
}

static void take_thread(const Pen *pen)
{
    tokeru_set_color(pen->cr, pen->palette.accent_fill, 1);
    cairo_set_line_width(pen->cr, fmax(round(THREAD_WIDTH * pen->unit), 1));
}

/* Each line draws its own stretch of the thread that runs up the left margin. */
static void draw_return(const Pen *pen, guint32 line, double middle, double last_bead)
{
    cairo_t *cr = pen->cr;
    const TokeruShiritoriChainLayout *layout = pen->layout;
    double x = layout->left - round(RETURN_DISTANCE * pen->unit);
    double arrow = ARROW_SIZE * pen->unit;
    take_thread(pen);
    if (line + 1 == layout->lines) {
        double below = layout->line_height + round(RETURN_DISTANCE * pen->unit * 0.7);
        cairo_move_to(cr, last_bead + pen->bead_width / 2, middle);
        cairo_line_to(cr, last_bead + pen->bead_width / 2, below);
        cairo_line_to(cr, x, below);
    } else {
        cairo_move_to(cr, x, layout->line_height);
    }
    cairo_line_to(cr, x, line == 0 ? middle : 0);
    if (line == 0) {
        cairo_line_to(cr, layout->left, middle);
        cairo_move_to(cr, layout->left - arrow, middle - arrow);
        cairo_line_to(cr, layout->left, middle);
        cairo_line_to(cr, layout->left - arrow, middle + arrow);
    }
    cairo_stroke(cr);
}

/* With its top at 0: Cairo's coordinates end long before a long chain does. */
static void draw_line(const Pen *pen, guint32 line)
{
    const TokeruShiritoriChainLayout *layout = pen->layout;
    guint32 first = line * layout->columns;
    guint32 count = MIN(layout->columns, layout->shape.length - first);
    graphene_rect_t card = tokeru_shiritori_chain_locate_card(layout, 0);
    double middle = card.origin.y + floor(card.size.height / 2.0);
    double last_bead = layout->left + count * layout->step;
    if (layout->shape.loop)
        draw_return(pen, line, middle, last_bead);
    take_thread(pen);
    cairo_move_to(pen->cr, layout->left + pen->bead_width / 2, middle);
    cairo_line_to(pen->cr, last_bead + pen->bead_width / 2, middle);
    cairo_stroke(pen->cr);

    draw_bead(pen, word_at(pen, first)->head, layout->left, middle, false);
    for (guint32 i = 0; i < count; i++) {
        card = tokeru_shiritori_chain_locate_card(layout, i);
        draw_card(pen, first + i, &card);
        draw_bead(pen, word_at(pen, first + i)->tail, layout->left + (i + 1) * layout->step, middle,
                  layout->shape.loop || first + i + 1 < layout->shape.length);
    }
}

void tokeru_shiritori_chain_paint(const TokeruShiritoriChainScene *scene, cairo_t *cr,
                                  guint32 first, double height)
{
    const TokeruShiritoriChainLayout *layout = &scene->layout;
    Pen pen = {scene,        layout,
               cr,           tokeru_palette_of(scene->widget),
               layout->unit, layout->shape.bead_width * layout->unit};
    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint32 line = first;
         line < layout->lines && (line - first) * layout->line_height < height; line++) {
        draw_line(&pen, line);
        cairo_translate(cr, 0, layout->line_height);
    }
    cairo_restore(cr);
}

static double measure_foot(const TokeruShiritoriChainLayout *layout)
{
    return layout->height - layout->lines * layout->line_height;
}

static guint32 count_pages(const TokeruShiritoriChainLayout *layout)
{
    guint32 most = (guint32)((TOKERU_PAPER_HEIGHT - measure_foot(layout)) / layout->line_height);
    return (layout->lines + most - 1) / most;
}

/* Shared out evenly, so that an image of all pages has no large blank. */
static guint32 lines_on_a_page(const TokeruShiritoriChainLayout *layout)
{
    return (layout->lines + count_pages(layout) - 1) / count_pages(layout);
}

static void paint_page(const void *data, cairo_t *cr, int page)
{
    const TokeruShiritoriChainScene *scene = data;
    guint32 lines = lines_on_a_page(&scene->layout);
    tokeru_shiritori_chain_paint(scene, cr, page * lines, lines * scene->layout.line_height);
}

static void free_scene(void *data)
{
    TokeruShiritoriChainScene *scene = data;
    tokeru_shiritori_answer_unref((TokeruShiritoriAnswer *)scene->answer);
    g_free(scene);
}

TokeruPicture *tokeru_shiritori_chain_create_picture(const TokeruShiritoriAnswer *answer,
                                                     double width)
{
    if (!answer || answer->chain->length == 0)
        return NULL;
    TokeruShiritoriChainShape shape = tokeru_shiritori_chain_measure(NULL, answer);
    TokeruShiritoriChainScene scene = {NULL, tokeru_shiritori_answer_ref(answer), .hovered = -1,
                                       .focused = -1};
    /* As large as leaves it no taller than wide, which suits a post. */
    int unit = LARGEST_PAPER_UNIT;
    do
        scene.layout = tokeru_shiritori_chain_lay_out(shape, unit, width);
    while (scene.layout.height > width * 2 / 3 && --unit >= SMALLEST_PAPER_UNIT);
    double height =
        lines_on_a_page(&scene.layout) * scene.layout.line_height + measure_foot(&scene.layout);
    return tokeru_picture_new(width, height, (int)count_pages(&scene.layout), paint_page,
                              g_memdup2(&scene, sizeof scene), free_scene);
}

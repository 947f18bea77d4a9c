#include "views/shiritori/chain-layout.h"

#include "views/drawing.h"
#include "views/shiritori/card.h"

#include <math.h>

/* In units of the text's size. */
#define BEAD_SIZE 1.8
#define TWO_LETTER_BEAD 2.7
#define SHORTEST_THREAD 0.35
#define LONGEST_THREAD 1.4
#define CARD_PADDING 0.55
#define NARROWEST_CARD 3.0
#define WIDEST_CARD 17.0
#define ONE_LINE 2.1
#define TWO_LINES 3.1
#define LINE_GAP 1.25 /* above each card, where its number is */
#define LOOP_MARGIN 1.3

#define SAMPLE_SIZE 1000
#define USUAL_SHARE 0.9
#define MOST_ABOVE_USUAL 1.35
#define MEASURING_SIZE 16.0

typedef struct {
    double width;
    guint32 word;
} Estimate;

static int compare_estimates(const void *first, const void *second)
{
    double a = ((const Estimate *)first)->width, b = ((const Estimate *)second)->width;
    return (a > b) - (a < b);
}

/* A few words that are far longer than the rest are set smaller instead of widening every card. */
static guint32 find_widest_usual_word(GArray *estimates)
{
    g_array_sort(estimates, compare_estimates);
    const Estimate *sorted = (Estimate *)estimates->data;
    guint index = (guint)(estimates->len * USUAL_SHARE);
    double limit = sorted[index].width * MOST_ABOVE_USUAL;
    while (index + 1 < estimates->len && sorted[index + 1].width <= limit)
        index++;
    return sorted[index].word;
}

TokeruShiritoriChainShape tokeru_shiritori_chain_measure(GtkWidget *widget,
                                                         const TokeruShiritoriAnswer *answer)
{
    const TokeruShiritoriChain *chain = answer->chain;
    const TokeruShiritoriList *list = answer->lexicon->list;
    TokeruShiritoriChainShape shape = {chain->length, answer->question.goal.loop, 0, ONE_LINE,
                                       BEAD_SIZE};
    g_autoptr(GArray) estimates = g_array_new(FALSE, FALSE, sizeof(Estimate));
    for (guint32 i = 0; i < chain->length; i += 1 + chain->length / SAMPLE_SIZE) {
        const TokeruShiritoriWord *word = &list->words[chain->words[i]];
        Estimate estimate = {tokeru_shiritori_card_estimate_width(word), chain->words[i]};
        g_array_append_val(estimates, estimate);
        if (!g_str_equal(word->name, word->reading))
            shape.card_height = TWO_LINES;
        if (g_utf8_strlen(list->letters[word->head], -1) > 1 ||
            g_utf8_strlen(list->letters[word->tail], -1) > 1)
            shape.bead_width = TWO_LETTER_BEAD;
    }
    g_autoptr(PangoLayout) card = tokeru_shiritori_card_new(
        widget, answer->lexicon, find_widest_usual_word(estimates), MEASURING_SIZE, &(GdkRGBA){0});
    int width = 0;
    pango_layout_get_pixel_size(card, &width, NULL);
    shape.card_width =
        CLAMP(width / MEASURING_SIZE + 2 * CARD_PADDING, NARROWEST_CARD, WIDEST_CARD);
    return shape;
}

TokeruShiritoriChainLayout tokeru_shiritori_chain_lay_out(TokeruShiritoriChainShape shape,
                                                          double unit, double width)
{
    TokeruShiritoriChainLayout layout = {shape, unit};
    double margin = shape.loop ? LOOP_MARGIN * unit : 0;
    double room = width - margin - shape.bead_width * unit;
    double bare_step = (shape.bead_width + shape.card_width) * unit;
    double tight_step = bare_step + 2 * SHORTEST_THREAD * unit;
    layout.columns = (guint32)CLAMP(floor(room / tight_step), 1, shape.length);
    layout.lines = (shape.length + layout.columns - 1) / layout.columns;
    /* The fewest columns that need no more lines, so that the last line is not left nearly empty.
     */
    layout.columns = (shape.length + layout.lines - 1) / layout.lines;
    layout.step =
        floor(CLAMP(room / layout.columns, tight_step, bare_step + 2 * LONGEST_THREAD * unit));
    layout.line_height = round((shape.card_height + LINE_GAP) * unit);
    layout.width = margin + shape.bead_width * unit + layout.columns * layout.step;
    layout.left = round(margin + fmax(width - layout.width, 0) / 2);
    layout.height = layout.lines * layout.line_height + (shape.loop ? margin : unit / 2);
    return layout;
}

graphene_rect_t tokeru_shiritori_chain_locate_card(const TokeruShiritoriChainLayout *layout,
                                                   guint32 position)
{
    guint32 line = position / layout->columns;
    double width = round(layout->shape.card_width * layout->unit);
    double height = round(layout->shape.card_height * layout->unit);
    double x = layout->left + position % layout->columns * layout->step +
               round((layout->shape.bead_width * layout->unit + layout->step - width) / 2);
    return GRAPHENE_RECT_INIT(x, (line + 1) * layout->line_height - height, width, height);
}

int64_t tokeru_shiritori_chain_find_card(const TokeruShiritoriChainLayout *layout, double x,
                                         double y)
{
    double column =
        floor((x - layout->left - layout->shape.bead_width * layout->unit) / layout->step);
    double position = floor(y / layout->line_height) * layout->columns + column;
    if (y < 0 || column < 0 || column >= layout->columns || position >= layout->shape.length)
        return -1;
    graphene_rect_t card = tokeru_shiritori_chain_locate_card(layout, (guint32)position);
    return graphene_rect_contains_point(&card, &GRAPHENE_POINT_INIT(x, y)) ? (int64_t)position : -1;
}

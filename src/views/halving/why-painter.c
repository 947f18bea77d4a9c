#include "views/halving/why-painter.h"

#include "formats/number.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_OTHERS 20

/* A column with a number this large has only marks, unless it is the first. */
#define SMALLEST_UNWRITTEN 1000000

#define MOST_ROWS (TOKERU_HALVING_MOST_EXPLAINED + MOST_OTHERS)

typedef struct {
    const TokeruHalvingPen *pen;
    const TokeruHalvingProof *proof;
    uint64_t values[MOST_ROWS];
    int forcing_count, count;
    int levels;
    double ends[TOKERU_HALVING_MOST_MOVES]; /* of the columns */
    bool written[TOKERU_HALVING_MOST_MOVES];
    double width;
    int row;
} Sheet;

static void choose_numbers(Sheet *sheet)
{
    const TokeruHalvingProof *proof = sheet->proof;
    const GArray *places = proof->forcing->places;
    sheet->forcing_count = sheet->count = MIN((int)places->len, TOKERU_HALVING_MOST_EXPLAINED);
    memcpy(sheet->values, proof->forcing->values->data, sheet->count * sizeof *sheet->values);
    for (guint i = 0, next = 0;
         i < proof->numbers.count && sheet->count < sheet->forcing_count + MOST_OTHERS; i++) {
        if (next < places->len && g_array_index(places, guint, next) == i)
            next++;
        else
            sheet->values[sheet->count++] = proof->numbers.values[i];
    }
}

static void plan_columns(Sheet *sheet)
{
    uint64_t largest = 0;
    for (int i = 0; i < sheet->count; i++)
        largest = MAX(largest, sheet->values[i]);
    double x = sheet->pen->size / 2;
    for (int level = 0; level < sheet->levels; level++, largest /= sheet->proof->rules.divisor) {
        sheet->written[level] = level == 0 || largest < SMALLEST_UNWRITTEN;
        x += tokeru_halving_pen_measure_number(sheet->pen,
                                               sheet->written[level] ? MAX(largest, 10) : 10);
        sheet->ends[level] = x;
    }
    sheet->width = x + sheet->pen->size / 2;
}

static bool removes_at(const Sheet *sheet, int level)
{
    int last = tokeru_halving_count_halvings(sheet->proof->best);
    return level == last || (level < last && sheet->proof->best.early_removals >> level & 1);
}

static void write_caption(Sheet *sheet, const char *text)
{
    const TokeruHalvingPen *pen = sheet->pen;
    tokeru_halving_pen_shade(pen, (cairo_rectangle_t){0, sheet->row, G_MAXINT16, 1}, true);
    tokeru_halving_pen_write(pen, text, pen->size, sheet->row++, TOKERU_TEXT_STARTS, 0.75);
    sheet->width = fmax(sheet->width, tokeru_halving_pen_measure(pen, text) + pen->size);
}

static void shade_removals(const Sheet *sheet)
{
    for (int level = 0; level < sheet->levels; level++) {
        double left = level > 0 ? sheet->ends[level - 1] : sheet->pen->size / 2;
        if (removes_at(sheet, level))
            tokeru_halving_pen_shade(
                sheet->pen, (cairo_rectangle_t){left, sheet->row, sheet->ends[level] - left, 1},
                false);
    }
}

static void write_number(Sheet *sheet, uint64_t value)
{
    TokeruHalvingRules rules = sheet->proof->rules;
    bool gone = false;
    shade_removals(sheet);
    for (int level = 0; sheet->pen->cr && level < sheet->levels; level++, value /= rules.divisor) {
        TokeruHalvingLook look = gone ? TOKERU_HALVING_FAINT : TOKERU_HALVING_PLAIN;
        if (value % rules.modulus == 0)
            look = !gone && removes_at(sheet, level) ? TOKERU_HALVING_REMOVED
                                                     : TOKERU_HALVING_REMOVABLE;
        gone |= look == TOKERU_HALVING_REMOVED;
        g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, value);
        const char *sign = value % rules.modulus ? "·" : "✓";
        tokeru_halving_pen_mark(sheet->pen, sheet->written[level] ? text : sign, sheet->ends[level],
                                sheet->row, look);
    }
    sheet->row++;
}

/* `counts` has one for each column, and a negative one where there is none. */
static void write_counts(Sheet *sheet, const char *caption, const int *counts)
{
    write_caption(sheet, caption);
    shade_removals(sheet);
    for (int level = 0; level < sheet->levels; level++) {
        g_autofree char *text =
            counts[level] < 0 ? g_strdup("–") : g_strdup_printf("%d", counts[level]);
        tokeru_halving_pen_write(sheet->pen, text, sheet->ends[level] - 0.7 * sheet->pen->size,
                                 sheet->row, TOKERU_TEXT_ENDS | TOKERU_TEXT_BOLD,
                                 counts[level] < 0 ? 0.5 : 1);
    }
    sheet->row++;
}

static void write_costs(Sheet *sheet)
{
    int removals[TOKERU_HALVING_MOST_MOVES], moves[TOKERU_HALVING_MOST_MOVES];
    for (int level = 0; level < sheet->levels; level++) {
        int count = sheet->proof->forcing->removals[level];
        removals[level] = count ? count : -1;
        moves[level] = count ? level + count : -1;
    }
    write_counts(sheet, _("Removals they need, if halving stops here"), removals);
    write_counts(sheet, _("Moves in all"), moves);
}

graphene_size_t tokeru_halving_paint_proof(const TokeruHalvingPen *pen,
                                           const TokeruHalvingProof *proof)
{
    Sheet sheet = {pen, proof, .levels = proof->best.moves, .row = 1};
    choose_numbers(&sheet);
    plan_columns(&sheet);
    sheet.width = fmax(sheet.width, tokeru_halving_pen_write_legend(pen, proof->rules.modulus));
    int halvings[TOKERU_HALVING_MOST_MOVES];
    for (int level = 0; level < sheet.levels; level++)
        halvings[level] = level;
    write_counts(&sheet, _("Halvings (shaded where the best play removes)"), halvings);
    write_caption(&sheet, _("The numbers that force the count"));
    for (int i = 0; i < sheet.forcing_count; i++)
        write_number(&sheet, sheet.values[i]);
    if (proof->forcing->tabulated)
        write_costs(&sheet);
    if (sheet.count > sheet.forcing_count)
        write_caption(&sheet, _("The others, which go along the way"));
    for (int i = sheet.forcing_count; i < sheet.count; i++)
        write_number(&sheet, sheet.values[i]);
    if (proof->numbers.count > (gsize)sheet.count) {
        g_autofree char *more =
            tokeru_format_plural("%s more number is not shown", "%s more numbers are not shown",
                                 proof->numbers.count - sheet.count);
        write_caption(&sheet, more);
    }
    return (graphene_size_t){(float)sheet.width, (float)(sheet.row * pen->row_height)};
}

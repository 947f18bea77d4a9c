#include "formats/gomoku/diagram-line.h"

#define FEWEST_POINTS_OF_A_BAD_ROW 3
#define TABLE_SIZE 0x10000 /* no symbol lies past it */

typedef enum {
    STRANGER,
    BLACK,
    WHITE,
    DOT,
    DASH,
    FIELD_END,
    BAR,
    SEPARATOR,
    SYMBOL_COUNT,
} Symbol;

static void *make_table(void *unused)
{
    static const char *const members[SYMBOL_COUNT] = {
        [BLACK] = "Xx●×✕✖⚫",
        [WHITE] = "Oo○◯〇⚪",
        [DOT] = ".・･·□",
        [DASH] = "-+_ー┌┬┐├┼┤└┴┘┏┯┓┠┨┗┷┛╋",
        [FIELD_END] = ",;\t",
        [BAR] = "|│",
        [SEPARATOR] = " /:()[]\"'=、─━\uFE0F",
    };
    static guint8 table[TABLE_SIZE];
    for (Symbol symbol = BLACK; symbol < SYMBOL_COUNT; symbol++)
        for (const char *at = members[symbol]; *at; at = g_utf8_next_char(at))
            table[g_utf8_get_char(at)] = symbol;
    return table;
}

/* A search of the lists for each character would be most of the time of reading. */
static Symbol classify(gunichar character)
{
    static GOnce once = G_ONCE_INIT;
    const guint8 *table = g_once(&once, make_table, NULL);
    return character < TABLE_SIZE ? table[character] : STRANGER;
}

static const char *skip(const char *at, const char *end, const char *members)
{
    while (at < end && strchr(members, *at))
        at++;
    return at;
}

static const char *skip_back(const char *start, const char *end, const char *members)
{
    while (end > start && strchr(members, end[-1]))
        end--;
    return end;
}

/* Rows may be numbered at either end, or lettered from A. */
static void strip_labels(TokeruGomokuLineReader *reader, const char **start, const char **end)
{
    const char *label = skip(*start, *end, " |\""), *after = skip(label, *end, "0123456789");
    char letter = label + 1 < *end && strchr(" \t,;:|", label[1]) ? g_ascii_tolower(*label) : '\0';
    bool lettered = letter == 'a' || (reader->row_letter && letter == reader->row_letter + 1);
    if (lettered)
        reader->row_letter = letter;
    else if (label < *end)
        reader->row_letter = '\0';
    after += lettered;
    if (after > label)
        *start = after + (after < *end && classify((guchar)*after) == FIELD_END);

    const char *last = skip_back(*start, *end, " |"),
               *before = skip_back(*start, last, "0123456789");
    if (before < last)
        *end = before - (before > *start && classify((guchar)before[-1]) == FIELD_END);
}

static void strip_frame(const TokeruGomokuLineReader *reader, const char **start, const char **end,
                        TokeruGomokuLine *line)
{
    const char *first = skip(*start, *end, " "), *after = skip_back(first, *end, " ");
    if (first == after)
        return;
    const char *last = g_utf8_prev_char(after);
    line->bar_before = classify(g_utf8_get_char(first)) == BAR;
    line->bar_after = last > first && classify(g_utf8_get_char(last)) == BAR;
    if (line->bar_before && reader->framed_left)
        *start = g_utf8_next_char(first);
    if (line->bar_after && reader->framed_right)
        *end = last;
}

static void end_group(TokeruGomokuLine *line, int *group)
{
    if (*group == 0)
        return;
    line->shortest_group = line->groups++ ? MIN(line->shortest_group, *group) : *group;
    *group = 0;
}

static void add_point(TokeruGomokuLineReader *reader, TokeruGomokuLine *line, Symbol symbol)
{
    guint8 stone = symbol == BLACK   ? TOKERU_GOMOKU_BLACK
                   : symbol == WHITE ? TOKERU_GOMOKU_WHITE
                                     : TOKERU_GOMOKU_EMPTY;
    g_byte_array_append(reader->stones, &stone, 1);
    line->width++;
    line->dots += symbol == DOT;
    line->dashes += symbol == DASH;
}

static void add_blank_field(TokeruGomokuLineReader *reader, TokeruGomokuLine *line)
{
    add_point(reader, line, DASH);
    end_group(line, &(int){1});
}

static void read_symbols(TokeruGomokuLineReader *reader, const char *start, const char *end,
                         TokeruGomokuLine *line)
{
    int group = 0, field_start = -1;
    for (const char *at = start; at < end; at = g_utf8_next_char(at)) {
        Symbol symbol = classify(g_utf8_get_char(at));
        if (symbol >= BLACK && symbol <= DASH) {
            add_point(reader, line, symbol);
            group++;
            continue;
        }
        end_group(line, &group);
        if (symbol == STRANGER && line->strangers++ == 0) {
            line->stranger = at;
            line->lead = line->width - line->dashes;
        }
        if ((symbol == FIELD_END || symbol == BAR) && reader->blank_fields) {
            if (line->width == MAX(field_start, 0))
                add_blank_field(reader, line);
            field_start = line->width;
        }
    }
    end_group(line, &group);
    if (line->width == field_start)
        add_blank_field(reader, line);
}

static TokeruGomokuLineKind judge_kind(const TokeruGomokuLine *line)
{
    int sure = line->width - line->dashes;
    if (line->strangers > 0)
        return line->lead > FEWEST_POINTS_OF_A_BAD_ROW ||
                       (sure >= FEWEST_POINTS_OF_A_BAD_ROW && 2 * sure >= 3 * line->strangers)
                   ? TOKERU_GOMOKU_LINE_BAD_ROW
                   : TOKERU_GOMOKU_LINE_TEXT;
    if (line->width == 0)
        return TOKERU_GOMOKU_LINE_BLANK;
    return sure > 0 ? TOKERU_GOMOKU_LINE_ROW : TOKERU_GOMOKU_LINE_DASHES;
}

TokeruGomokuLine tokeru_gomoku_line_read(TokeruGomokuLineReader *reader, const char *start,
                                         gsize length)
{
    const char *from = start, *to = start + length;
    strip_labels(reader, &from, &to);
    TokeruGomokuLine line = {0};
    const char *inside = from, *inside_end = to;
    strip_frame(reader, &inside, &inside_end, &line);
    read_symbols(reader, inside, inside_end, &line);
    line.kind = judge_kind(&line);

    /* Numbers alone, "15x15" or a comment. */
    bool numbers = line.kind == TOKERU_GOMOKU_LINE_BLANK && (gsize)(to - from) < length;
    bool size = line.width == 1 && from > start && to < start + length;
    if (numbers || size || (length > 0 && *start == '#'))
        line.kind = TOKERU_GOMOKU_LINE_TEXT;
    if (numbers) {
        line.strangers = (int)length;
        line.stranger = start;
    }
    return line;
}

#include "formats/lights/flip.h"

#include "formats/error.h"
#include "formats/number.h"
#include "formats/text/text.h"

#include <glib/gi18n-lib.h>

#define DIGITS "0123456789"
#define BLANKS " \t\n\""
#define LINK_MARK "flip.html#"

/* Flip's seeds have 15 digits. A short "1#01" is a row of a board. */
#define SHORTEST_BARE_SEED 12

typedef struct {
    int width, height;
    bool has_letters;
    const char *rest; /* from the ':' or '#' */
} Head;

static bool read_head(const char *text, Head *head)
{
    text += strspn(text, " \t\"");
    const char *link = g_strstr_len(text, strcspn(text, "\n"), LINK_MARK);
    const char *start = link ? link + strlen(LINK_MARK) : text;
    if (!g_ascii_isdigit(*start))
        return false;
    const char *at = start;
    head->width = head->height = tokeru_take_number(&at);
    if (g_ascii_tolower(at[0]) == 'x' && g_ascii_isdigit(at[1])) {
        at++;
        head->height = tokeru_take_number(&at);
    }
    head->rest = at + (g_ascii_tolower(*at) == 'c' || g_ascii_tolower(*at) == 'r');
    head->has_letters = head->rest > start + strspn(start, DIGITS);
    return true;
}

static bool is_seed(const Head *head)
{
    if (g_str_has_prefix(head->rest, "%23"))
        return true;
    if (*head->rest != '#')
        return false;
    const char *seed = head->rest + 1;
    return head->has_letters || (head->width > 1 && strspn(seed, DIGITS) >= SHORTEST_BARE_SEED);
}

bool tokeru_lights_flip_begins(const char *text)
{
    Head head;
    if (!read_head(text, &head))
        return false;
    return is_seed(&head) || (*head.rest == ':' && g_ascii_isxdigit(head.rest[1]));
}

/* The hexadecimal digits at `*at`, which may have been wrapped over several lines. */
static GString *take_digits(const char **at)
{
    GString *digits = g_string_new(NULL);
    for (; **at; (*at)++) {
        if (g_ascii_isxdigit(**at))
            g_string_append_c(digits, **at);
        else if (digits->len == 0 || !strchr(BLANKS, **at))
            break;
    }
    return digits;
}

static bool bit_at(const GString *digits, int index)
{
    return g_ascii_xdigit_value(digits->str[index / 4]) >> (3 - index % 4) & 1;
}

/* NULL for the classic one. */
static TokeruLightsWiring *wiring_of(const Head *head, const GString *matrix)
{
    int cells = head->width * head->height;
    g_autoptr(TokeruLightsWiring) wiring = tokeru_lights_wiring_new(cells);
    g_autoptr(TokeruLightsWiring) classic =
        tokeru_lights_rules_to_wiring(&TOKERU_LIGHTS_CLASSIC_RULES, head->width, head->height);
    bool is_classic = true;
    for (int button = 0; button < cells; button++) {
        for (int cell = 0; cell < cells; cell++) {
            bool wired = bit_at(matrix, button * cells + cell);
            tokeru_lights_wiring_set(wiring, button, cell, wired);
            is_classic = is_classic && wired == tokeru_lights_wiring_get(classic, button, cell);
        }
    }
    return is_classic ? NULL : g_steal_pointer(&wiring);
}

bool tokeru_lights_flip_read(const char *text, gsize line, TokeruLightsGrid **grid,
                             TokeruLightsWiring **wiring, GError **error)
{
    const int most = TOKERU_LIGHTS_MOST_WIRED_CELLS;
    Head head = {.rest = text};
    read_head(text, &head);
    if (is_seed(&head))
        return tokeru_fail_at_line(
            error, TOKERU_ERROR_INVALID, line,
            _("This is a random seed, which only Flip can turn into a board. Copy the game ID instead, from Game ▸ Specific: it has a colon after the size."));
    if (MIN(head.width, head.height) == 0 || MAX(head.width, head.height) > most ||
        head.width * head.height > most)
        return tokeru_fail_at_line(error, TOKERU_ERROR_LIMIT, line,
                                   _("A Flip game must have from 1 to %d cells."), most);

    const char *at = head.rest + 1;
    g_autoptr(GString) matrix = take_digits(&at);
    if (*at == ',')
        at += 1 + strspn(at + 1, BLANKS);
    g_autoptr(GString) lights = take_digits(&at);
    if (*at) {
        g_autofree char *excerpt = tokeru_excerpt(at, -1);
        return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID,
                                   line + tokeru_text_line_at(text, at - text) - 1,
                                   _("“%s” does not belong in a Flip game ID."), excerpt);
    }
    gsize cells = head.width * head.height;
    gsize matrix_length = (cells * cells + 3) / 4, lights_length = (cells + 3) / 4;
    if (matrix->len != matrix_length || lights->len != lights_length)
        return tokeru_fail_at_line(
            error, TOKERU_ERROR_INVALID, line,
            _("A Flip game ID of this size has %d digits before the comma and %d after it, but this one has %d and %d. Copy the whole ID."),
            (int)matrix_length, (int)lights_length, (int)matrix->len, (int)lights->len);
    *grid = tokeru_lights_grid_new(head.width, head.height);
    for (int i = 0; i < (*grid)->size; i++)
        (*grid)->cells[i] = bit_at(lights, i);
    *wiring = wiring_of(&head, matrix);
    return true;
}

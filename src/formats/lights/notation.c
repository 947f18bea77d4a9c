#include "formats/lights/notation.h"

#include "formats/error.h"
#include "formats/number.h"
#include "formats/text/text.h"

#include <glib/gi18n-lib.h>

#define BLANKS " \t\r\n"

static char *fold(const char *text)
{
    char *folded = g_utf8_make_valid(text, -1);
    tokeru_text_fold_width(folded);
    return g_strstrip(folded);
}

/* tokeru_take_number(), with the blanks round the number. */
static int take_number(const char **at)
{
    *at += strspn(*at, BLANKS);
    int number = tokeru_take_number(at);
    *at += strspn(*at, BLANKS);
    return number;
}

bool tokeru_lights_size_read(const char *text, int *width, int *height, GError **error)
{
    g_autofree char *folded = fold(text);
    const char *at = folded;
    int across = take_number(&at), down = across;
    if (*at && g_utf8_strchr("xX×", -1, g_utf8_get_char(at))) {
        at = g_utf8_next_char(at);
        down = take_number(&at);
    }
    if (*at || MIN(across, down) <= 0) {
        g_autofree char *excerpt = tokeru_excerpt(text, -1);
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("“%s” is not a size. Write the width and the height, such as 7x5."),
                           excerpt);
    }
    if (MAX(across, down) > TOKERU_LIGHTS_LONGEST_SIDE)
        return tokeru_fail(error, TOKERU_ERROR_LIMIT,
                           _("A board can have at most %d rows and %d columns."),
                           TOKERU_LIGHTS_LONGEST_SIDE, TOKERU_LIGHTS_LONGEST_SIDE);
    *width = across;
    *height = down;
    return true;
}

/* The cells that are not holes. */
typedef struct {
    int count;
    int cells[TOKERU_LIGHTS_MOST_WIRED_CELLS];
} Lights;

static void find_lights(const TokeruLightsGrid *shape, Lights *lights)
{
    lights->count = 0;
    for (int cell = 0; cell < shape->size; cell++)
        if (shape->cells[cell] != TOKERU_LIGHTS_HOLE)
            lights->cells[lights->count++] = cell;
}

/* Reads up to the next ';' or the end. */
static bool read_button(const char **at, int button, const Lights *lights,
                        TokeruLightsWiring *wiring, GError **error)
{
    while (*at += strspn(*at, BLANKS ","), **at && **at != ';') {
        const char *start = *at;
        int number = take_number(at);
        if (number < 0 || number >= lights->count) {
            g_autofree char *excerpt = tokeru_excerpt(start, strcspn(start, BLANKS ",;"));
            return tokeru_fail(
                error, TOKERU_ERROR_INVALID,
                _("The wiring of button %d names “%s”, but the cells are numbered from 0 to %d."),
                button, excerpt, lights->count - 1);
        }
        if (tokeru_lights_wiring_get(wiring, lights->cells[button], lights->cells[number]))
            return tokeru_fail(error, TOKERU_ERROR_INVALID,
                               _("The wiring of button %d names cell %d twice."), button, number);
        tokeru_lights_wiring_set(wiring, lights->cells[button], lights->cells[number], true);
    }
    return true;
}

static bool check_button_count(const char *text, int lights, GError **error)
{
    gsize buttons = 1;
    for (const char *at = text; *at; at++)
        buttons += *at == ';';
    if (buttons == (gsize)lights + 1 && g_str_has_suffix(text, ";"))
        buttons--;
    if (buttons == (gsize)lights)
        return true;
    return tokeru_fail(
        error, TOKERU_ERROR_INVALID,
        _("The wiring needs one list for each light, with “;” between the lists. Lights: %d. Lists: %d."),
        lights, (int)buttons);
}

bool tokeru_lights_wiring_check_size(const TokeruLightsGrid *shape, GError **error)
{
    return shape->size <= TOKERU_LIGHTS_MOST_WIRED_CELLS ||
           tokeru_fail_past_limit(error, 0,
                                  _("A board with custom wiring can have at most %s cells."),
                                  TOKERU_LIGHTS_MOST_WIRED_CELLS);
}

TokeruLightsWiring *tokeru_lights_wiring_read(const char *text, const TokeruLightsGrid *shape,
                                              GError **error)
{
    if (!tokeru_lights_wiring_check_size(shape, error))
        return NULL;
    Lights lights;
    find_lights(shape, &lights);
    g_autofree char *folded = fold(text);
    if (!check_button_count(folded, lights.count, error))
        return NULL;
    g_autoptr(TokeruLightsWiring) wiring = tokeru_lights_wiring_new(shape->size);
    const char *at = folded;
    for (int button = 0; button < lights.count; button++) {
        if (!read_button(&at, button, &lights, wiring, error))
            return NULL;
        at += *at == ';';
    }
    return g_steal_pointer(&wiring);
}

char *tokeru_lights_wiring_write(const TokeruLightsWiring *wiring, const TokeruLightsGrid *shape)
{
    Lights lights;
    find_lights(shape, &lights);
    GString *text = g_string_new(NULL);
    for (int button = 0; button < lights.count; button++) {
        const char *separator = "";
        if (button > 0)
            g_string_append_c(text, ';');
        for (int i = 0; i < lights.count; i++) {
            if (tokeru_lights_wiring_get(wiring, lights.cells[button], lights.cells[i])) {
                g_string_append_printf(text, "%s%d", separator, i);
                separator = ",";
            }
        }
    }
    return g_string_free(text, false);
}

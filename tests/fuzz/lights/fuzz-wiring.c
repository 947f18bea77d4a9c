/* Wirings and sizes. A wiring must survive being written and read again. */
#include "formats/lights/notation.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    int width, height;
    if (tokeru_lights_size_read(text, &width, &height, NULL))
        g_assert_true(MIN(width, height) > 0 && MAX(width, height) <= TOKERU_LIGHTS_LONGEST_SIDE);

    g_autoptr(TokeruLightsGrid) shape = tokeru_lights_grid_new(3, 2);
    shape->cells[1] = TOKERU_LIGHTS_HOLE;
    g_autoptr(GError) error = NULL;
    g_autoptr(TokeruLightsWiring) wiring = tokeru_lights_wiring_read(text, shape, &error);
    if (!wiring) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    g_autofree char *written = tokeru_lights_wiring_write(wiring, shape);
    g_autoptr(TokeruLightsWiring) again = tokeru_lights_wiring_read(written, shape, &error);
    g_assert_no_error(error);
    g_autofree char *rewritten = tokeru_lights_wiring_write(again, shape);
    g_assert_cmpstr(written, ==, rewritten);
    return 0;
}

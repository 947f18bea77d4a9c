#include "solvers/lights/wiring.h"

#include <stdint.h>

struct TokeruLightsWiring {
    int cells;
    uint8_t bits[]; /* a row of `cells` bits for each button */
};

static size_t bytes_for(int cells)
{
    return sizeof(TokeruLightsWiring) + ((size_t)cells * cells + 7) / 8;
}

TokeruLightsWiring *tokeru_lights_wiring_new(int cells)
{
    g_assert(cells > 0 && cells <= TOKERU_LIGHTS_MOST_WIRED_CELLS);
    TokeruLightsWiring *wiring = g_atomic_rc_box_alloc0(bytes_for(cells));
    wiring->cells = cells;
    return wiring;
}

TokeruLightsWiring *tokeru_lights_wiring_copy(const TokeruLightsWiring *wiring)
{
    return g_atomic_rc_box_dup(bytes_for(wiring->cells), (TokeruLightsWiring *)wiring);
}

TokeruLightsWiring *tokeru_lights_wiring_ref(const TokeruLightsWiring *wiring)
{
    return g_atomic_rc_box_acquire((TokeruLightsWiring *)wiring);
}

void tokeru_lights_wiring_unref(TokeruLightsWiring *wiring)
{
    g_atomic_rc_box_release(wiring);
}

bool tokeru_lights_wiring_get(const TokeruLightsWiring *wiring, int button, int cell)
{
    unsigned bit = button * wiring->cells + cell;
    return wiring->bits[bit / 8] >> bit % 8 & 1;
}

void tokeru_lights_wiring_set(TokeruLightsWiring *wiring, int button, int cell, bool wired)
{
    unsigned bit = button * wiring->cells + cell;
    wiring->bits[bit / 8] &= ~(1U << bit % 8);
    wiring->bits[bit / 8] |= (unsigned)wired << bit % 8;
}

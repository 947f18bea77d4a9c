/* Custom wiring: for each button, the cells that it advances. It need not be symmetric. Cells are
 * numbered as in a grid, holes included, so digging a hole does not disturb the other wires.
 * Wirings are counted references, like grids. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define TOKERU_LIGHTS_MOST_WIRED_CELLS 4096

typedef struct TokeruLightsWiring TokeruLightsWiring;

/* At first no button changes anything. */
TokeruLightsWiring *tokeru_lights_wiring_new(int cells);
TokeruLightsWiring *tokeru_lights_wiring_copy(const TokeruLightsWiring *wiring);
TokeruLightsWiring *tokeru_lights_wiring_ref(const TokeruLightsWiring *wiring);
void tokeru_lights_wiring_unref(TokeruLightsWiring *wiring);

bool tokeru_lights_wiring_get(const TokeruLightsWiring *wiring, int button, int cell);
void tokeru_lights_wiring_set(TokeruLightsWiring *wiring, int button, int cell, bool wired);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsWiring, tokeru_lights_wiring_unref)

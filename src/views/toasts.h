/* A page's notices and errors, as toasts. At most one of each shows. All texts are plain. */
#pragma once

#include <adwaita.h>

typedef struct {
    AdwToastOverlay *overlay;
    AdwToast *notice, *error; /* weak */
} TokeruToasts;

/* Soon goes. An error that it covers comes back then. */
void tokeru_toasts_show_notice(TokeruToasts *toasts, const char *message);

/* Stays until it is dismissed. */
void tokeru_toasts_show_error(TokeruToasts *toasts, const char *message);
void tokeru_toasts_dismiss_error(TokeruToasts *toasts);

/* Call it before `toasts` goes. */
void tokeru_toasts_clear(TokeruToasts *toasts);

#pragma once

/* Sets the locale and finds the translations. Both programs call it first. */
void tokeru_language_init(void);

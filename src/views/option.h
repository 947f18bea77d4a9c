/* The controls that hold a value, made and read in one way.
 *
 * `changed` is called for the user's changes only, never for tokeru_option_set...(), so a page can
 * copy the state into its controls without making an edit. `parent` is a group of the page or a
 * fold; with NULL the bare control is returned, to be placed anywhere. Titles are translated;
 * `labels` are marked with N_() and end with NULL. */
#pragma once

#include "views/widgets.h"

/* A row that unfolds into the rarer options. */
GtkWidget *tokeru_option_add_fold(GtkWidget *parent, const char *title);

/* A drop-down. Its value is the index of the label. */
GtkWidget *tokeru_option_add_choice(GtkWidget *parent, const char *title, const char *const *labels,
                                    TokeruHandler changed, void *owner);

/* Joined toggle buttons, for two to four short labels. Always bare. */
GtkWidget *tokeru_option_new_segments(const char *title, const char *const *labels,
                                      TokeruHandler changed, void *owner);

GtkWidget *tokeru_option_add_number(GtkWidget *parent, const char *title, int least, int most,
                                    TokeruHandler changed, void *owner);

/* Its value is 0 or 1. Bare, it is a toggle button. */
GtkWidget *tokeru_option_add_switch(GtkWidget *parent, const char *title, TokeruHandler changed,
                                    void *owner);

/* `changed` follows each key. */
GtkWidget *tokeru_option_add_text(GtkWidget *parent, const char *title, const char *placeholder,
                                  TokeruHandler changed, void *owner);

/* A row that is pressed, with an icon at its end. */
GtkWidget *tokeru_option_add_button(GtkWidget *parent, const char *title, const char *icon,
                                    TokeruHandler pressed, void *owner);

/* A row around any widget, below `title` where that is not NULL. */
GtkWidget *tokeru_option_add_widget(GtkWidget *parent, const char *title, GtkWidget *widget);

int tokeru_option_get(GtkWidget *option);
void tokeru_option_set(GtkWidget *option, int value);
const char *tokeru_option_get_text(GtkWidget *option);
void tokeru_option_set_text(GtkWidget *option, const char *text);

/* New labels for a choice, shown as they are given. */
void tokeru_option_set_labels(GtkWidget *option, const char *const *labels);
void tokeru_option_set_range(GtkWidget *option, int least, int most);

/* Explains the title. `gloss` is not copied. */
void tokeru_option_set_gloss(GtkWidget *option, const char *gloss);

/* Explains a wrong value below its field; NULL takes that away. A bare control only turns red. */
void tokeru_option_set_error(GtkWidget *option, const char *message);

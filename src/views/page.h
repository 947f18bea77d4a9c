/* A puzzle's tab: options pane, answer, views and job bar, around one model. In a narrow window the
 * options are folded away, and take the place of the views when they are asked for. */
#pragma once

#include "views/answer-view.h"
#include "views/compatibility.h"
#include "views/panel-set.h"

#define TOKERU_TYPE_PAGE (tokeru_page_get_type())
G_DECLARE_FINAL_TYPE(TokeruPage, tokeru_page, TOKERU, PAGE, AdwBin)

/* How a puzzle describes its tab. Texts are marked with N_(). */
typedef struct {
    GType (*get_model_type)(void);
    const char *title;
    const char *tagline; /* what the puzzle is, in one line */
    bool (*is_example)(const void *state);

    /* For Help. The texts are Pango markup, and the picture is that of the example. */
    const char *rules, *worked_example;
    TokeruPicture *(*create_help_picture)(void);

    const char *file_kind;    /* "Name lists" */
    const char *file_endings; /* "txt csv", for the file chooser */
    bool opens_several;

    const char *new_title; /* "_New Game", for Ctrl+N */
    void (*start_new)(TokeruPage *page);
    const TokeruShortcut *shortcuts; /* optional: its own keys, for the list of shortcuts */

    /* Up to a NULL, in the order of the options pane, of the views' buttons and of refreshing. */
    const TokeruPanelKind *const *panels;
    const char *title_context; /* where the views' titles are marked with NC_() */
} TokeruPageKind;

TokeruPage *tokeru_page_new(const TokeruPageKind *kind);

const TokeruPageKind *tokeru_page_get_kind(TokeruPage *self);

/* These two are typed as the caller needs them. */
void *tokeru_page_get_model(TokeruPage *self);
void *tokeru_page_get_panel(TokeruPage *self, const TokeruPanelKind *kind);

/* Views go by their names. One that is not offered has no button. */
bool tokeru_page_shows(TokeruPage *self, const char *name);
void tokeru_page_show_view(TokeruPage *self, const char *name);
void tokeru_page_offer_view(TokeruPage *self, const char *name, bool offered);
const TokeruPanelKind *tokeru_page_get_shown_view(TokeruPage *self);

/* The first widget of that type in the view on show, or NULL. */
GtkWidget *tokeru_page_find_widget(TokeruPage *self, GType type);

/* A change of `narrow` refreshes the panels with TOKERU_PART_VIEW. */
void tokeru_page_arrange(TokeruPage *self, bool narrow, bool options_asked_for);
bool tokeru_page_is_narrow(TokeruPage *self);

/* For the keyboard: to the board on show, or else to the buttons of the views. */
void tokeru_page_take_focus(TokeruPage *self);

/* All plain text. `detail` may be NULL, and so may `badge`, for the certainty's own word. */
void tokeru_page_set_answer(TokeruPage *self, const char *headline, const char *detail,
                            TokeruCertainty certainty, const char *badge);

/* The answer while there is none yet. */
void tokeru_page_set_working(TokeruPage *self);

/* Says beside the answer why the input may not be what was meant, with a button that mends it
 * unless `button` is NULL. A panel calls it in every refresh for as long as the doubt holds. */
void tokeru_page_add_doubt(TokeruPage *self, const char *text, const char *button,
                           TokeruHandler mend, void *owner);

TokeruAnswerView *tokeru_page_get_answer(TokeruPage *self);

/* Plain text. An error stays until it is dismissed or the input changes; a notice soon goes. */
void tokeru_page_show_error(TokeruPage *self, const char *message);
void tokeru_page_show_notice(TokeruPage *self, const char *message);

/* Of TokeruOffer. */
GArray *tokeru_page_list_commands(TokeruPage *self);

/* The ways out, in page-output.c. Each takes what it is given, and tells the user if that is NULL.
 * An export asks for a file, and the name that it suggests has the puzzle's in front. */
void tokeru_page_export(TokeruPage *self, TokeruExport *export);
void tokeru_page_export_picture(TokeruPage *self, TokeruPicture *picture, const char *file_name);
void tokeru_page_copy(TokeruPage *self, char *text);
void tokeru_page_copy_picture(TokeruPage *self, TokeruPicture *picture);
void tokeru_page_print(TokeruPage *self, TokeruPicture *picture);

/* From the view on show; NULL where it has nothing yet. */
TokeruExport *tokeru_page_create_export(TokeruPage *self);
char *tokeru_page_create_copy(TokeruPage *self);
TokeruPicture *tokeru_page_create_picture(TokeruPage *self);
bool tokeru_page_has_picture(TokeruPage *self);

/* Runs the command with that untranslated title, if it is offered. */
void tokeru_page_run_command(TokeruPage *self, const char *title);

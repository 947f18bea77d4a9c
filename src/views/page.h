/* A puzzle's tab: options pane, answer, views and job bar, around one model. */
#pragma once

#include "views/answer-view.h"
#include "views/compatibility.h"
#include "views/panel.h"

#define TOKERU_TYPE_PAGE (tokeru_page_get_type())
G_DECLARE_FINAL_TYPE(TokeruPage, tokeru_page, TOKERU, PAGE, AdwBin)

/* How a puzzle describes its tab. Texts are marked with N_(). */
typedef struct {
    GType (*get_model_type)(void);
    const char *title;
    const char *rules;        /* Pango markup: how the puzzle goes, and how to work the page */
    const char *file_kind;    /* "Name lists" */
    const char *file_endings; /* "txt csv", for the file chooser */
    bool opens_several;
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

/* For the keyboard: to the board on show, or else to the buttons of the views. */
void tokeru_page_take_focus(TokeruPage *self);

/* From the view on show; NULL where it has nothing yet. */
TokeruExport *tokeru_page_create_export(TokeruPage *self);
char *tokeru_page_create_copy(TokeruPage *self);

/* All plain text. `detail` may be NULL, and so may `badge`, for the certainty's own word. */
void tokeru_page_set_answer(TokeruPage *self, const char *headline, const char *detail,
                            TokeruCertainty certainty, const char *badge);

/* The answer while there is none yet. */
void tokeru_page_set_working(TokeruPage *self);

/* Takes `export`, which may be NULL; asks for a file, and starts the job. The name that is
 * suggested has the puzzle's in front. */
void tokeru_page_export(TokeruPage *self, TokeruExport *export);

/* Takes `text`, which may be NULL, to the clipboard. */
void tokeru_page_copy(TokeruPage *self, char *text);

/* Plain text. An error stays until it is dismissed or the input changes; a notice soon goes. */
void tokeru_page_show_error(TokeruPage *self, const char *message);
void tokeru_page_show_notice(TokeruPage *self, const char *message);

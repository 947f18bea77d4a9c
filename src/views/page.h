/* A puzzle's tab: options pane, answer, content and job bar, around one model. A subclass fills in
 * its class, adds its controls in `build`, and copies the model into them in `refresh`. */
#pragma once

#include "models/model.h"
#include "views/answer-view.h"
#include "views/option.h"

#define TOKERU_TYPE_PAGE (tokeru_page_get_type())
G_DECLARE_DERIVABLE_TYPE(TokeruPage, tokeru_page, TOKERU, PAGE, AdwBin)

/* Texts are marked with N_(). */
struct _TokeruPageClass {
    AdwBinClass parent_class;
    GType model_type;
    const char *title;
    const char *rules;        /* Pango markup: how the puzzle goes, and how to work the page */
    const char *file_kind;    /* "Name lists" */
    const char *file_endings; /* "txt csv", for the file chooser */
    bool opens_several;

    void (*build)(TokeruPage *self);

    /* `parts` is the TOKERU_PART_ flags of what has changed. */
    void (*refresh)(TokeruPage *self, guint parts);

    /* For Ctrl+E and Ctrl+C: whatever is on show, or NULL where there is nothing yet. */
    TokeruExport *(*create_export)(TokeruPage *self);
    char *(*create_copy)(TokeruPage *self);
};

TokeruPage *tokeru_page_new(GType type);

/* The page's model, typed as the caller needs it. */
void *tokeru_page_get_model(TokeruPage *self);

/* A titled group in the options pane, for views/option.h. */
GtkWidget *tokeru_page_add_group(TokeruPage *self, const char *title);

/* Adds content below the answer. With more than one view there are buttons to switch. */
void tokeru_page_add_view(TokeruPage *self, const char *name, const char *title, GtkWidget *view);
bool tokeru_page_shows(TokeruPage *self, const char *name);
void tokeru_page_show_view(TokeruPage *self, const char *name);

/* All plain text. `detail` may be NULL, and so may `badge`, for the certainty's own word. */
void tokeru_page_set_answer(TokeruPage *self, const char *headline, const char *detail,
                            TokeruCertainty certainty, const char *badge);

/* Takes `export`, which may be NULL; asks for a file, and starts the job. */
void tokeru_page_export(TokeruPage *self, TokeruExport *export);

/* Takes `text`, which may be NULL, to the clipboard. */
void tokeru_page_copy(TokeruPage *self, char *text);

/* Plain text. An error stays until it is dismissed or the input changes; a notice goes by itself.
 */
void tokeru_page_show_error(TokeruPage *self, const char *message);
void tokeru_page_show_notice(TokeruPage *self, const char *message);

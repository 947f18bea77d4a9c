/* Turns to the right view when another file has been opened. */
#include "views/gomoku/panels.h"

typedef struct {
    TokeruPanel panel;
    const TokeruGomokuFile *file; /* the state's, as of the last refresh */
} Opening;

static void refresh(void *data, guint parts)
{
    Opening *self = data;
    TokeruPage *page = self->panel.page;
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    bool opened = state->file != self->file;
    self->file = state->file;
    if (!state->file && tokeru_page_shows(page, "file"))
        tokeru_page_show_view(page, "board");
    tokeru_page_offer_view(page, "file", state->file != NULL);
    if (!opened)
        return;
    bool several = state->file && tokeru_gomoku_file_count(state->file) > 1;
    if (several && tokeru_gomoku_file_holds_problems(state->file))
        tokeru_page_show_view(page, "problems");
    else if (several && !tokeru_page_shows(page, "problems"))
        tokeru_page_show_view(page, "file");
    else if (tokeru_page_shows(page, "file") || state->exhibit)
        tokeru_page_show_view(page, "board");
}

const TokeruPanelKind tokeru_gomoku_opening = {sizeof(Opening), .refresh = refresh};

/* Turns to the view for a record or a history that has been opened. */
#include "views/goita/panels.h"

typedef struct {
    TokeruPanel panel;
    guint openings; /* of the state, as of the last refresh */
} Opening;

/* The list of rounds marks every damaged one; the first is also named at once. */
static void show_opened(TokeruPage *page, const TokeruGoitaRecord *record)
{
    if (!tokeru_page_shows(page, "review"))
        tokeru_page_show_view(page, "table");
    for (guint i = 0; record && i < record->rounds->len; i++) {
        const char *damage = tokeru_goita_record_get(record, i)->error;
        if (damage) {
            tokeru_page_show_error(page, damage);
            return;
        }
    }
}

static void refresh(void *data, guint parts)
{
    Opening *self = data;
    const TokeruGoitaState *state = tokeru_goita_panel_state(self);
    bool opened = state->openings > self->openings;
    self->openings = state->openings;
    if (opened && state->opened_hidden)
        tokeru_page_show_view(self->panel.page, "advice");
    else if (opened)
        show_opened(self->panel.page, state->record);
}

const TokeruPanelKind tokeru_goita_opening = {sizeof(Opening), .refresh = refresh};

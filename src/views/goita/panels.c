#include "views/goita/panels.h"

#include <glib/gi18n.h>

const TokeruGoitaState *tokeru_goita_panel_state(const void *panel)
{
    return tokeru_goita_model_get_state(((const TokeruPanel *)panel)->model);
}

const TokeruResult *tokeru_goita_panel_result(const void *panel, int index)
{
    return tokeru_model_get_result(((const TokeruPanel *)panel)->model, index);
}

const void *tokeru_goita_panel_await(const void *panel, int index)
{
    TokeruPage *page = ((const TokeruPanel *)panel)->page;
    const TokeruResult *result = tokeru_goita_panel_result(panel, index);
    if (result->problem)
        tokeru_page_set_answer(page, _("No answer"), result->problem,
                               result->stopped ? TOKERU_ANSWER_PLAIN : TOKERU_ANSWER_IMPOSSIBLE,
                               NULL);
    else if (!result->value)
        tokeru_page_set_working(page);
    return result->value;
}

void tokeru_goita_show_odds(const TokeruPanel *panel, TokeruGoitaSubject subject)
{
    tokeru_model_set(panel->model, "odds_about", subject);
    tokeru_page_show_view(panel->page, "odds");
}

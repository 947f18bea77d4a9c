#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

static TokeruShiritoriModel *model_of(const void *panel)
{
    return ((const TokeruPanel *)panel)->model;
}

const TokeruShiritoriState *tokeru_shiritori_panel_state(const void *panel)
{
    return tokeru_shiritori_model_get_state(model_of(panel));
}

const TokeruShiritoriResults *tokeru_shiritori_panel_results(const void *panel)
{
    return tokeru_shiritori_model_get_results(model_of(panel));
}

const TokeruShiritoriNameList *tokeru_shiritori_panel_list(const void *panel)
{
    return tokeru_shiritori_state_list(tokeru_shiritori_panel_state(panel));
}

bool tokeru_shiritori_panel_has_entry(const void *panel, const TokeruShiritoriLexicon *lexicon,
                                      guint32 entry)
{
    const TokeruShiritoriNameList *list = tokeru_shiritori_panel_list(panel);
    return lexicon && lexicon->names == list->names &&
           entry < MIN(lexicon->entry_count, tokeru_shiritori_name_list_count_entries(list));
}

bool tokeru_shiritori_follow_answer(TokeruShiritoriAnswer **shown,
                                    const TokeruShiritoriAnswer *answer)
{
    if (*shown == answer)
        return false;
    g_clear_pointer(shown, tokeru_shiritori_answer_unref);
    *shown = answer ? tokeru_shiritori_answer_ref(answer) : NULL;
    return true;
}

char *tokeru_shiritori_panel_copy_answer(void *panel)
{
    const TokeruShiritoriAnswer *answer = tokeru_shiritori_panel_results(panel)->answer;
    return answer && answer->chain->length > 0 ? tokeru_shiritori_answer_text(answer) : NULL;
}

bool tokeru_shiritori_panel_awaits_words(const void *panel)
{
    const TokeruShiritoriResults *results = tokeru_shiritori_panel_results(panel);
    TokeruPage *page = ((const TokeruPanel *)panel)->page;
    if (results->words)
        return false;
    if (results->searching)
        tokeru_page_set_working(page);
    else
        tokeru_page_set_answer(page, _("Stopped"), _("The list was not read to its end."),
                               TOKERU_ANSWER_PLAIN, NULL);
    return true;
}

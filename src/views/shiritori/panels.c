#include "views/shiritori/panels.h"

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

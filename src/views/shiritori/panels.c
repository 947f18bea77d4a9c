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

GtkWidget *tokeru_shiritori_panel_new_resume_button(const void *panel, const char *label)
{
    GtkWidget *button =
        tokeru_button_new(label, TOKERU_HANDLER(tokeru_shiritori_model_resume), model_of(panel));
    gtk_widget_set_visible(button, FALSE);
    return button;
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

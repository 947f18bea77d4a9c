#include "views/shiritori/chain-display.h"

#include "views/shiritori/diagram.h"

#include <glib/gi18n.h>

GtkWidget *tokeru_shiritori_chain_display_init(TokeruShiritoriChainDisplay *display, bool main)
{
    display->diagram = tokeru_shiritori_diagram_new(main);
    display->nothing = gtk_label_new(NULL);
    gtk_widget_add_css_class(display->nothing, "detail");
    GtkWidget *drawing = tokeru_column_new(display->diagram, display->nothing, NULL);
    gtk_widget_add_css_class(drawing, "padded");
    gtk_widget_set_valign(drawing, GTK_ALIGN_CENTER);
    display->scroller = tokeru_scroller_new(drawing);
    gtk_widget_add_css_class(display->scroller, "panel");
    gtk_widget_set_overflow(display->scroller, GTK_OVERFLOW_HIDDEN);
    tokeru_set_accessible_name(display->scroller, main ? _("The chain") : _("The selected chain"));
    display->table_view = tokeru_table_view_new_with_table(
        main ? _("Words of the chain") : _("Words of the selected chain"), &display->table);
    gtk_widget_set_visible(display->table_view, FALSE);
    if (main)
        tokeru_table_view_add_filter(TOKERU_TABLE_VIEW(display->table_view), _("Find a word"));
    return display->widget = tokeru_column_new(display->scroller, display->table_view, NULL);
}

void tokeru_shiritori_chain_display_clear(TokeruShiritoriChainDisplay *display)
{
    tokeru_shiritori_follow_answer(&display->answer, NULL);
}

void tokeru_shiritori_chain_display_show(TokeruShiritoriChainDisplay *display,
                                         const TokeruShiritoriAnswer *answer,
                                         TokeruShiritoriForm form,
                                         const TokeruShiritoriState *state)
{
    if (form == TOKERU_SHIRITORI_AS_DIAGRAM && answer &&
        answer->chain->length > TOKERU_SHIRITORI_DIAGRAM_LIMIT)
        form = TOKERU_SHIRITORI_AS_TABLE;
    tokeru_label_show(display->nothing,
                      answer && answer->chain->length > 0 ? NULL : _("There is no chain to draw"));
    if (!tokeru_shiritori_follow_answer(&display->answer, answer) && form == display->form)
        return;
    display->form = form;

    bool drawn = form == TOKERU_SHIRITORI_AS_DIAGRAM;
    bool unused = form == TOKERU_SHIRITORI_AS_UNUSED_WORDS;
    tokeru_shiritori_diagram_show(TOKERU_SHIRITORI_DIAGRAM(display->diagram), drawn ? answer : NULL,
                                  tokeru_shiritori_state_list(state));
    tokeru_table_take_rows(display->table, drawn || !answer ? NULL
                                           : unused ? tokeru_shiritori_answer_unused_rows(answer)
                                                    : tokeru_shiritori_answer_chain_rows(answer));
    tokeru_table_view_set_empty_text(TOKERU_TABLE_VIEW(display->table_view),
                                     unused && answer ? _("The chain uses every word") : NULL);
    gtk_widget_set_visible(display->scroller, drawn);
    gtk_widget_set_visible(display->table_view, !drawn);
}

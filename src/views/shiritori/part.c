#include "views/shiritori/part.h"

#include "views/compatibility.h"

static TokeruShiritoriModel *model_of(const void *part)
{
    return ((const TokeruShiritoriPart *)part)->model;
}

const TokeruShiritoriState *tokeru_shiritori_part_state(const void *part)
{
    return tokeru_model_get_state(TOKERU_MODEL(model_of(part)));
}

const TokeruShiritoriResults *tokeru_shiritori_part_results(const void *part)
{
    return tokeru_shiritori_model_get_results(model_of(part));
}

TokeruShiritoriState *tokeru_shiritori_part_begin_edit(const void *part)
{
    return tokeru_model_copy_state(TOKERU_MODEL(model_of(part)));
}

void tokeru_shiritori_part_commit(const void *part, TokeruShiritoriState *state)
{
    tokeru_model_edit(TOKERU_MODEL(model_of(part)), state);
}

GtkWidget *tokeru_shiritori_part_new_resume_button(const void *part, const char *label)
{
    GtkWidget *button =
        tokeru_button_new(label, TOKERU_HANDLER(tokeru_shiritori_model_resume), model_of(part));
    gtk_widget_set_visible(button, FALSE);
    return button;
}

GtkWidget *tokeru_shiritori_table_view_new(const char *accessible_name, TokeruTable **table)
{
    g_autoptr(TokeruTable) own = tokeru_table_new();
    *table = own;
    return tokeru_table_view_new(accessible_name, own);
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

typedef struct {
    TokeruShiritoriPart *part;
    TokeruShiritoriNames *names; /* the list that the question is about */
    void (*entered)(void *part, const char *first, const char *second);
    GtkEntryBuffer *buffers[2];
} Asking;

static void on_answered(bool confirmed, void *data)
{
    g_autofree Asking *asking = data;
    g_autoptr(TokeruPage) page = asking->part->page;
    g_autoptr(TokeruShiritoriNames) names = asking->names;
    g_autoptr(GtkEntryBuffer) first = asking->buffers[0];
    g_autoptr(GtkEntryBuffer) second = asking->buffers[1];
    /* An import may have finished, or the window closed, while the question was up. */
    if (confirmed && gtk_widget_get_root(GTK_WIDGET(page)) &&
        tokeru_shiritori_state_book(tokeru_shiritori_part_state(asking->part))->names == names)
        asking->entered(asking->part, gtk_entry_buffer_get_text(first),
                        gtk_entry_buffer_get_text(second));
}

static void take_focus(GtkWidget *entry)
{
    gtk_widget_grab_focus(entry);
}

void tokeru_shiritori_part_ask(void *part, const TokeruShiritoriPrompt *prompt)
{
    TokeruShiritoriNames *names =
        tokeru_shiritori_state_book(tokeru_shiritori_part_state(part))->names;
    Asking asking = {part, tokeru_shiritori_names_ref(names), prompt->entered};
    g_object_ref(asking.part->page);
    GtkWidget *fields = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    for (int i = 0; i < 2; i++) {
        asking.buffers[i] = gtk_entry_buffer_new(prompt->texts[i], -1);
        if (!prompt->titles[i])
            continue;
        gtk_entry_buffer_set_max_length(asking.buffers[i], TOKERU_SHIRITORI_CHARACTER_LIMIT);
        GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "buffer", asking.buffers[i],
                                        "activates-default", TRUE, NULL);
        tokeru_set_accessible_name(entry, prompt->titles[i]);
        gtk_box_append(GTK_BOX(fields), tokeru_label_new(prompt->titles[i], "dim-label"));
        gtk_box_append(GTK_BOX(fields), entry);
        if (i == 0)
            g_signal_connect(entry, "map", G_CALLBACK(take_focus), NULL);
    }
    tokeru_confirm(GTK_WIDGET(asking.part->page), prompt->heading, prompt->body, fields,
                   prompt->accept_label, on_answered, g_memdup2(&asking, sizeof asking));
}

#include "views/shiritori/prompt.h"

#include "views/compatibility.h"

typedef struct {
    TokeruPanel *panel;
    TokeruShiritoriNames *names; /* the list that the question is about */
    void (*entered)(void *panel, const char *first, const char *second);
    GtkEntryBuffer *buffers[2];
} OpenPrompt;

static void on_answered(bool confirmed, void *data)
{
    g_autofree OpenPrompt *open = data;
    g_autoptr(TokeruPage) page = open->panel->page;
    g_autoptr(TokeruShiritoriNames) names = open->names;
    g_autoptr(GtkEntryBuffer) first = open->buffers[0];
    g_autoptr(GtkEntryBuffer) second = open->buffers[1];
    /* An import may have finished, or the window closed, while the question was up. */
    if (confirmed && gtk_widget_get_root(GTK_WIDGET(page)) &&
        tokeru_shiritori_state_list(tokeru_shiritori_panel_state(open->panel))->names == names)
        open->entered(open->panel, gtk_entry_buffer_get_text(first),
                      gtk_entry_buffer_get_text(second));
}

static void take_focus(GtkWidget *entry)
{
    gtk_widget_grab_focus(entry);
}

void tokeru_shiritori_prompt_ask(void *panel, const TokeruShiritoriPrompt *prompt)
{
    TokeruShiritoriNames *names =
        tokeru_shiritori_state_list(tokeru_shiritori_panel_state(panel))->names;
    OpenPrompt open = {panel, tokeru_shiritori_names_ref(names), prompt->entered};
    g_object_ref(open.panel->page);
    GtkWidget *fields = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    for (int i = 0; i < 2; i++) {
        open.buffers[i] = gtk_entry_buffer_new(prompt->texts[i], -1);
        if (!prompt->titles[i])
            continue;
        gtk_entry_buffer_set_max_length(open.buffers[i], TOKERU_SHIRITORI_CHARACTER_LIMIT);
        GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "buffer", open.buffers[i],
                                        "activates-default", TRUE, NULL);
        tokeru_set_accessible_name(entry, prompt->titles[i]);
        gtk_box_append(GTK_BOX(fields), tokeru_label_new(prompt->titles[i], "dim-label"));
        gtk_box_append(GTK_BOX(fields), entry);
        if (i == 0)
            g_signal_connect(entry, "map", G_CALLBACK(take_focus), NULL);
    }
    tokeru_confirm(GTK_WIDGET(open.panel->page), prompt->heading, prompt->body, fields,
                   prompt->accept_label, on_answered, g_memdup2(&open, sizeof open));
}

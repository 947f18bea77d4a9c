/* The dialog in which a list is typed or pasted. */
#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

#define WIDTH 420
#define HEIGHT 480

typedef struct {
    TokeruPage *page;
    GtkWidget *dialog, *title, *create;
    GtkTextBuffer *words;
} NewList;

static void on_create(NewList *self)
{
    g_autofree char *text = NULL;
    g_object_get(self->words, "text", &text, NULL);
    g_autofree char *title = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->title))));
    TokeruSource *source = tokeru_source_new_for_text(text);
    g_free(source->name);
    /* A list is called after its file, without the ending. */
    source->name = g_strconcat(*title ? title : _("My list"), ".txt", NULL);
    g_autoptr(GPtrArray) sources = tokeru_sources_new();
    g_ptr_array_add(sources, source);
    TokeruModel *model = tokeru_page_get_model(self->page);
    tokeru_close_dialog(self->dialog);
    tokeru_model_open(model, sources);
}

static void on_typed(GtkWidget *create, GtkTextBuffer *words)
{
    gtk_widget_set_sensitive(create, gtk_text_buffer_get_char_count(words) > 0);
}

static void take_focus(GtkWidget *text_view)
{
    gtk_widget_grab_focus(text_view);
}

static GtkWidget *build_text(NewList *self)
{
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "accepts-tab", FALSE, "wrap-mode",
                                   GTK_WRAP_WORD_CHAR, "left-margin", 8, "right-margin", 8,
                                   "top-margin", 8, "bottom-margin", 8, NULL);
    tokeru_set_accessible_name(view, _("Words of the new list"));
    self->words = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    g_signal_connect_object(self->words, "changed", G_CALLBACK(on_typed), self->create,
                            G_CONNECT_SWAPPED);
    g_signal_connect(view, "map", G_CALLBACK(take_focus), NULL);
    GtkWidget *scroller = tokeru_scroller_new(view);
    gtk_widget_add_css_class(scroller, "panel");
    gtk_widget_set_overflow(scroller, GTK_OVERFLOW_HIDDEN);
    return scroller;
}

void tokeru_shiritori_ask_for_list(TokeruPage *page)
{
    NewList *self = g_new0(NewList, 1);
    self->page = page;
    self->title = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("List name"), "max-length",
                               TOKERU_SHIRITORI_CHARACTER_LIMIT, NULL);
    tokeru_set_accessible_name(self->title, _("List name"));
    self->create = tokeru_main_button_new(_("Create List"), TOKERU_HANDLER(on_create), self);
    g_object_set(self->create, "sensitive", FALSE, "halign", GTK_ALIGN_END, NULL);
    GtkWidget *hint = tokeru_label_new(
        _("Type or paste one word a line. A reading can follow in brackets, as in 東京（とうきょう）. Cells from a spreadsheet work too."),
        "detail");
    GtkWidget *content = tokeru_column_new(self->title, hint, build_text(self), self->create, NULL);
    gtk_widget_add_css_class(content, "padded");
    g_object_set_data_full(G_OBJECT(content), "tokeru-new-list", self, g_free);
    self->dialog = tokeru_show_dialog(GTK_WIDGET(page), _("New List"), content, WIDTH, HEIGHT);
}

#include "views/opening.h"

#include <glib/gi18n.h>

static GtkWidget *page_of(TokeruTabs *tabs)
{
    return GTK_WIDGET(tokeru_tabs_get_page(tabs));
}

static void on_files_chosen(GListModel *files, void *data)
{
    g_autoptr(TokeruTabs) tabs = data;
    if (!tokeru_tabs_is_closed(tabs))
        tokeru_tabs_open_files(tabs, files, true);
}

static void add_filter(GListStore *filters, const char *name, const char *endings)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    g_auto(GStrv) suffixes = g_strsplit(endings, " ", -1);
    for (char **suffix = suffixes; *suffix; suffix++)
        gtk_file_filter_add_suffix(filter, *suffix);
    if (!suffixes[0])
        gtk_file_filter_add_pattern(filter, "*");
    g_list_store_append(filters, filter);
}

void tokeru_opening_choose_files(TokeruTabs *tabs)
{
    const TokeruPageKind *kind = tokeru_page_get_kind(tokeru_tabs_get_page(tabs));
    g_autoptr(GListStore) filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
    add_filter(filters, _(kind->file_kind), kind->file_endings);
    add_filter(filters, _("All files"), "");
    tokeru_choose_files(page_of(tabs), G_LIST_MODEL(filters), kind->opens_several, on_files_chosen,
                        g_object_ref(tabs));
}

static void open_value(TokeruTabs *tabs, const GValue *value, bool aimed)
{
    if (!G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST)) {
        const char *text = g_value_get_string(value);
        tokeru_tabs_open_source(tabs, tokeru_source_new_for_text(text ? text : ""), aimed);
        return;
    }
    g_autoptr(GListStore) files = g_list_store_new(G_TYPE_FILE);
    for (GSList *file = g_value_get_boxed(value); file; file = file->next)
        g_list_store_append(files, file->data);
    tokeru_tabs_open_files(tabs, G_LIST_MODEL(files), aimed);
}

/* The clipboard's HTML is read first, where it has any, and then its text. */
typedef struct {
    TokeruTabs *tabs;
    GdkClipboard *clipboard;
    GBytes *html;
} Paste;

static void on_pasted(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autofree Paste *paste = data;
    g_autoptr(TokeruTabs) tabs = paste->tabs;
    g_autoptr(GBytes) html = paste->html;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (tokeru_tabs_is_closed(tabs))
        return;
    if (html)
        tokeru_tabs_open_source(
            tabs, tokeru_source_new_for_html(html, value ? g_value_get_string(value) : NULL), true);
    else if (value)
        open_value(tabs, value, true);
    else
        tokeru_page_show_notice(tokeru_tabs_get_page(tabs), _("There is no text to paste"));
}

static void read_value(Paste *paste, GType type)
{
    gdk_clipboard_read_value_async(paste->clipboard, type, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                   paste);
}

static void on_html_read(GObject *memory, GAsyncResult *result, void *data)
{
    Paste *paste = data;
    if (g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, NULL) > 0)
        paste->html = g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
    read_value(paste, G_TYPE_STRING);
}

static void on_html_offered(GObject *clipboard, GAsyncResult *result, void *paste)
{
    g_autoptr(GInputStream) html =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
    if (!html) {
        read_value(paste, G_TYPE_STRING);
        return;
    }
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_output_stream_splice_async(
        memory, html, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_html_read, paste);
}

void tokeru_opening_paste(TokeruTabs *tabs)
{
    Paste *paste = g_new(Paste, 1);
    *paste = (Paste){g_object_ref(tabs), gtk_widget_get_clipboard(page_of(tabs))};
    GdkContentFormats *formats = gdk_clipboard_get_formats(paste->clipboard);
    if (gdk_content_formats_contain_mime_type(formats, "text/uri-list"))
        read_value(paste, GDK_TYPE_FILE_LIST);
    else if (gdk_content_formats_contain_mime_type(formats, "text/html"))
        gdk_clipboard_read_async(paste->clipboard, (const char *[]){"text/html", NULL},
                                 G_PRIORITY_DEFAULT, NULL, on_html_offered, paste);
    else
        read_value(paste, G_TYPE_STRING);
}

static gboolean on_drop(TokeruTabs *tabs, const GValue *value)
{
    open_value(tabs, value, false);
    return TRUE;
}

void tokeru_opening_accept_drops(TokeruTabs *tabs, GtkWidget *window)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, (GType[]){GDK_TYPE_FILE_LIST, G_TYPE_STRING}, 2);
    g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), tabs, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(window, GTK_EVENT_CONTROLLER(target));
}

/* The preview of an import: how the file was read, each guess changeable, and what will come in. */
#include "formats/error.h"
#include "formats/number.h"
#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

#define DIALOG_WIDTH 760
#define DIALOG_HEIGHT 560
#define CHOICES_WIDTH 290
#define MARGIN 18

typedef struct {
    TokeruPanel panel;
    GtkWidget *window; /* NULL while there is no draft; the other widgets are in it */
    GtkWidget *title, *accept, *spinner, *warning, *summary;
    GtkWidget *encoding, *layout, *header, *name, *reading;
    TokeruTable *file_table, *name_table;
    TokeruShiritoriDraft *shown;
} ImportDialog;

/* The fields that were chosen mean nothing once the file is cut up differently. */
static TokeruShiritoriChoices choices_without_fields(const ImportDialog *self)
{
    TokeruShiritoriChoices choices = self->shown->choices;
    choices.name = choices.reading = NULL;
    return choices;
}

static void on_encoding_chosen(ImportDialog *self)
{
    TokeruShiritoriChoices choices = choices_without_fields(self);
    choices.encoding = tokeru_text_encodings()[tokeru_option_get(self->encoding)];
    tokeru_shiritori_model_revise_import(self->panel.model, &choices);
}

static void on_layout_chosen(ImportDialog *self)
{
    TokeruShiritoriChoices choices = choices_without_fields(self);
    choices.layout = TOKERU_SHIRITORI_LAYOUT_LINES + tokeru_option_get(self->layout);
    choices.header = TOKERU_SHIRITORI_HEADER_GUESS;
    tokeru_shiritori_model_revise_import(self->panel.model, &choices);
}

static void on_header_switched(ImportDialog *self)
{
    TokeruShiritoriChoices choices = choices_without_fields(self);
    choices.header =
        tokeru_option_get(self->header) ? TOKERU_SHIRITORI_HEADER_YES : TOKERU_SHIRITORI_HEADER_NO;
    tokeru_shiritori_model_revise_import(self->panel.model, &choices);
}

static void on_field_chosen(ImportDialog *self)
{
    int name_field = tokeru_option_get(self->name);
    int reading_field = tokeru_option_get(self->reading) - 1;
    g_autofree char *name = tokeru_shiritori_draft_spell_field(self->shown, name_field);
    g_autofree char *reading = tokeru_shiritori_draft_spell_field(
        self->shown, reading_field == name_field ? -1 : reading_field);
    TokeruShiritoriChoices choices = self->shown->choices;
    choices.name = name;
    choices.reading = reading;
    tokeru_shiritori_model_revise_import(self->panel.model, &choices);
}

static void on_accept(ImportDialog *self)
{
    tokeru_shiritori_model_end_import(self->panel.model, true);
}

static void on_cancel(ImportDialog *self)
{
    tokeru_shiritori_model_end_import(self->panel.model, false);
}

static gboolean on_close_request(ImportDialog *self)
{
    on_cancel(self);
    return GDK_EVENT_STOP;
}

static GtkWidget *build_header(ImportDialog *self)
{
    self->title = adw_window_title_new(_("Import Names"), "");
    self->accept = tokeru_button_new(_("Import"), TOKERU_HANDLER(on_accept), self);
    gtk_widget_add_css_class(self->accept, "suggested-action");
    self->spinner = gtk_spinner_new();
    GtkWidget *bar =
        g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", self->title, "show-start-title-buttons",
                     FALSE, "show-end-title-buttons", FALSE, NULL);
    adw_header_bar_pack_start(ADW_HEADER_BAR(bar),
                              tokeru_button_new(_("Cancel"), TOKERU_HANDLER(on_cancel), self));
    adw_header_bar_pack_end(ADW_HEADER_BAR(bar), self->accept);
    adw_header_bar_pack_end(ADW_HEADER_BAR(bar), self->spinner);
    return bar;
}

static GtkWidget *build_choices(ImportDialog *self)
{
    static const char *const layouts[] = {N_("One name a line"),
                                          N_("Names and commas"),
                                          N_("Name and reading"),
                                          N_("Table (CSV, TSV)"),
                                          "JSON",
                                          "YAML",
                                          NULL};
    GtkWidget *group = adw_preferences_group_new();
    self->encoding = tokeru_option_add_choice(group, _("Encoding"), tokeru_text_encodings(),
                                              TOKERU_HANDLER(on_encoding_chosen), self);
    self->layout = tokeru_option_add_choice(group, _("Layout"), layouts,
                                            TOKERU_HANDLER(on_layout_chosen), self);
    self->header = tokeru_option_add_switch(group, _("Has a header row"),
                                            TOKERU_HANDLER(on_header_switched), self);
    self->name = tokeru_option_add_choice(group, _("Name field"), NULL,
                                          TOKERU_HANDLER(on_field_chosen), self);
    self->reading = tokeru_option_add_choice(group, _("Reading field"), NULL,
                                             TOKERU_HANDLER(on_field_chosen), self);
    self->warning = tokeru_label_new(NULL, "error");
    GtkWidget *scroller = tokeru_scroller_new(tokeru_column_new(group, self->warning, NULL));
    g_object_set(scroller, "width-request", CHOICES_WIDTH, "hexpand", FALSE, NULL);
    return scroller;
}

static void open_window(ImportDialog *self)
{
    self->summary = tokeru_label_new(NULL, "heading");
    GtkWidget *tables = tokeru_column_new(
        tokeru_label_new(_("The file’s first rows"), "heading"),
        tokeru_table_view_new_with_table(_("First rows"), &self->file_table), self->summary,
        tokeru_table_view_new_with_table(_("Names to import"), &self->name_table), NULL);
    gtk_widget_set_hexpand(tables, TRUE);
    GtkWidget *body = tokeru_row_new(build_choices(self), tables, NULL);
    g_object_set(body, "spacing", MARGIN, "margin-start", MARGIN, "margin-end", MARGIN,
                 "margin-top", MARGIN, "margin-bottom", MARGIN, NULL);
    GtkWidget *content = tokeru_column_new(build_header(self), body, NULL);
    gtk_box_set_spacing(GTK_BOX(content), 0);

    self->window = g_object_new(ADW_TYPE_WINDOW, "title", _("Import Names"), "modal", TRUE,
                                "transient-for", gtk_widget_get_root(GTK_WIDGET(self->panel.page)),
                                "destroy-with-parent", TRUE, "default-width", DIALOG_WIDTH,
                                "default-height", DIALOG_HEIGHT, "content", content, NULL);
    g_object_add_weak_pointer(G_OBJECT(self->window), (void **)&self->window);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(self->window, keys);
    g_signal_connect_swapped(self->window, "close-request", G_CALLBACK(on_close_request), self);
    gtk_window_set_focus(GTK_WINDOW(self->window), self->accept);
    gtk_window_present(GTK_WINDOW(self->window));
}

static void clear(void *panel)
{
    ImportDialog *self = panel;
    GtkWidget *window = self->window;
    g_clear_weak_pointer(&self->window);
    if (window)
        gtk_window_destroy(GTK_WINDOW(window));
    g_clear_pointer(&self->shown, tokeru_shiritori_draft_unref);
}

static void show_fields(ImportDialog *self, const TokeruShiritoriPreview *preview)
{
    const GPtrArray *fields = preview->sample->fields;
    g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(fields->len + 1, g_free, TRUE);
    g_ptr_array_add(labels, g_strdup(_("None")));
    for (guint i = 0; i < fields->len; i++)
        g_ptr_array_add(labels, preview->sample->labelled ? tokeru_excerpt(fields->pdata[i], -1)
                                                          : g_strdup_printf(_("Column %u"), i + 1));
    tokeru_option_set_labels(self->name, (const char *const *)labels->pdata + 1);
    tokeru_option_set_labels(self->reading, (const char *const *)labels->pdata);
    tokeru_option_set(self->name, preview->fields.name);
    tokeru_option_set(self->reading, preview->fields.reading + 1);
}

static void show_guesses(ImportDialog *self, const TokeruShiritoriPreview *preview)
{
    const char *const *encodings = tokeru_text_encodings();
    for (int i = 0; encodings[i]; i++)
        if (g_str_equal(encodings[i], preview->encoding))
            tokeru_option_set(self->encoding, i);
    tokeru_option_set(self->layout, (int)preview->layout - TOKERU_SHIRITORI_LAYOUT_LINES);
    tokeru_option_set(self->header, preview->sample->has_header);
    show_fields(self, preview);
    adw_window_title_set_subtitle(ADW_WINDOW_TITLE(self->title), preview->file);
}

static char *summarise(const TokeruShiritoriDraft *draft)
{
    const TokeruShiritoriNames *names = draft->import->names;
    if (draft->error)
        return g_strdup(_("Nothing can be imported"));
    g_autofree char *taken =
        tokeru_format_plural("%s name to import", "%s names to import", names->entries->len);
    g_autofree char *skipped =
        tokeru_format_plural("%s line skipped", "%s lines skipped", names->skipped->len);
    return g_strconcat(taken, names->skipped->len ? " · " : NULL, skipped, NULL);
}

static void show_draft(ImportDialog *self, const TokeruShiritoriDraft *draft)
{
    const TokeruShiritoriPreview *preview = draft->import->preview;
    guint fields = preview ? preview->sample->fields->len : 0;
    if (preview)
        show_guesses(self, preview);
    gtk_widget_set_sensitive(
        self->header, fields > 0 && (preview->sample->has_header || !preview->sample->labelled));
    gtk_widget_set_sensitive(self->name, fields > 1);
    gtk_widget_set_sensitive(self->reading, fields > 1);
    tokeru_option_set_error(self->encoding,
                            preview && preview->encoding_unsure
                                ? _("This is a guess. If the names look garbled, try another.")
                                : NULL);
    tokeru_option_set_error(self->name,
                            preview && preview->fields.ambiguous
                                ? _("More than one field could hold the names. Please check.")
                                : NULL);
    tokeru_label_show(self->warning, draft->error ? draft->error->message : NULL);
    g_autofree char *summary = summarise(draft);
    tokeru_label_show(self->summary, summary);
    tokeru_table_take_rows(self->file_table, tokeru_shiritori_draft_file_rows(draft));
    tokeru_table_take_rows(self->name_table, tokeru_shiritori_draft_name_rows(draft));
}

static void refresh(void *panel, guint parts)
{
    ImportDialog *self = panel;
    const TokeruShiritoriResults *results = tokeru_shiritori_panel_results(self);
    if (!results->draft) {
        clear(self);
        return;
    }
    if (!self->window)
        open_window(self);
    if (self->shown != results->draft) {
        g_clear_pointer(&self->shown, tokeru_shiritori_draft_unref);
        self->shown = tokeru_shiritori_draft_ref(results->draft);
        show_draft(self, self->shown);
    }
    gtk_spinner_set_spinning(GTK_SPINNER(self->spinner), results->reading);
    gtk_widget_set_sensitive(self->accept, !results->reading && !self->shown->error);
}

const TokeruPanelKind tokeru_shiritori_import_dialog = {
    .size = sizeof(ImportDialog),
    .refresh = refresh,
    .clear = clear,
};

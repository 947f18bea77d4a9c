/* The preview of an import: how the file was read, each guess changeable, and what will come in. */
#include "formats/error.h"
#include "formats/number.h"
#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

#define TOKERU_TYPE_IMPORT_DIALOG (tokeru_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(TokeruImportDialog, tokeru_import_dialog, TOKERU, IMPORT_DIALOG, AdwWindow)

struct _TokeruImportDialog {
    AdwWindow parent_instance;
    TokeruShiritoriModel *model;
    TokeruShiritoriDraft *shown;
    GtkWidget *heading, *accept, *spinner, *halves, *choices, *warning, *summary, *file_rows,
        *name_rows;
    GtkWidget *sheet, *encoding, *layout, *header, *name, *reading, *filter_field, *filter_value;
    GStrv sheets; /* kept, so that there is a way back from one that cannot be read */
    TokeruTable *file_table, *name_table;
};

G_DEFINE_FINAL_TYPE(TokeruImportDialog, tokeru_import_dialog, ADW_TYPE_WINDOW)

/* The fields that were chosen mean nothing once the file is cut up differently. */
static TokeruShiritoriChoices choices_without_fields(const TokeruImportDialog *self)
{
    TokeruShiritoriChoices choices = self->shown->choices;
    choices.name = choices.reading = NULL;
    choices.where = NULL;
    tokeru_option_set(self->filter_field, 0);
    return choices;
}

static void on_sheet_chosen(TokeruImportDialog *self)
{
    TokeruShiritoriChoices choices = choices_without_fields(self);
    choices.sheet = self->sheets[tokeru_option_get(self->sheet)];
    choices.layout = TOKERU_SHIRITORI_LAYOUT_GUESS;
    choices.header = TOKERU_SHIRITORI_HEADER_GUESS;
    tokeru_shiritori_model_revise_import(self->model, &choices);
}

static void on_filter_changed(TokeruImportDialog *self)
{
    g_autofree char *field = self->shown->import->preview
                                 ? tokeru_shiritori_draft_spell_field(
                                       self->shown, tokeru_option_get(self->filter_field) - 1)
                                 : NULL;
    const char *value = tokeru_option_get_text(self->filter_value);
    g_autofree char *condition = field && *value ? g_strconcat(field, "=", value, NULL) : NULL;
    TokeruShiritoriChoices choices = self->shown->choices;
    choices.where = (const char *[]){condition, NULL};
    tokeru_shiritori_model_revise_import(self->model, &choices);
}

static void on_encoding_chosen(TokeruImportDialog *self)
{
    TokeruShiritoriChoices choices = choices_without_fields(self);
    choices.encoding = tokeru_text_encodings()[tokeru_option_get(self->encoding)];
    tokeru_shiritori_model_revise_import(self->model, &choices);
}

static void on_layout_chosen(TokeruImportDialog *self)
{
    TokeruShiritoriChoices choices = choices_without_fields(self);
    choices.layout = TOKERU_SHIRITORI_LAYOUT_LINES + tokeru_option_get(self->layout);
    choices.header = TOKERU_SHIRITORI_HEADER_GUESS;
    tokeru_shiritori_model_revise_import(self->model, &choices);
}

static void on_header_switched(TokeruImportDialog *self)
{
    TokeruShiritoriChoices choices = choices_without_fields(self);
    choices.header =
        tokeru_option_get(self->header) ? TOKERU_SHIRITORI_HEADER_YES : TOKERU_SHIRITORI_HEADER_NO;
    tokeru_shiritori_model_revise_import(self->model, &choices);
}

static void on_field_chosen(TokeruImportDialog *self)
{
    int name_field = tokeru_option_get(self->name);
    int reading_field = tokeru_option_get(self->reading) - 1;
    g_autofree char *name = tokeru_shiritori_draft_spell_field(self->shown, name_field);
    g_autofree char *reading = tokeru_shiritori_draft_spell_field(
        self->shown, reading_field == name_field ? -1 : reading_field);
    TokeruShiritoriChoices choices = self->shown->choices;
    choices.name = name;
    choices.reading = reading;
    tokeru_shiritori_model_revise_import(self->model, &choices);
}

static void on_accept(GtkWidget *self, const char *action, GVariant *parameter)
{
    tokeru_shiritori_model_end_import(TOKERU_IMPORT_DIALOG(self)->model, true);
}

static gboolean close_request(GtkWindow *self)
{
    tokeru_shiritori_model_end_import(TOKERU_IMPORT_DIALOG(self)->model, false);
    return GDK_EVENT_STOP;
}

static void finalize(GObject *self)
{
    g_clear_pointer(&TOKERU_IMPORT_DIALOG(self)->shown, tokeru_shiritori_draft_unref);
    g_strfreev(TOKERU_IMPORT_DIALOG(self)->sheets);
    G_OBJECT_CLASS(tokeru_import_dialog_parent_class)->finalize(self);
}

static void tokeru_import_dialog_class_init(TokeruImportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    gtk_widget_class_install_action(widget_class, "import.accept", NULL, on_accept);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/tokeru/Tokeru/import-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, TokeruImportDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, TokeruImportDialog, accept);
    gtk_widget_class_bind_template_child(widget_class, TokeruImportDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, TokeruImportDialog, halves);
    gtk_widget_class_bind_template_child(widget_class, TokeruImportDialog, choices);
    gtk_widget_class_bind_template_child(widget_class, TokeruImportDialog, warning);
    gtk_widget_class_bind_template_child(widget_class, TokeruImportDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, TokeruImportDialog, file_rows);
    gtk_widget_class_bind_template_child(widget_class, TokeruImportDialog, name_rows);
}

static GtkWidget *add_choice(TokeruImportDialog *self, const char *title, const char *const *labels,
                             void (*chosen)(TokeruImportDialog *))
{
    return tokeru_option_add_choice(self->choices, title, labels, TOKERU_HANDLER(chosen), self);
}

static void tokeru_import_dialog_init(TokeruImportDialog *self)
{
    static const char *const layouts[] = {N_("One word a line"),
                                          N_("Several words a line"),
                                          N_("Word and reading"),
                                          N_("Table"),
                                          "JSON",
                                          "YAML",
                                          NULL};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->sheet = add_choice(self, _("Sheet"), NULL, on_sheet_chosen);
    self->encoding = add_choice(self, _("Encoding"), tokeru_text_encodings(), on_encoding_chosen);
    self->layout = add_choice(self, _("Layout"), layouts, on_layout_chosen);
    self->header = tokeru_option_add_switch(self->choices, _("Has a header row"),
                                            TOKERU_HANDLER(on_header_switched), self);
    self->name = add_choice(self, _("Words from"), NULL, on_field_chosen);
    self->reading = add_choice(self, _("Readings from"), NULL, on_field_chosen);
    self->filter_field = add_choice(self, _("Keep rows by"), NULL, on_filter_changed);
    self->filter_value = tokeru_option_add_text(self->choices, _("Value to keep"), NULL,
                                                TOKERU_HANDLER(on_filter_changed), self);
    adw_bin_set_child(ADW_BIN(self->file_rows),
                      tokeru_table_view_new_with_table(_("First rows"), &self->file_table));
    adw_bin_set_child(ADW_BIN(self->name_rows),
                      tokeru_table_view_new_with_table(_("Words to import"), &self->name_table));
}

static void show_fields(TokeruImportDialog *self, const TokeruShiritoriPreview *preview)
{
    const GPtrArray *fields = preview->sample->fields;
    g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(fields->len + 1, g_free, TRUE);
    g_ptr_array_add(labels, g_strdup(_("None")));
    for (guint i = 0; i < fields->len; i++)
        g_ptr_array_add(labels, preview->sample->labelled ? tokeru_excerpt(fields->pdata[i], -1)
                                                          : g_strdup_printf(_("Column %u"), i + 1));
    tokeru_option_set_labels(self->name, (const char *const *)labels->pdata + 1);
    tokeru_option_set_labels(self->reading, (const char *const *)labels->pdata);
    int filter_field = tokeru_option_get(self->filter_field);
    tokeru_option_set_labels(self->filter_field, (const char *const *)labels->pdata);
    tokeru_option_set(self->filter_field, CLAMP(filter_field, 0, (int)fields->len));
    tokeru_option_set(self->name, preview->fields.name);
    tokeru_option_set(self->reading, preview->fields.reading + 1);
}

static void show_guesses(TokeruImportDialog *self, const TokeruShiritoriPreview *preview)
{
    const char *const *encodings = tokeru_text_encodings();
    for (int i = 0; encodings[i]; i++)
        if (g_strcmp0(encodings[i], preview->encoding) == 0)
            tokeru_option_set(self->encoding, i);
    gtk_widget_set_visible(self->encoding, preview->encoding != NULL);
    if (preview->sheets && !self->sheets) {
        self->sheets = g_strdupv(preview->sheets);
        tokeru_option_set_labels(self->sheet, (const char *const *)self->sheets);
    }
    tokeru_option_set(self->sheet, preview->sheet);
    gtk_widget_set_visible(self->sheet, self->sheets && self->sheets[1]);
    tokeru_option_set(self->layout, (int)preview->form.layout - TOKERU_SHIRITORI_LAYOUT_LINES);
    tokeru_option_set(self->header, preview->sample->has_header);
    show_fields(self, preview);
    adw_window_title_set_subtitle(ADW_WINDOW_TITLE(self->heading), preview->file);
}

static char *summarise(const TokeruShiritoriDraft *draft)
{
    const TokeruShiritoriNames *names = draft->import->names;
    if (draft->error)
        return g_strdup(_("Nothing can be imported"));
    g_autofree char *taken =
        tokeru_format_plural("%s word to import", "%s words to import", names->entries->len);
    g_autofree char *skipped =
        tokeru_format_plural("%s line skipped", "%s lines skipped", names->skipped->len);
    return g_strconcat(taken, names->skipped->len ? " · " : NULL, skipped, NULL);
}

static void show_doubt(GtkWidget *option, bool is_in_doubt, const char *message)
{
    tokeru_option_set_error(option, is_in_doubt ? message : NULL);
}

static void show_doubts(TokeruImportDialog *self, const TokeruShiritoriPreview *preview)
{
    show_doubt(self->encoding, preview && preview->encoding_unsure,
               _("This is a guess. If the words look garbled, try another."));
    show_doubt(self->layout, preview && preview->form.unsure,
               _("A line could be one word or several. Please check."));
    show_doubt(self->header, preview && preview->sample->header_is_guess,
               _("This is a guess. Switch it off if the first row holds a word."));
    show_doubt(self->name, preview && preview->fields.ambiguous,
               _("More than one field could hold the words. Please check."));
}

static void show_draft(TokeruImportDialog *self, const TokeruShiritoriDraft *draft)
{
    const TokeruShiritoriPreview *preview = draft->import->preview;
    guint fields = preview ? preview->sample->fields->len : 0;
    if (preview)
        show_guesses(self, preview);
    gtk_widget_set_sensitive(
        self->header, fields > 0 && (preview->sample->has_header || !preview->sample->labelled));
    gtk_widget_set_sensitive(self->name, fields > 1);
    gtk_widget_set_sensitive(self->reading, fields > 1);
    gtk_widget_set_visible(self->filter_field, fields > 1);
    gtk_widget_set_visible(self->filter_value,
                           fields > 1 && tokeru_option_get(self->filter_field) > 0);
    show_doubts(self, preview);
    tokeru_label_show(self->warning, draft->error ? draft->error->message : NULL);
    g_autofree char *summary = summarise(draft);
    tokeru_label_show(self->summary, summary);
    tokeru_table_take_rows(self->file_table, tokeru_shiritori_draft_file_rows(draft));
    tokeru_table_take_rows(self->name_table, tokeru_shiritori_draft_name_rows(draft));
}

/* Keeps the dialog open for as long as the model has a draft. */
typedef struct {
    TokeruPanel panel;
    TokeruImportDialog *dialog;
} Opener;

static void clear(void *panel)
{
    Opener *self = panel;
    TokeruImportDialog *dialog = self->dialog;
    g_clear_weak_pointer(&self->dialog);
    if (dialog)
        gtk_window_destroy(GTK_WINDOW(dialog));
}

static void open_dialog(Opener *self)
{
    GtkRoot *parent = gtk_widget_get_root(GTK_WIDGET(self->panel.page));
    g_set_weak_pointer(&self->dialog,
                       g_object_new(TOKERU_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL));
    self->dialog->model = self->panel.model;
    if (tokeru_page_is_narrow(self->panel.page)) {
        g_object_set(self->dialog->halves, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
        g_object_set(self->dialog, "default-width", gtk_widget_get_width(GTK_WIDGET(parent)), NULL);
    }
    gtk_window_present(GTK_WINDOW(self->dialog));
    gtk_widget_grab_focus(self->dialog->accept);
}

static void refresh(void *panel, guint parts)
{
    Opener *self = panel;
    const TokeruShiritoriResults *results = tokeru_shiritori_panel_results(self);
    if (!results->draft) {
        clear(self);
        return;
    }
    if (!self->dialog)
        open_dialog(self);
    TokeruImportDialog *dialog = self->dialog;
    if (dialog->shown != results->draft) {
        g_clear_pointer(&dialog->shown, tokeru_shiritori_draft_unref);
        dialog->shown = tokeru_shiritori_draft_ref(results->draft);
        show_draft(dialog, dialog->shown);
    }
    gtk_spinner_set_spinning(GTK_SPINNER(dialog->spinner), results->reading);
    gtk_widget_set_visible(dialog->spinner, results->reading);
    gtk_widget_action_set_enabled(GTK_WIDGET(dialog), "import.accept",
                                  !results->reading && !dialog->shown->error);
}

const TokeruPanelKind tokeru_shiritori_import_dialog = {
    .size = sizeof(Opener),
    .refresh = refresh,
    .clear = clear,
};

/* The field where numbers are typed, and how they are read. A text view is slow with a very long
 * text, so a long list is only counted, and a long paste is read like a file. */
#include "formats/number.h"
#include "views/halving/panels.h"
#include "views/setting-rows.h"

#include <glib/gi18n.h>

#define MOST_NUMBERS_SHOWN 2000
#define LONGEST_INSERTION 45000
#define FIELD_HEIGHT 130

typedef struct {
    TokeruPanel panel;
    GtkTextBuffer *buffer;
    GtkWidget *scroller, *text_view, *count, *error;
    TokeruHalvingState *shown;
    bool typing, filling;
} NumbersGroup;

bool tokeru_halving_rejects_typing(TokeruPage *page)
{
    const NumbersGroup *self = tokeru_page_get_panel(page, &tokeru_halving_numbers_group);
    return gtk_widget_get_visible(self->error);
}

static void on_typed(NumbersGroup *self)
{
    if (self->filling)
        return;
    g_autofree char *text = NULL;
    g_object_get(self->buffer, "text", &text, NULL);
    g_autoptr(GError) error = NULL;
    tokeru_label_show(self->error, NULL);
    self->typing = true;
    tokeru_halving_type_numbers(self->panel.model, g_strdelimit(text, "\r", ' '), &error);
    self->typing = false;
    if (error) {
        tokeru_label_show(self->error, error->message);
        tokeru_model_changed(self->panel.model, TOKERU_PART_VIEW);
    }
}

static void on_insert(NumbersGroup *self, GtkTextIter *place, const char *text, int length)
{
    if (self->filling || length <= LONGEST_INSERTION)
        return;
    g_signal_stop_emission_by_name(self->buffer, "insert-text");
    g_autofree char *pasted = g_strndup(text, length);
    g_autoptr(GPtrArray) sources = tokeru_sources_new();
    g_ptr_array_add(sources, tokeru_source_new_for_text(pasted));
    tokeru_model_open(self->panel.model, sources);
}

static void on_clear(NumbersGroup *self)
{
    tokeru_halving_set_numbers(self->panel.model, (TokeruHalvingNumbers){0});
    gtk_widget_grab_focus(self->text_view);
}

static void fill(NumbersGroup *self, TokeruHalvingNumbers numbers)
{
    bool fits = numbers.count <= MOST_NUMBERS_SHOWN;
    g_autoptr(GString) text = g_string_new(NULL);
    if (fits)
        tokeru_halving_append_numbers(text, numbers);
    self->filling = true;
    gtk_text_buffer_set_text(self->buffer, text->str, -1);
    self->filling = false;
    gtk_widget_set_visible(self->scroller, fits);
    tokeru_label_show(self->error, NULL);
}

static void refresh(void *data, guint parts)
{
    NumbersGroup *self = data;
    const TokeruHalvingState *state = tokeru_halving_panel_state(self);
    TokeruHalvingNumbers numbers = tokeru_halving_state_get_numbers(state);
    bool same = self->shown && self->shown->cases == state->cases &&
                self->shown->selected == state->selected;
    bool commas_changed = same && self->shown->commas != state->commas;
    tokeru_state_unref(self->shown);
    self->shown = tokeru_state_ref(state);

    g_autofree char *count = tokeru_format_plural("%s number", "%s numbers", numbers.count);
    bool changed = tokeru_halving_case_is_changed(state->cases, state->original, state->selected);
    g_autofree char *of_file =
        state->original
            ? g_strdup_printf(changed ? _("Case %1$u of %2$s, changed") : _("Case %1$u of %2$s"),
                              state->selected + 1, state->file_name)
            : NULL;
    g_autofree char *caption = g_strjoin("\n", count, of_file, NULL);
    gtk_label_set_text(GTK_LABEL(self->count), caption);
    if (!same && !self->typing)
        fill(self, numbers);
    else if (commas_changed && gtk_widget_get_visible(self->error))
        on_typed(self);
}

static GtkWidget *build_field(NumbersGroup *self)
{
    self->text_view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, "top-margin", 6, NULL);
    tokeru_set_accessible_name(self->text_view, _("Numbers to clear"));
    self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->text_view));
    g_signal_connect_swapped(self->buffer, "changed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(self->buffer, "insert-text", G_CALLBACK(on_insert), self);
    self->scroller = tokeru_scroller_new(self->text_view);
    g_object_set(self->scroller, "vexpand", FALSE, "height-request", FIELD_HEIGHT, NULL);

    self->error = tokeru_label_new(NULL, "error caption");
    self->count = tokeru_label_new(NULL, "detail");
    gtk_widget_set_hexpand(self->count, TRUE);
    GtkWidget *clear_button = tokeru_icon_button_new("edit-clear-symbolic", _("Clear the numbers"),
                                                     TOKERU_HANDLER(on_clear), self);
    gtk_widget_add_css_class(clear_button, "flat");
    GtkWidget *field = tokeru_column_new(self->scroller, self->error,
                                         tokeru_row_new(self->count, clear_button, NULL), NULL);
    gtk_box_set_spacing(GTK_BOX(field), 4);
    return field;
}

static GtkWidget *build(void *data)
{
    NumbersGroup *self = data;
    GtkWidget *group = tokeru_panel_add_group(self, _("Numbers"));
    tokeru_option_add_widget(group, NULL, build_field(self));
    GtkWidget *reading = tokeru_option_add_fold(group, _("Commas and files"));
    tokeru_setting_rows_add(reading, self->panel.model, TOKERU_HALVING_READING);
    return NULL;
}

static void clear(void *self)
{
    tokeru_state_unref(((NumbersGroup *)self)->shown);
}

const TokeruPanelKind tokeru_halving_numbers_group = {
    .size = sizeof(NumbersGroup),
    .build = build,
    .refresh = refresh,
    .clear = clear,
};

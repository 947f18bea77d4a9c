#include "views/halving/numbers-field.h"

#include "formats/number.h"
#include "views/widgets.h"

#include <glib/gi18n.h>

#define MOST_NUMBERS_SHOWN 2000
#define LONGEST_INSERTION 45000
#define FIELD_HEIGHT 130

struct _TokeruNumbersField {
    GtkBox parent_instance;
    TokeruHalvingModel *model;
    GtkTextBuffer *buffer;
    GtkWidget *scroller, *text_view, *count, *error;
    TokeruHalvingState *shown;
    bool typing, filling;
};

G_DEFINE_FINAL_TYPE(TokeruNumbersField, tokeru_numbers_field, GTK_TYPE_BOX)

static guint rejected_signal;

const char *tokeru_numbers_field_get_error(TokeruNumbersField *self)
{
    return gtk_widget_get_visible(self->error) ? gtk_label_get_text(GTK_LABEL(self->error)) : NULL;
}

static void on_typed(TokeruNumbersField *self)
{
    if (self->filling)
        return;
    g_autofree char *text = NULL;
    g_object_get(self->buffer, "text", &text, NULL);
    g_autoptr(GError) error = NULL;
    tokeru_label_show(self->error, NULL);
    self->typing = true;
    tokeru_halving_type_numbers(TOKERU_MODEL(self->model), g_strdelimit(text, "\r", ' '), &error);
    self->typing = false;
    if (error) {
        tokeru_label_show(self->error, error->message);
        g_signal_emit(self, rejected_signal, 0);
    }
}

static void on_insert(TokeruNumbersField *self, GtkTextIter *place, const char *text, int length)
{
    if (self->filling || length <= LONGEST_INSERTION)
        return;
    g_signal_stop_emission_by_name(self->buffer, "insert-text");
    g_autofree char *pasted = g_strndup(text, length);
    g_autoptr(GPtrArray) sources = tokeru_sources_new();
    g_ptr_array_add(sources, tokeru_source_new_for_text(pasted));
    tokeru_model_open(TOKERU_MODEL(self->model), sources);
}

static void clear(TokeruNumbersField *self)
{
    tokeru_halving_type_numbers(TOKERU_MODEL(self->model), "", NULL);
    gtk_widget_grab_focus(self->text_view);
}

static void fill(TokeruNumbersField *self, TokeruHalvingNumbers numbers)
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

void tokeru_numbers_field_refresh(TokeruNumbersField *self)
{
    const TokeruHalvingState *state = tokeru_model_get_state(TOKERU_MODEL(self->model));
    TokeruHalvingNumbers numbers = tokeru_halving_state_get_numbers(state);
    bool same = self->shown && self->shown->cases == state->cases &&
                self->shown->selected == state->selected;
    bool commas_changed = same && self->shown->commas != state->commas;
    tokeru_state_unref(self->shown);
    self->shown = tokeru_state_ref(state);

    g_autofree char *count = tokeru_format_plural("%s number", "%s numbers", numbers.count);
    gtk_label_set_text(GTK_LABEL(self->count), count);
    if (!same && !self->typing)
        fill(self, numbers);
    else if (commas_changed && tokeru_numbers_field_get_error(self))
        on_typed(self);
}

GtkWidget *tokeru_numbers_field_new(TokeruHalvingModel *model)
{
    TokeruNumbersField *self = g_object_new(TOKERU_TYPE_NUMBERS_FIELD, "orientation",
                                            GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    self->model = model;
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    tokeru_state_unref(TOKERU_NUMBERS_FIELD(object)->shown);
    G_OBJECT_CLASS(tokeru_numbers_field_parent_class)->finalize(object);
}

static void tokeru_numbers_field_class_init(TokeruNumbersFieldClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    rejected_signal = g_signal_new("rejected", TOKERU_TYPE_NUMBERS_FIELD, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void tokeru_numbers_field_init(TokeruNumbersField *self)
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
                                                     TOKERU_HANDLER(clear), self);
    gtk_widget_add_css_class(clear_button, "flat");
    gtk_box_append(GTK_BOX(self), self->scroller);
    gtk_box_append(GTK_BOX(self), self->error);
    gtk_box_append(GTK_BOX(self), tokeru_row_new(self->count, clear_button, NULL));
}

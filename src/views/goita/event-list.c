#include "views/goita/event-list.h"

#include "formats/goita/pieces.h"

#include <glib/gi18n.h>

/* In the order of their enumerations. */
static const char *const who_labels[] = {N_("My hand"),
                                         N_("Next opponent"),
                                         N_("My partner"),
                                         N_("Previous opponent"),
                                         N_("Our pair"),
                                         N_("Opposing pair"),
                                         N_("Anyone"),
                                         N_("Everyone"),
                                         NULL};
static const char *const comparison_labels[] = {N_("exactly"), N_("other than"), N_("fewer than"),
                                                N_("at most"), N_("more than"),  N_("at least"),
                                                NULL};

static const TokeruGoitaEvents *events_of(const TokeruGoitaEventList *self)
{
    const TokeruGoitaState *state = tokeru_goita_panel_state(self->panel);
    return self->holds_conditions ? &state->given : &state->events;
}

static void on_row_changed(TokeruGoitaEventRow *row)
{
    const TokeruGoitaEventList *list = row->list;
    TokeruGoitaEvent event = {tokeru_option_get(row->who), tokeru_option_get(row->kind),
                              tokeru_option_get(row->comparison), tokeru_option_get(row->number)};
    tokeru_goita_set_event(list->panel->model, list->holds_conditions, (int)(row - list->rows),
                           event);
}

static void on_remove(TokeruGoitaEventRow *row)
{
    const TokeruGoitaEventList *list = row->list;
    gtk_widget_grab_focus(list->add);
    tokeru_goita_remove_event(list->panel->model, list->holds_conditions, (int)(row - list->rows));
}

/* The view scrolls to the focus, which needs the row to have its place. */
static gboolean focus_once_placed(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    if (gtk_widget_get_width(widget) == 0)
        return G_SOURCE_CONTINUE;
    gtk_widget_grab_focus(widget);
    return G_SOURCE_REMOVE;
}

static void on_add(TokeruGoitaEventList *self)
{
    const TokeruGoitaEvent likely = {TOKERU_GOITA_PARTNER, TOKERU_GOITA_PAWN, TOKERU_GOITA_AT_LEAST,
                                     1};
    tokeru_goita_set_event(self->panel->model, self->holds_conditions, events_of(self)->length,
                           likely);
    TokeruGoitaEventRow *row = &self->rows[events_of(self)->length - 1];
    gtk_widget_add_tick_callback(row->who, focus_once_placed, NULL, NULL);
}

static void build_row(TokeruGoitaEventList *self, TokeruGoitaEventRow *row)
{
    TokeruHandler changed = TOKERU_HANDLER(on_row_changed);
    const char *glyphs[TOKERU_GOITA_KINDS + 1] = {NULL};
    for (int kind = 0; kind < TOKERU_GOITA_KINDS; kind++)
        glyphs[kind] = tokeru_goita_glyph(kind);
    row->list = self;
    row->who = tokeru_option_add_choice(NULL, _("Who"), who_labels, changed, row);
    row->kind = tokeru_option_add_choice(NULL, _("Piece"), glyphs, changed, row);
    row->comparison =
        tokeru_option_add_choice(NULL, _("Comparison"), comparison_labels, changed, row);
    row->number =
        tokeru_option_add_number(NULL, _("How many"), 0, TOKERU_GOITA_MOST_PIECES, changed, row);
    gtk_editable_set_width_chars(GTK_EDITABLE(row->number), 2);
    GtkWidget *remove = tokeru_icon_button_new("user-trash-symbolic",
                                               self->holds_conditions ? _("Remove the condition")
                                                                      : _("Remove the event"),
                                               TOKERU_HANDLER(on_remove), row);
    gtk_widget_add_css_class(remove, "flat");
    row->box = tokeru_toolbar_new(row->who, row->kind, row->comparison,
                                  tokeru_row_new(row->number, remove, NULL), NULL);
    gtk_box_append(GTK_BOX(self->box), row->box);
}

GtkWidget *tokeru_goita_event_list_build(TokeruGoitaEventList *self, const TokeruPanel *panel,
                                         bool holds_conditions)
{
    self->panel = panel;
    self->holds_conditions = holds_conditions;
    self->add = tokeru_icon_button_new("list-add-symbolic",
                                       holds_conditions ? _("Add a condition") : _("Add an event"),
                                       TOKERU_HANDLER(on_add), self);
    gtk_widget_add_css_class(self->add, "flat");
    GtkWidget *title = tokeru_label_new(
        holds_conditions ? _("Given that") : _("The chance that all these hold"), "heading");
    self->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(self->box), tokeru_row_new(title, self->add, NULL));
    return self->box;
}

void tokeru_goita_event_list_refresh(TokeruGoitaEventList *self)
{
    const TokeruGoitaEvents *events = events_of(self);
    for (int i = 0; i < events->length; i++) {
        TokeruGoitaEventRow *row = &self->rows[i];
        if (!row->box)
            build_row(self, row);
        tokeru_option_set(row->who, events->events[i].who);
        tokeru_option_set(row->kind, events->events[i].kind);
        tokeru_option_set(row->comparison, events->events[i].comparison);
        tokeru_option_set(row->number, events->events[i].number);
    }
    for (int i = 0; i < TOKERU_GOITA_MOST_EVENTS && self->rows[i].box; i++)
        gtk_widget_set_visible(self->rows[i].box, i < events->length);
    gtk_widget_set_sensitive(self->add, events->length < TOKERU_GOITA_MOST_EVENTS);
}

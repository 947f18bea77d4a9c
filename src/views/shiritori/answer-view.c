/* The view of the answer's chain, and of the words that it leaves out. */
#include "models/shiritori/post.h"
#include "views/shiritori/chain-display.h"
#include "views/shiritori/chain-painter.h"

#include <glib/gi18n.h>

#define MOST_ZOOM 2.0
#define WAITING_OPACITY 0.35

typedef enum {
    AS_DIAGRAM,
    AS_TABLE,
    AS_UNUSED_WORDS,
} Form;

typedef struct {
    TokeruPanel panel;
    GtkWidget *forms, *zoom, *contents, *table_view;
    TokeruTable *table;
    TokeruShiritoriChainDisplay display;
    TokeruShiritoriWordMenu *menu;
} AnswerView;

static void on_row_activated(AnswerView *self, TokeruTableRow *row)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(self->table_view));
    if (self->display.answer)
        tokeru_shiritori_word_menu_open(
            self->menu, self->display.answer->lexicon,
            tokeru_shiritori_answer_entry_of_row(row->rows, row->number),
            focus && gtk_widget_is_ancestor(focus, self->table_view) ? focus : self->table_view,
            NULL);
}

/* Built when it is first asked for, since the first frame has no need of it. */
static void build_table(AnswerView *self)
{
    self->table_view = tokeru_table_view_new_with_table(_("Words of the chain"), &self->table);
    tokeru_table_view_add_filter(TOKERU_TABLE_VIEW(self->table_view), _("Find a word"));
    g_signal_connect_swapped(self->table_view, "row-activated", G_CALLBACK(on_row_activated), self);
    gtk_box_append(GTK_BOX(self->contents), self->table_view);
    self->menu = tokeru_shiritori_word_menu_new(&self->panel, self->contents);
}

static void show_form(AnswerView *self)
{
    const TokeruShiritoriAnswer *answer = self->display.answer;
    Form form = tokeru_option_get(self->forms);
    gtk_widget_set_visible(self->display.widget, form == AS_DIAGRAM);
    gtk_widget_set_visible(self->zoom, form == AS_DIAGRAM);
    if (!self->table_view && form == AS_DIAGRAM)
        return;
    if (!self->table_view)
        build_table(self);
    gtk_widget_set_visible(self->table_view, form != AS_DIAGRAM);
    tokeru_table_take_rows(self->table, form == AS_DIAGRAM || !answer ? NULL
                                        : form == AS_TABLE
                                            ? tokeru_shiritori_answer_chain_rows(answer)
                                            : tokeru_shiritori_answer_unused_rows(answer));
    tokeru_table_view_set_empty_text(
        TOKERU_TABLE_VIEW(self->table_view),
        form == AS_UNUSED_WORDS && answer ? _("The chain uses every word") : NULL);
}

static void refresh(void *panel, guint parts)
{
    AnswerView *self = panel;
    const TokeruShiritoriResults *results = tokeru_shiritori_panel_results(self);
    /* The old chain fades for the moment that a new one takes, which is calmer than a blank. */
    bool waits = !results->answer && results->searching;
    gtk_widget_set_opacity(self->contents, waits ? WAITING_OPACITY : 1);
    gtk_widget_set_visible(self->display.nothing,
                           !waits && !(results->answer && results->answer->chain->length > 0));
    if (!waits && tokeru_shiritori_chain_display_show(&self->display, results->answer))
        show_form(self);
}

static GtkWidget *build_zoom(TokeruShiritoriDiagram *diagram)
{
    GtkWidget *zoom = tokeru_linked_new(
        tokeru_icon_button_new("zoom-out-symbolic", _("Zoom out"),
                               TOKERU_HANDLER(tokeru_shiritori_diagram_zoom_out), diagram),
        tokeru_icon_button_new("zoom-fit-best-symbolic", _("Fit the whole chain"),
                               TOKERU_HANDLER(tokeru_shiritori_diagram_fit), diagram),
        tokeru_icon_button_new("zoom-in-symbolic", _("Zoom in"),
                               TOKERU_HANDLER(tokeru_shiritori_diagram_zoom_in), diagram),
        NULL);
    g_object_set(zoom, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    return zoom;
}

static GtkWidget *build(void *panel)
{
    static const char *const forms[] = {N_("Diagram"), N_("Table"), N_("Unused words"), NULL};
    AnswerView *self = panel;
    self->forms = tokeru_option_add_choice(NULL, _("Show the chain as"), forms,
                                           TOKERU_HANDLER(show_form), self);
    self->contents = tokeru_column_new(
        tokeru_shiritori_chain_display_init(&self->display, panel, _("The chain"), MOST_ZOOM),
        NULL);
    self->zoom = build_zoom(self->display.diagram);
    return tokeru_column_new(self->contents, tokeru_row_new(self->forms, self->zoom, NULL), NULL);
}

static TokeruExport *create_export(void *panel)
{
    AnswerView *self = panel;
    const TokeruShiritoriAnswer *answer = tokeru_shiritori_panel_results(self)->answer;
    Form form = tokeru_option_get(self->forms);
    if (!answer)
        return NULL;
    if (form == AS_DIAGRAM)
        return tokeru_export_new_for_rows("chain.csv", tokeru_shiritori_answer_chain_rows(answer));
    return tokeru_export_new_for_table(form == AS_TABLE ? "chain.csv" : "unused-words.csv",
                                       self->table);
}

static TokeruPicture *create_picture(void *panel)
{
    const TokeruShiritoriState *state = tokeru_shiritori_panel_state(panel);
    const TokeruShiritoriAnswer *answer = tokeru_shiritori_panel_results(panel)->answer;
    TokeruPicture *picture = tokeru_shiritori_chain_create_picture(answer, TOKERU_PAPER_WIDTH);
    if (!picture)
        return NULL;
    g_autofree char *title = tokeru_shiritori_post_title(state, answer);
    g_autofree char *caption = tokeru_shiritori_post_caption(state, answer);
    tokeru_picture_set_title(picture, title, caption);
    return picture;
}

static char *create_post(void *panel)
{
    const TokeruShiritoriAnswer *answer = tokeru_shiritori_panel_results(panel)->answer;
    return answer && answer->chain->length > 0
               ? tokeru_shiritori_post_text(tokeru_shiritori_panel_state(panel), answer)
               : NULL;
}

static void clear(void *panel)
{
    tokeru_shiritori_chain_display_clear(&((AnswerView *)panel)->display);
}

static const TokeruCommand commands[] = {
    {N_("Copy Text to Post"), .create_copy = create_post},
    {NULL},
};

const TokeruPanelKind tokeru_shiritori_answer_view = {
    .size = sizeof(AnswerView),
    .name = "chain",
    .title = N_("Chain"),
    .build = build,
    .refresh = refresh,
    .clear = clear,
    .create_export = create_export,
    .create_copy = tokeru_shiritori_panel_copy_answer,
    .copy_title = N_("Copy Chain"),
    .create_picture = create_picture,
    .commands = commands,
};

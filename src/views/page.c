#include "views/page.h"

#include "views/encoding-question.h"
#include "views/grid.h"
#include "views/job-bar.h"
#include "views/toasts.h"
#include "views/view-bar.h"

#include <glib/gi18n.h>

struct _TokeruPage {
    AdwBin parent_instance;
    AdwToastOverlay *overlay;
    GtkWidget *halves, *pane, *content, *options, *view_bar, *body;
    TokeruAnswerView *answer;
    GtkStack *views;
    TokeruJobBar *job_bar;
    TokeruToasts toasts;
    bool narrow;
    const TokeruPageKind *kind;
    TokeruModel *model;
    TokeruPanelSet *panels;
    bool alive; /* between the making of the panels and dispose */
};

G_DEFINE_FINAL_TYPE(TokeruPage, tokeru_page, ADW_TYPE_BIN)

const TokeruPageKind *tokeru_page_get_kind(TokeruPage *self)
{
    return self->kind;
}

void *tokeru_page_get_model(TokeruPage *self)
{
    return self->model;
}

void *tokeru_page_get_panel(TokeruPage *self, const TokeruPanelKind *kind)
{
    return tokeru_panel_set_get(self->panels, kind);
}

bool tokeru_page_shows(TokeruPage *self, const char *name)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->views), name) == 0;
}

void tokeru_page_show_view(TokeruPage *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->views, name);
}

void tokeru_page_offer_view(TokeruPage *self, const char *name, bool offered)
{
    GtkWidget *view = gtk_stack_get_child_by_name(self->views, name);
    gtk_stack_page_set_visible(gtk_stack_get_page(self->views, view), offered);
}

const TokeruPanelKind *tokeru_page_get_shown_view(TokeruPage *self)
{
    return tokeru_panel_set_get_shown_view(self->panels);
}

GtkWidget *tokeru_page_find_widget(TokeruPage *self, GType type)
{
    return tokeru_find_widget(gtk_stack_get_visible_child(self->views), type);
}

GArray *tokeru_page_list_commands(TokeruPage *self)
{
    return tokeru_panel_set_list_commands(self->panels);
}

TokeruAnswerView *tokeru_page_get_answer(TokeruPage *self)
{
    return self->answer;
}

void tokeru_page_set_answer(TokeruPage *self, const char *headline, const char *detail,
                            TokeruCertainty certainty, const char *badge)
{
    tokeru_answer_view_show(self->answer, headline, detail, certainty, badge);
}

void tokeru_page_set_working(TokeruPage *self)
{
    tokeru_page_set_answer(self, "…", NULL, TOKERU_ANSWER_WORKING, NULL);
}

void tokeru_page_add_doubt(TokeruPage *self, const char *text, const char *button,
                           TokeruHandler mend, void *owner)
{
    tokeru_answer_view_add_doubt(self->answer, text, button, mend, owner);
}

void tokeru_page_show_error(TokeruPage *self, const char *message)
{
    tokeru_toasts_show_error(&self->toasts, message);
}

void tokeru_page_show_notice(TokeruPage *self, const char *message)
{
    tokeru_toasts_show_notice(&self->toasts, message);
}

static void refresh(TokeruPage *self, guint parts)
{
    if (!self->alive)
        return;
    const TokeruPageKind *kind = self->kind;
    if (parts & TOKERU_PART_STATE) {
        tokeru_toasts_dismiss_error(&self->toasts);
        tokeru_answer_view_introduce(self->answer, kind->tagline ? _(kind->tagline) : NULL,
                                     kind->is_example &&
                                         kind->is_example(tokeru_model_get_state(self->model)));
    }
    tokeru_answer_view_begin_doubts(self->answer);
    tokeru_panel_set_refresh(self->panels, parts);
    tokeru_answer_view_end_doubts(self->answer);
    tokeru_answer_view_offer_retry(self->answer, tokeru_model_can_retry(self->model));
}

bool tokeru_page_is_narrow(TokeruPage *self)
{
    return self->narrow;
}

/* Folded options open below the answer, which can then be seen to follow them. */
void tokeru_page_arrange(TokeruPage *self, bool narrow, bool options_asked_for)
{
    bool options_alone = narrow && options_asked_for;
    gtk_widget_set_visible(self->pane, !narrow || options_alone);
    gtk_widget_set_visible(self->view_bar, !options_alone);
    gtk_widget_set_visible(self->body, !options_alone);
    gtk_widget_set_vexpand(self->content, !options_alone);
    if (narrow == self->narrow)
        return;
    self->narrow = narrow;
    tokeru_set_class(GTK_WIDGET(self), "narrow", narrow);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->halves),
                                   narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    gtk_box_reorder_child_after(GTK_BOX(self->halves), self->pane, narrow ? self->content : NULL);
    refresh(self, TOKERU_PART_VIEW);
}

void tokeru_page_take_focus(TokeruPage *self)
{
    GtkWidget *board = tokeru_page_find_widget(self, TOKERU_TYPE_GRID);
    if (!gtk_widget_get_visible(self->body))
        gtk_widget_child_focus(self->pane, GTK_DIR_TAB_FORWARD);
    else if (!board || !gtk_widget_grab_focus(board))
        gtk_widget_grab_focus(self->view_bar);
}

/* GTK would pass the focus of a hidden view to whatever comes next, such as a notice, which then
 * stays. */
static void on_view_chosen(TokeruPage *self)
{
    refresh(self, TOKERU_PART_VIEW);
    GtkWidget *focused_view =
        self->alive ? gtk_widget_get_focus_child(GTK_WIDGET(self->views)) : NULL;
    if (focused_view && focused_view != gtk_stack_get_visible_child(self->views))
        tokeru_page_take_focus(self);
}

TokeruPage *tokeru_page_new(const TokeruPageKind *kind)
{
    TokeruPage *self = g_object_new(TOKERU_TYPE_PAGE, NULL);
    self->kind = kind;
    self->model = tokeru_model_new(kind->get_model_type());
    tokeru_job_bar_watch(self->job_bar, self->model);
    g_object_connect(self->model, "swapped-signal::changed", refresh, self,
                     "swapped-signal::failed", tokeru_page_show_error, self,
                     "swapped-signal::notice", tokeru_page_show_notice, self,
                     "swapped-signal::undecoded", tokeru_ask_for_encoding, self, NULL);
    TokeruPanel whole = {self, self->model, self->options};
    self->panels = tokeru_panel_set_new(whole, kind->panels, self->views, kind->title_context);
    tokeru_view_bar_set_views(TOKERU_VIEW_BAR(self->view_bar), self->views);
    self->alive = true;
    refresh(self, TOKERU_PART_ALL);
    return self;
}

static void dispose(GObject *object)
{
    TokeruPage *self = TOKERU_PAGE(object);
    self->alive = false;
    tokeru_toasts_clear(&self->toasts);
    if (self->model) {
        g_signal_handlers_disconnect_by_data(self->model, object);
        tokeru_model_close(self->model);
    }
    G_OBJECT_CLASS(tokeru_page_parent_class)->dispose(object);
}

/* The panels and the model outlast the widgets, which may read them until they are gone. */
static void finalize(GObject *object)
{
    TokeruPage *self = TOKERU_PAGE(object);
    g_clear_pointer(&self->panels, tokeru_panel_set_free);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(tokeru_page_parent_class)->finalize(object);
}

static void tokeru_page_class_init(TokeruPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;

    g_type_ensure(TOKERU_TYPE_ANSWER_VIEW);
    g_type_ensure(TOKERU_TYPE_JOB_BAR);
    g_type_ensure(TOKERU_TYPE_VIEW_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/tokeru/Tokeru/page.ui");
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, overlay);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, halves);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, pane);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, options);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, content);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, answer);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, view_bar);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, body);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, views);
    gtk_widget_class_bind_template_child(widget_class, TokeruPage, job_bar);
    gtk_widget_class_bind_template_callback(widget_class, on_view_chosen);
}

static void tokeru_page_init(TokeruPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->toasts.overlay = self->overlay;
}

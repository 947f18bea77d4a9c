#include "views/job-bar.h"

#include "views/widgets.h"

#define SECONDS_BEFORE_SHOWING 0.2

struct _TokeruJobBar {
    AdwBin parent_instance;
    GtkRevealer *revealer;
    GtkLabel *label;
    GtkProgressBar *progress;
    GtkWidget *count;
};

G_DEFINE_FINAL_TYPE(TokeruJobBar, tokeru_job_bar, ADW_TYPE_BIN)

static void on_activity(TokeruJobBar *self, TokeruModel *model)
{
    TokeruJob *job = tokeru_model_get_busy_job(model);
    bool shown = job && (tokeru_job_get_seconds(job) >= SECONDS_BEFORE_SHOWING ||
                         gtk_revealer_get_reveal_child(self->revealer));
    gtk_revealer_set_reveal_child(self->revealer, shown);
    if (!shown)
        return;
    gtk_label_set_text(self->label, tokeru_job_get_label(job));
    g_autofree char *count = tokeru_job_describe_count(job);
    tokeru_label_show(self->count, count);
    double fraction = tokeru_job_get_fraction(job);
    if (fraction < 0)
        gtk_progress_bar_pulse(self->progress);
    else
        gtk_progress_bar_set_fraction(self->progress, MIN(fraction, 1));
}

void tokeru_job_bar_watch(TokeruJobBar *self, TokeruModel *model)
{
    g_signal_connect_object(model, "activity", G_CALLBACK(on_activity), self, G_CONNECT_SWAPPED);
}

static void tokeru_job_bar_class_init(TokeruJobBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/tokeru/Tokeru/job-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, TokeruJobBar, revealer);
    gtk_widget_class_bind_template_child(widget_class, TokeruJobBar, label);
    gtk_widget_class_bind_template_child(widget_class, TokeruJobBar, progress);
    gtk_widget_class_bind_template_child(widget_class, TokeruJobBar, count);
}

static void tokeru_job_bar_init(TokeruJobBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

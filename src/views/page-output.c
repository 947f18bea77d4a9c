#include "views/chart.h"
#include "views/exporter.h"
#include "views/grid.h"
#include "views/page.h"
#include "views/picture-output.h"

#include <glib/gi18n.h>

#define COPYING_KEY "tokeru-copying"

TokeruExport *tokeru_page_create_export(TokeruPage *self)
{
    const TokeruPanelKind *view = tokeru_page_get_shown_view(self);
    return view->create_export ? view->create_export(tokeru_page_get_panel(self, view)) : NULL;
}

char *tokeru_page_create_copy(TokeruPage *self)
{
    const TokeruPanelKind *view = tokeru_page_get_shown_view(self);
    return view->create_copy ? view->create_copy(tokeru_page_get_panel(self, view)) : NULL;
}

bool tokeru_page_has_picture(TokeruPage *self)
{
    return tokeru_page_get_shown_view(self)->create_picture ||
           tokeru_page_find_widget(self, TOKERU_TYPE_GRID) ||
           tokeru_page_find_widget(self, TOKERU_TYPE_CHART);
}

TokeruPicture *tokeru_page_create_picture(TokeruPage *self)
{
    const TokeruPanelKind *view = tokeru_page_get_shown_view(self);
    if (view->create_picture)
        return view->create_picture(tokeru_page_get_panel(self, view));
    GtkWidget *grid = tokeru_page_find_widget(self, TOKERU_TYPE_GRID);
    GtkWidget *chart = tokeru_page_find_widget(self, TOKERU_TYPE_CHART);
    return grid    ? tokeru_grid_create_picture(TOKERU_GRID(grid))
           : chart ? tokeru_chart_create_picture(TOKERU_CHART(chart))
                   : NULL;
}

/* The badge and the doubts go along, so that a picture claims no more than the window does. */
static void give_title(TokeruPage *self, TokeruPicture *picture)
{
    if (tokeru_picture_get_title(picture))
        return;
    TokeruAnswerView *answer = tokeru_page_get_answer(self);
    /* Translators: the title of a picture, from the puzzle's name and its answer. */
    g_autofree char *title =
        g_strdup_printf(C_("picture", "%s: %s"), _(tokeru_page_get_kind(self)->title),
                        tokeru_answer_view_get_headline(answer));
    g_autofree char *caption = tokeru_answer_view_describe(answer);
    tokeru_picture_set_title(picture, title, caption);
}

static bool check_picture(TokeruPage *self, TokeruPicture *picture)
{
    if (picture)
        give_title(self, picture);
    else
        tokeru_page_show_notice(self, _("There is no picture here"));
    return picture;
}

static TokeruExport *find_export(GtkWidget *page, const char *ending)
{
    TokeruPage *self = TOKERU_PAGE(page);
    TokeruPicture *picture =
        tokeru_is_picture_ending(ending) ? tokeru_page_create_picture(self) : NULL;
    if (picture) {
        give_title(self, picture);
        return tokeru_export_new_for_picture("picture", picture);
    }
    g_autoptr(TokeruExport) usual = tokeru_page_create_export(self);
    const char *dot = usual ? strrchr(usual->file_name, '.') : NULL;
    if (dot && g_str_equal(dot + 1, ending))
        return g_steal_pointer(&usual);
    g_autoptr(GArray) offers = tokeru_page_list_commands(self);
    for (guint i = 0; i < offers->len; i++) {
        TokeruOffer offer = g_array_index(offers, TokeruOffer, i);
        if (offer.command->create_export && g_strcmp0(offer.command->ending, ending) == 0)
            return offer.command->create_export(offer.panel);
    }
    return NULL;
}

void tokeru_page_export(TokeruPage *self, TokeruExport *export)
{
    if (export)
        tokeru_exporter_run(GTK_WIDGET(self), tokeru_page_get_model(self), export, find_export);
    else
        tokeru_page_show_notice(self, _("There is nothing to export yet"));
}

void tokeru_page_export_picture(TokeruPage *self, TokeruPicture *picture, const char *file_name)
{
    if (check_picture(self, picture))
        tokeru_page_export(self, tokeru_export_new_for_picture(file_name, picture));
}

void tokeru_page_print(TokeruPage *self, TokeruPicture *picture)
{
    if (check_picture(self, picture))
        tokeru_picture_print(picture, GTK_WIDGET(self), tokeru_page_get_model(self));
}

void tokeru_page_copy(TokeruPage *self, char *text)
{
    if (text)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    tokeru_page_show_notice(self, text ? _("Copied") : _("There is nothing to copy yet"));
    g_free(text);
}

static void copy_texture(void *model, void *result, bool finished)
{
    g_autoptr(GdkTexture) texture = result;
    gdk_clipboard_set_texture(gdk_display_get_clipboard(gdk_display_get_default()), texture);
    tokeru_model_notice(model, _("Picture copied"));
}

void tokeru_page_copy_picture(TokeruPage *self, TokeruPicture *picture)
{
    static const TokeruJobKind drawing = {
        .label = N_("Drawing the picture"),
        .work = tokeru_picture_render,
        .free_input = (GDestroyNotify)tokeru_picture_free,
        .free_result = g_object_unref,
        .deliver = copy_texture,
    };
    if (!check_picture(self, picture))
        return;
    GObject *model = tokeru_page_get_model(self);
    if (!g_object_get_data(model, COPYING_KEY))
        g_object_set_data(model, COPYING_KEY, tokeru_model_add_job(TOKERU_MODEL(model)));
    tokeru_job_start(g_object_get_data(model, COPYING_KEY), &drawing, picture);
}

static void run_offer(TokeruPage *self, TokeruOffer offer)
{
    if (offer.command->create_export)
        tokeru_page_export(self, offer.command->create_export(offer.panel));
    else if (offer.command->create_copy)
        tokeru_page_copy(self, offer.command->create_copy(offer.panel));
    else
        offer.command->run(offer.panel);
}

void tokeru_page_run_command(TokeruPage *self, const char *title)
{
    g_autoptr(GArray) offers = tokeru_page_list_commands(self);
    for (guint i = 0; i < offers->len; i++) {
        if (g_str_equal(g_array_index(offers, TokeruOffer, i).command->title, title)) {
            run_offer(self, g_array_index(offers, TokeruOffer, i));
            return;
        }
    }
}

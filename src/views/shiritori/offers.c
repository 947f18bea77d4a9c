/* Rules that the list seems to need, each offered with a button that takes it and one that
 * declines. */
#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    int which;
    GtkWidget *row, *label;
} Offer;

typedef struct {
    TokeruPanel panel;
    GtkWidget *group;
    Offer offers[TOKERU_SHIRITORI_OFFER_COUNT];
} Offers;

/* NULL where there is nothing to offer. */
static char *describe(const Offer *offer)
{
    const TokeruShiritoriWords *words = tokeru_shiritori_panel_results(offer)->words;
    if (!words || tokeru_shiritori_panel_list(offer)->declined[offer->which])
        return NULL;
    const TokeruShiritoriWord *all = words->lexicon->list->words;
    if (offer->which == TOKERU_SHIRITORI_ACCENT_OFFER)
        return words->has_accent_gap
                   ? g_strdup_printf(_("Only an accent keeps “%s” from linking to “%s”."),
                                     all[words->accent_gap[0]].name, all[words->accent_gap[1]].name)
                   : NULL;
    if (!words->common[offer->which])
        return NULL;
    return g_strdup_printf(offer->which == TOKERU_SHIRITORI_PREFIXES
                               ? _("Most words begin with “%s”.")
                               : _("Most words end with “%s”."),
                           words->common[offer->which]);
}

static void on_accepted(Offer *offer)
{
    const TokeruShiritoriWords *words = tokeru_shiritori_panel_results(offer)->words;
    if (offer->which == TOKERU_SHIRITORI_ACCENT_OFFER)
        tokeru_model_set(offer->panel.model, "accents", TOKERU_SHIRITORI_ACCENTS_IGNORE);
    else if (words && words->common[offer->which])
        tokeru_shiritori_accept_affix(offer->panel.model, offer->which,
                                      words->common[offer->which]);
}

static void on_declined(Offer *offer)
{
    tokeru_shiritori_decline_offer(offer->panel.model, offer->which);
}

static GtkWidget *build(void *panel)
{
    Offers *self = panel;
    self->group = tokeru_panel_add_group(self, NULL);
    gtk_widget_set_visible(self->group, FALSE);
    for (guint i = 0; i < G_N_ELEMENTS(self->offers); i++) {
        Offer *offer = &self->offers[i];
        *offer = (Offer){self->panel, (int)i, .label = tokeru_label_new(NULL, NULL)};
        GtkWidget *buttons = tokeru_row_new(
            tokeru_button_new(_("Ignore It"), TOKERU_HANDLER(on_accepted), offer),
            tokeru_button_new(_("Keep It"), TOKERU_HANDLER(on_declined), offer), NULL);
        gtk_box_set_homogeneous(GTK_BOX(buttons), TRUE);
        offer->row = tokeru_option_add_widget(self->group, NULL,
                                              tokeru_column_new(offer->label, buttons, NULL));
    }
    return NULL;
}

static bool show_offer(const Offer *offer)
{
    g_autofree char *text = describe(offer);
    gtk_widget_set_visible(offer->row, text != NULL);
    tokeru_label_show(offer->label, text);
    return text != NULL;
}

static void refresh(void *panel, guint parts)
{
    Offers *self = panel;
    if (!tokeru_shiritori_panel_results(self)->words)
        return;
    bool any = false;
    for (guint i = 0; i < G_N_ELEMENTS(self->offers); i++)
        any |= show_offer(&self->offers[i]);
    gtk_widget_set_visible(self->group, any);
}

const TokeruPanelKind tokeru_shiritori_offers = {sizeof(Offers), build, refresh};

/* Rules that the list seems to need, each offered with a button that takes it and one that
 * declines. */
#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    TokeruShiritoriText which;
    GtkWidget *row, *label;
} Offer;

typedef struct {
    TokeruPanel panel;
    GtkWidget *group;
    Offer affixes[TOKERU_SHIRITORI_SUFFIXES + 1];
} Offers;

static const char *find_affix(const Offer *offer)
{
    const TokeruShiritoriWords *words = tokeru_shiritori_panel_results(offer)->words;
    return words && !tokeru_shiritori_panel_list(offer)->declined[offer->which]
               ? words->common[offer->which]
               : NULL;
}

static void on_accepted(Offer *offer)
{
    if (find_affix(offer))
        tokeru_shiritori_accept_affix(offer->panel.model, offer->which, find_affix(offer));
}

static void on_declined(Offer *offer)
{
    tokeru_shiritori_decline_affix(offer->panel.model, offer->which);
}

static GtkWidget *build(void *panel)
{
    Offers *self = panel;
    self->group = tokeru_panel_add_group(self, NULL);
    gtk_widget_set_visible(self->group, FALSE);
    for (guint i = 0; i < G_N_ELEMENTS(self->affixes); i++) {
        Offer *offer = &self->affixes[i];
        *offer = (Offer){self->panel, i, .label = tokeru_label_new(NULL, NULL)};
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
    const char *affix = find_affix(offer);
    gtk_widget_set_visible(offer->row, affix != NULL);
    if (!affix)
        return false;
    g_autofree char *text =
        g_strdup_printf(offer->which == TOKERU_SHIRITORI_PREFIXES ? _("Most words begin with “%s”.")
                                                                  : _("Most words end with “%s”."),
                        affix);
    gtk_label_set_text(GTK_LABEL(offer->label), text);
    return true;
}

static void refresh(void *panel, guint parts)
{
    Offers *self = panel;
    if (!tokeru_shiritori_panel_results(self)->words)
        return;
    bool any = false;
    for (guint i = 0; i < G_N_ELEMENTS(self->affixes); i++)
        any |= show_offer(&self->affixes[i]);
    gtk_widget_set_visible(self->group, any);
}

const TokeruPanelKind tokeru_shiritori_offers = {sizeof(Offers), build, refresh};

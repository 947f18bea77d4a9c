#include "views/shiritori/dialogue.h"

#include "views/widgets.h"

#include <glib/gi18n.h>

#define WORDS_KEY "tokeru-words"
#define MOST_WORDS_SHOWN 100
#define LEAST_HEIGHT 120
#define INDENT 40

static gboolean scroll_to_end(void *adjustment)
{
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
    return G_SOURCE_REMOVE;
}

/* This comes while the viewport is being laid out, when it would miss a new value. */
static void on_resized(GtkAdjustment *adjustment)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref(adjustment), g_object_unref);
}

GtkWidget *tokeru_shiritori_dialogue_new(void)
{
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_add_css_class(words, "padded");
    GtkWidget *scroller = tokeru_scroller_new(words);
    gtk_widget_add_css_class(scroller, "panel");
    gtk_widget_set_size_request(scroller, -1, LEAST_HEIGHT);
    g_object_set_data(G_OBJECT(scroller), WORDS_KEY, words);
    g_signal_connect(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), "changed",
                     G_CALLBACK(on_resized), NULL);
    return scroller;
}

static GtkWidget *speech_new(const TokeruShiritoriWord *word, bool by_user, bool is_blunder)
{
    g_autofree char *reading = g_str_equal(word->name, word->reading)
                                   ? g_strdup("")
                                   : g_markup_printf_escaped("  <small>%s</small>", word->reading);
    g_autofree char *name =
        g_markup_printf_escaped("<b>%s%s</b>", is_blunder ? "× " : "", word->name);
    g_autofree char *markup = g_strconcat(name, reading, NULL);
    GtkWidget *label = tokeru_label_new(NULL, is_blunder ? "remark error"
                                              : by_user  ? "remark accent"
                                                         : "remark");
    gtk_label_set_markup(GTK_LABEL(label), markup);
    g_object_set(label, "visible", TRUE, "halign", by_user ? GTK_ALIGN_END : GTK_ALIGN_START,
                 by_user ? "margin-start" : "margin-end", INDENT, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   by_user ? _("Your word") : _("The computer’s word"), -1);
    return label;
}

static GtkWidget *rules_new(const TokeruShiritoriState *state)
{
    bool has_kana = tokeru_shiritori_name_list_is_japanese(tokeru_shiritori_state_list(state));
    g_autofree char *rules = g_strjoin(
        "\n",
        _("You and the computer say words of the list in turn. Each begins with the letter that the last one ended with. Whoever has no word left loses."),
        has_kana ? _("So does whoever says one that ends in ン.") : NULL, NULL);
    return tokeru_label_new(rules, "detail");
}

void tokeru_shiritori_dialogue_show(GtkWidget *dialogue, const TokeruShiritoriState *state,
                                    const TokeruShiritoriTurn *turn, gint64 blunder)
{
    GtkBox *words = g_object_get_data(G_OBJECT(dialogue), WORDS_KEY);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(words)));)
        gtk_box_remove(words, child);
    guint32 length = turn->played.length, first = length - MIN(length, MOST_WORDS_SHOWN);
    if (length == 0)
        gtk_box_append(words, rules_new(state));
    if (first > 0)
        gtk_box_append(words, gtk_label_new("⋮"));
    for (guint32 i = first; i < length; i++)
        gtk_box_append(words, speech_new(&turn->lexicon->list->words[turn->played.words[i]],
                                         tokeru_shiritori_is_users_place(state, i), i == blunder));
}

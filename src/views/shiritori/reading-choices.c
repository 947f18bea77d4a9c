#include "views/shiritori/reading-choices.h"

#define BUTTON_CHARACTERS 28

typedef TokeruShiritoriReadingChoices Choices;

typedef struct {
    TokeruShiritoriLexicon *lexicon;
    guint32 entry;
} Lookup;

static void *look_up(void *input, TokeruProgress *progress, GError **error)
{
    const Lookup *lookup = input;
    const TokeruShiritoriLexicon *lexicon = lookup->lexicon;
    return tokeru_shiritori_list_readings(
        tokeru_shiritori_lexicon_entry(lexicon, lookup->entry).name,
        &(TokeruShiritoriRules){lexicon->prefixes, lexicon->suffixes});
}

static void free_lookup(void *input)
{
    tokeru_shiritori_lexicon_unref(((Lookup *)input)->lexicon);
    g_free(input);
}

void tokeru_shiritori_reading_choices_choose(Choices *choices, int index)
{
    choices->waiting = choices->question && !choices->readings ? index : -1;
    if (!choices->readings || index < 0 || index >= (int)g_strv_length(choices->readings))
        return;
    g_autofree char *reading = g_strdup(choices->readings[index]);
    choices->chosen(choices->owner, reading);
}

static void show_buttons(Choices *choices)
{
    guint count = choices->readings ? g_strv_length(choices->readings) : 0;
    for (guint i = 0; i < TOKERU_SHIRITORI_MOST_CHOICES; i++) {
        gtk_widget_set_visible(choices->buttons[i], i < count);
        if (i >= count)
            continue;
        g_autofree char *label = g_strdup_printf("%u  %s", i + 1, choices->readings[i]);
        gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(choices->buttons[i]))), label);
        tokeru_set_accessible_name(choices->buttons[i], choices->readings[i]);
    }
}

static void on_found(void *owner, void *readings, bool finished)
{
    Choices *choices = owner;
    choices->readings = readings;
    show_buttons(choices);
    tokeru_shiritori_reading_choices_choose(choices, choices->waiting);
}

static void forget(Choices *choices)
{
    tokeru_job_discard(choices->job);
    g_clear_pointer(&choices->question, g_free);
    g_clear_pointer(&choices->readings, g_strfreev);
    choices->waiting = -1;
}

void tokeru_shiritori_reading_choices_show(Choices *choices, const TokeruShiritoriLexicon *lexicon,
                                           guint32 entry)
{
    static const TokeruJobKind kind = {NULL, look_up, free_lookup, (GDestroyNotify)g_strfreev,
                                       on_found};
    const char *name = lexicon ? tokeru_shiritori_lexicon_entry(lexicon, entry).name : NULL;
    g_autofree char *prefixes =
        name && lexicon->prefixes ? g_strjoinv(" ", lexicon->prefixes) : NULL;
    g_autofree char *suffixes =
        name && lexicon->suffixes ? g_strjoinv(" ", lexicon->suffixes) : NULL;
    g_autofree char *question = name ? g_strjoin("\n", name, prefixes, suffixes, NULL) : NULL;
    if (g_strcmp0(question, choices->question) == 0)
        return;
    forget(choices);
    choices->question = g_steal_pointer(&question);
    /* The old buttons stay until the new ones come, so that the table above keeps its height. */
    if (name)
        tokeru_job_start(
            choices->job, &kind,
            g_memdup2(&(Lookup){tokeru_shiritori_lexicon_ref(lexicon), entry}, sizeof(Lookup)));
    else
        show_buttons(choices);
    gtk_widget_set_visible(choices->widget, name != NULL);
}

static void on_clicked(GtkWidget *button, Choices *choices)
{
    for (int i = 0; i < TOKERU_SHIRITORI_MOST_CHOICES; i++)
        if (button == choices->buttons[i] && choices->readings)
            tokeru_shiritori_reading_choices_choose(choices, i);
}

GtkWidget *tokeru_shiritori_reading_choices_init(Choices *choices,
                                                 TokeruShiritoriReadingChosen chosen, void *owner)
{
    *choices =
        (Choices){.job = tokeru_job_new(choices), .waiting = -1, .chosen = chosen, .owner = owner};
    GtkWidget **buttons = choices->buttons;
    for (int i = 0; i < TOKERU_SHIRITORI_MOST_CHOICES; i++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                        "max-width-chars", BUTTON_CHARACTERS, NULL);
        buttons[i] = g_object_new(GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE,
                                  "visible", FALSE, NULL);
        g_signal_connect(buttons[i], "clicked", G_CALLBACK(on_clicked), choices);
    }
    choices->widget =
        tokeru_toolbar_new(buttons[0], buttons[1], buttons[2], buttons[3], buttons[4], NULL);
    gtk_widget_set_visible(choices->widget, FALSE);
    return choices->widget;
}

void tokeru_shiritori_reading_choices_clear(Choices *choices)
{
    forget(choices);
    g_object_unref(choices->job);
}

/* The options for the house rules. */
#include "views/setting-rows.h"
#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *texts[TOKERU_SHIRITORI_TEXT_COUNT];
    GtkWidget *guess;
} RuleGroup;

static void on_typed(RuleGroup *self)
{
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++)
        tokeru_shiritori_type_text(self->panel.model, i, tokeru_option_get_text(self->texts[i]));
}

static void on_guess_switched(RuleGroup *self)
{
    tokeru_shiritori_guess_readings(self->panel.model, tokeru_option_get(self->guess));
}

static void add_text(RuleGroup *self, GtkWidget *parent, TokeruShiritoriText which,
                     const char *title, const char *placeholder)
{
    self->texts[which] =
        tokeru_option_add_text(parent, title, placeholder, TOKERU_HANDLER(on_typed), self);
    gtk_widget_set_tooltip_text(self->texts[which], _("Put a space between several"));
}

static GtkWidget *build(void *panel)
{
    RuleGroup *self = panel;
    GtkWidget *group = tokeru_panel_add_group(self, _("Rules"));
    tokeru_setting_rows_add(group, self->panel.model, TOKERU_SHIRITORI_MAIN_RULES);
    add_text(self, group, TOKERU_SHIRITORI_PREFIXES, _("Ignore prefix"), _("None"));
    add_text(self, group, TOKERU_SHIRITORI_SUFFIXES, _("Ignore suffix"), _("None"));
    self->guess = tokeru_option_add_switch(group, _("Guess readings of kanji"),
                                           TOKERU_HANDLER(on_guess_switched), self);
    gtk_widget_set_visible(self->guess, FALSE);

    GtkWidget *fold = tokeru_option_add_fold(group, _("More rules"));
    tokeru_setting_rows_add(fold, self->panel.model,
                            TOKERU_SHIRITORI_LETTER_RULES | TOKERU_SHIRITORI_WORD_RULES);
    add_text(self, fold, TOKERU_SHIRITORI_READ_AS, _("Read an ending as"),
             _("Such as ♀=メス 2=ツー"));
    return NULL;
}

static bool is_valid_read_as(const char *text)
{
    g_auto(GStrv) items = tokeru_shiritori_split_text(text);
    for (char **item = items; *item; item++)
        if (!tokeru_shiritori_read_as_is_valid(*item))
            return false;
    return true;
}

static void refresh(void *panel, guint parts)
{
    RuleGroup *self = panel;
    const TokeruShiritoriWords *words = tokeru_shiritori_panel_results(self)->words;
    bool guesses = tokeru_shiritori_panel_list(self)->guesses_readings;
    tokeru_option_set(self->guess, guesses);
    if (words || guesses)
        gtk_widget_set_visible(self->guess, guesses || words->unchecked->len > 0);
    if (!(parts & TOKERU_PART_STATE))
        return;
    const TokeruShiritoriState *state = tokeru_shiritori_panel_state(self);
    const TokeruShiritoriNameList *list = tokeru_shiritori_state_list(state);
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++)
        tokeru_option_set_text(self->texts[i], list->texts[i]);
    tokeru_option_set_error(self->texts[TOKERU_SHIRITORI_READ_AS],
                            is_valid_read_as(list->texts[TOKERU_SHIRITORI_READ_AS])
                                ? NULL
                                : _("Write an ending, = and its reading, such as ♀=メス."));
}

const TokeruPanelKind tokeru_shiritori_rule_group = {
    .size = sizeof(RuleGroup),
    .build = build,
    .refresh = refresh,
};

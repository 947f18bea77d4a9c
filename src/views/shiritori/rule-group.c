/* The options for the house rules. */
#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *texts[TOKERU_SHIRITORI_TEXT_COUNT];
    GtkWidget *settings[TOKERU_SHIRITORI_SETTING_COUNT]; /* the measure belongs to the goal */
    GtkWidget *brackets;
} RuleGroup;

static const struct {
    const char *title;
    const char *labels[TOKERU_SHIRITORI_MOST_VALUES + 1];
} choices[TOKERU_SHIRITORI_SETTING_COUNT] = {
    [TOKERU_SHIRITORI_SETTING_DAKUTEN] = {N_("Dakuten"),
                                          {N_("Ignore (ガ = カ)"), N_("Strict (ガ ≠ カ)")}},
    [TOKERU_SHIRITORI_SETTING_SMALL] = {N_("Small kana"),
                                        {N_("ティ ends in イ"), N_("ティ ends in テ"),
                                         N_("ティ ends in ティ")}},
    [TOKERU_SHIRITORI_SETTING_LONG] = {N_("Long vowel"),
                                       {N_("ルー ends in ル"), N_("ルー ends in ウ")}},
    [TOKERU_SHIRITORI_SETTING_SYMBOLS] = {N_("Digits and symbols"),
                                          {N_("Play them"), N_("Skip them")}},
    [TOKERU_SHIRITORI_SETTING_DUPLICATES] = {N_("Duplicates"),
                                             {N_("Merge by name"), N_("Merge by reading"),
                                              N_("Keep all")}},
};

static void on_typed(RuleGroup *self)
{
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++)
        tokeru_shiritori_type_text(self->panel.model, i, tokeru_option_get_text(self->texts[i]));
}

static void on_chosen(RuleGroup *self)
{
    int settings[TOKERU_SHIRITORI_SETTING_COUNT] = {0};
    for (int i = TOKERU_SHIRITORI_SETTING_DAKUTEN; i < TOKERU_SHIRITORI_SETTING_COUNT; i++)
        settings[i] = tokeru_option_get(self->settings[i]);
    tokeru_shiritori_set_rules(self->panel.model, settings, tokeru_option_get(self->brackets));
}

static void add_text(RuleGroup *self, GtkWidget *parent, TokeruShiritoriText which,
                     const char *title, const char *placeholder)
{
    self->texts[which] =
        tokeru_option_add_text(parent, title, placeholder, TOKERU_HANDLER(on_typed), self);
    gtk_widget_set_tooltip_text(self->texts[which], _("Put a space between several"));
}

static void add_choice(RuleGroup *self, GtkWidget *parent, TokeruShiritoriSetting setting)
{
    self->settings[setting] =
        tokeru_option_add_choice(parent, _(choices[setting].title), choices[setting].labels,
                                 TOKERU_HANDLER(on_chosen), self);
}

static GtkWidget *build(void *panel)
{
    RuleGroup *self = panel;
    GtkWidget *group = tokeru_panel_add_group(self, _("Rules"));
    add_text(self, group, TOKERU_SHIRITORI_PREFIXES, _("Ignore prefix"), _("None"));
    add_text(self, group, TOKERU_SHIRITORI_SUFFIXES, _("Ignore suffix"), _("None"));
    add_choice(self, group, TOKERU_SHIRITORI_SETTING_DAKUTEN);

    GtkWidget *fold = tokeru_option_add_fold(group, _("More rules"));
    for (int i = TOKERU_SHIRITORI_SETTING_SMALL; i < TOKERU_SHIRITORI_SETTING_COUNT; i++)
        add_choice(self, fold, i);
    self->brackets =
        tokeru_option_add_switch(fold, _("Ignore brackets"), TOKERU_HANDLER(on_chosen), self);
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
    if (!(parts & TOKERU_PART_STATE))
        return;
    const TokeruShiritoriState *state = tokeru_shiritori_panel_state(self);
    const TokeruShiritoriNameList *list = tokeru_shiritori_state_list(state);
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++)
        tokeru_option_set_text(self->texts[i], list->texts[i]);
    for (int i = TOKERU_SHIRITORI_SETTING_DAKUTEN; i < TOKERU_SHIRITORI_SETTING_COUNT; i++)
        tokeru_option_set(self->settings[i], state->settings[i]);
    tokeru_option_set(self->brackets, state->ignore_brackets);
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

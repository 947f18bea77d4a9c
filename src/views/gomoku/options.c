/* The options pane: what a click does, the computer, and the rules. */
#include "views/gomoku/panels.h"
#include "views/setting-rows.h"

#include <glib/gi18n.h>

/* The sides of the square boards that are offered. */
static const int sizes[] = {3, 4, 5, 6, 7, 9, 13, 15, 19, 20};

#define SIZES ((int)G_N_ELEMENTS(sizes))

enum {
    PLAY,
    SET_UP,
    MARK,
};

typedef struct {
    TokeruPanel panel;
    GtkWidget *mode, *brush, *side, *label, *level;
    GtkWidget *rule, *size, *width, *height, *run;
    TokeruGomokuRules listed; /* what the choice of sizes was last filled for */
} Options;

const char *tokeru_gomoku_options_get_label(TokeruPage *page)
{
    const Options *self = tokeru_page_get_panel(page, &tokeru_gomoku_options);
    return tokeru_option_get_text(self->label);
}

static void on_mode_changed(Options *self)
{
    int mode = tokeru_option_get(self->mode);
    tokeru_gomoku_set_mode(self->panel.model, mode == SET_UP, mode == MARK);
}

static void on_label_changed(Options *self)
{
}

static void on_brush_changed(Options *self)
{
    tokeru_model_set(self->panel.model, "brush", tokeru_option_get(self->brush));
}

static void on_level_changed(Options *self)
{
    tokeru_model_set(self->panel.model, "level",
                     TOKERU_GOMOKU_MIN_LEVEL + tokeru_option_get(self->level));
}

static void on_side_changed(Options *self)
{
    tokeru_gomoku_set_side(self->panel.model, TOKERU_GOMOKU_BLACK + tokeru_option_get(self->side));
}

static void on_rules_changed(Options *self)
{
    tokeru_gomoku_set_rules(self->panel.model, (TokeruGomokuRules){tokeru_option_get(self->width),
                                                                   tokeru_option_get(self->height),
                                                                   tokeru_option_get(self->rule),
                                                                   tokeru_option_get(self->run)});
}

static int get_usual_run(int width, int height)
{
    return MIN(MAX(width, height), TOKERU_GOMOKU_DEFAULT_RUN);
}

/* The row to win follows the size, unless the user has chosen one of their own. */
static void on_size_chosen(Options *self)
{
    int index = tokeru_option_get(self->size);
    if (index >= SIZES)
        return;
    TokeruGomokuRules rules = tokeru_gomoku_panel_state(self)->study->tree.rules;
    if (rules.run == get_usual_run(rules.width, rules.height) || rules.run > sizes[index])
        rules.run = get_usual_run(sizes[index], sizes[index]);
    rules.width = rules.height = sizes[index];
    tokeru_gomoku_set_rules(self->panel.model, rules);
}

static void start_game(Options *self)
{
    tokeru_page_get_kind(self->panel.page)->start_new(self->panel.page);
}

static void build_game(Options *self)
{
    static const char *const modes[] = {N_("Play"), N_("Set Up"), N_("Mark"), NULL};
    static const char *const colors[] = {N_("Black"), N_("White"), NULL};
    static const char *const levels[] = {N_("1: Beginner"), N_("2: Casual"), N_("3: Club"),
                                         N_("4: Strong"),   N_("5: Best"),   NULL};
    GtkWidget *group = tokeru_panel_add_group(self, _("Game"));
    tokeru_option_add_button(group, _("New Game"), "view-refresh-symbolic",
                             TOKERU_HANDLER(start_game), self);
    self->mode =
        tokeru_option_new_segments(_("Mode"), modes, TOKERU_HANDLER(on_mode_changed), self);
    gtk_box_set_homogeneous(GTK_BOX(self->mode), TRUE);
    tokeru_option_add_widget(group, NULL, self->mode);
    self->brush =
        tokeru_option_add_choice(group, _("Place"), colors, TOKERU_HANDLER(on_brush_changed), self);
    self->side = tokeru_option_add_choice(group, _("To move"), colors,
                                          TOKERU_HANDLER(on_side_changed), self);
    tokeru_setting_row_add(group, self->panel.model, "sign");
    self->label = tokeru_option_add_text(group, _("Text (empty for A, B, C)"), NULL,
                                         TOKERU_HANDLER(on_label_changed), self);
    tokeru_setting_row_add(group, self->panel.model, "computer");
    self->level =
        tokeru_option_add_choice(group, _("Level"), levels, TOKERU_HANDLER(on_level_changed), self);
    tokeru_setting_row_add(group, self->panel.model, "numbers");
}

static void build_rules(Options *self)
{
    static const char *const rules[] = {N_("Freestyle"), N_("Standard"), N_("Renju"), NULL};
    TokeruHandler changed = TOKERU_HANDLER(on_rules_changed);
    GtkWidget *group = tokeru_panel_add_group(self, _("Rules"));
    self->rule = tokeru_option_add_choice(group, _("Rule"), rules, changed, self);
    self->size = tokeru_option_add_choice(group, _("Board"), (const char *[]){NULL},
                                          TOKERU_HANDLER(on_size_chosen), self);
    self->run =
        tokeru_option_add_number(group, _("Row to win"), 1, TOKERU_GOMOKU_MAX_SIZE, changed, self);

    GtkWidget *more = tokeru_option_add_fold(group, _("More options"));
    self->width = tokeru_option_add_number(more, _("Width"), TOKERU_GOMOKU_MIN_SIZE,
                                           TOKERU_GOMOKU_MAX_SIZE, changed, self);
    self->height = tokeru_option_add_number(more, _("Height"), TOKERU_GOMOKU_MIN_SIZE,
                                            TOKERU_GOMOKU_MAX_SIZE, changed, self);
    tokeru_setting_rows_add(more, self->panel.model,
                            TOKERU_GOMOKU_THREATS | TOKERU_GOMOKU_THINKING);
}

static GtkWidget *build(void *self)
{
    build_game(self);
    build_rules(self);
    return NULL;
}

/* Any other size is listed too while the board has it. */
static void refresh_size(Options *self, TokeruGomokuRules rules)
{
    int index = 0;
    while (index < SIZES && (sizes[index] != rules.width || sizes[index] != rules.height))
        index++;
    TokeruGomokuRules extra = index < SIZES ? (TokeruGomokuRules){-1, -1} : rules;
    if (extra.width != self->listed.width || extra.height != self->listed.height) {
        g_auto(GStrv) labels = g_new0(char *, SIZES + 2);
        for (int i = 0; i < SIZES; i++)
            labels[i] = g_strdup_printf("%d×%d", sizes[i], sizes[i]);
        labels[SIZES] = index < SIZES ? NULL : g_strdup_printf("%d×%d", rules.width, rules.height);
        self->listed = extra;
        tokeru_option_set_labels(self->size, (const char *const *)labels);
    }
    tokeru_option_set(self->size, index);
}

static void refresh(void *data, guint parts)
{
    Options *self = data;
    /* An answer that arrives must not take back a number that is half typed. */
    if (!(parts & TOKERU_PART_STATE))
        return;
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    const TokeruGomokuOptions *options = &state->options;
    TokeruGomokuPosition position = tokeru_gomoku_state_get_position(state);
    int mode = options->setting_up ? SET_UP : options->marking ? MARK : PLAY;
    tokeru_option_set(self->mode, mode);
    refresh_size(self, position.rules);
    tokeru_option_set(self->brush, options->brush_is_white);
    tokeru_option_set(self->side, position.to_move == TOKERU_GOMOKU_WHITE);
    tokeru_option_set(self->level, options->level - TOKERU_GOMOKU_MIN_LEVEL);
    tokeru_option_set(self->rule, position.rules.rule);
    tokeru_option_set(self->width, position.rules.width);
    tokeru_option_set(self->height, position.rules.height);
    tokeru_option_set(self->run, position.rules.run);

    gtk_widget_set_visible(self->brush, mode == SET_UP);
    gtk_widget_set_visible(self->side, mode == SET_UP);
    gtk_widget_set_visible(self->label, mode == MARK && options->sign == TOKERU_GOMOKU_SIGN_LABEL);
    gtk_widget_set_visible(self->level, mode == PLAY && options->computer);
}

const TokeruPanelKind tokeru_gomoku_options = {
    .size = sizeof(Options),
    .build = build,
    .refresh = refresh,
};

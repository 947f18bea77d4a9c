/* The board, with the sidebar next to it. */
#include "formats/gomoku/notation.h"
#include "models/gomoku/exports.h"
#include "views/gomoku/marks.h"
#include "views/gomoku/panels.h"
#include "views/gomoku/sidebar.h"
#include "views/gomoku/wood.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *grid, *sidebar;
    TokeruGomokuPosition position;
    TokeruGomokuLayout layout;
    TokeruGridCell pointed;
} BoardView;

static bool shows_game(BoardView *self)
{
    return self->layout.stones == self->position.stones;
}

static void paint(void *owner, cairo_t *cr, const TokeruGridScene *scene)
{
    BoardView *self = owner;
    tokeru_gomoku_paint_board(cr, scene, &self->layout);
    tokeru_gomoku_paint_marks(cr, scene, self->panel.model);
}

/* Why the cell is forbidden, or NULL. */
static char *explain(BoardView *self, TokeruGridCell cell)
{
    const TokeruGomokuRules *rules = &self->position.rules;
    if (!tokeru_gomoku_rules_contain(rules, cell.column, cell.row) ||
        !tokeru_gomoku_state_is_open(tokeru_gomoku_panel_state(self)))
        return NULL;
    TokeruGomokuPoint point = tokeru_gomoku_point(cell.column, cell.row);
    TokeruGomokuExplanation explanation;
    tokeru_gomoku_explain_foul(&self->position, point, &explanation);
    if (!explanation.foul)
        return NULL;
    g_autofree char *shapes = tokeru_gomoku_list_shapes(rules, &explanation, "\n");
    return g_strdup_printf(_("%s is forbidden to Black (%s):\n%s"),
                           tokeru_gomoku_point_name(rules, point).text,
                           tokeru_gomoku_describe_foul(explanation.foul), shapes);
}

static char *describe(void *owner, TokeruGridCell cell)
{
    static const char *const contents[] = {N_("empty"), N_("black stone"), N_("white stone")};
    BoardView *self = owner;
    const char *content =
        _(contents[self->layout.stones[cell.row * self->layout.stride + cell.column]]);
    if (!shows_game(self))
        return g_strdup_printf(_("Row %d, column %d: %s"), cell.row + 1, cell.column + 1, content);
    char *explanation = explain(self, cell);
    TokeruGomokuPoint point = tokeru_gomoku_point(cell.column, cell.row);
    return explanation
               ? explanation
               : g_strdup_printf("%s, %s",
                                 tokeru_gomoku_point_name(&self->position.rules, point).text,
                                 content);
}

static void activate(void *owner, TokeruGridCell cell, bool secondary)
{
    BoardView *self = owner;
    if (shows_game(self))
        tokeru_gomoku_model_activate(self->panel.model, tokeru_gomoku_point(cell.column, cell.row),
                                     secondary);
}

static void point_at(void *owner, TokeruGridCell cell)
{
    BoardView *self = owner;
    self->pointed = cell;
    g_autofree char *explanation = explain(self, cell);
    tokeru_gomoku_sidebar_explain(TOKERU_GOMOKU_SIDEBAR(self->sidebar), explanation);
}

static void refresh(void *data, guint parts)
{
    BoardView *self = data;
    const TokeruGomokuDiagram *exhibit = tokeru_gomoku_panel_state(self)->exhibit;
    self->position = tokeru_gomoku_model_get_position(self->panel.model);
    if (exhibit)
        self->layout =
            (TokeruGomokuLayout){exhibit->width, exhibit->height, exhibit->width, exhibit->stones};
    else
        self->layout = (TokeruGomokuLayout){self->position.rules.width, self->position.rules.height,
                                            TOKERU_GOMOKU_MAX_SIZE, self->position.stones};
    tokeru_grid_set_size(TOKERU_GRID(self->grid), self->layout.width, self->layout.height,
                         TOKERU_GOMOKU_MARGIN);
    tokeru_gomoku_sidebar_refresh(TOKERU_GOMOKU_SIDEBAR(self->sidebar));
    point_at(self, self->pointed);
}

static GtkWidget *build(void *data)
{
    static const TokeruGridDelegate delegate = {paint, describe, activate, .point = point_at};
    BoardView *self = data;
    self->pointed = TOKERU_NO_CELL;
    self->grid = tokeru_grid_new(_("Gomoku board"), &delegate, self);
    self->sidebar = tokeru_gomoku_sidebar_new(
        self->panel.model, tokeru_grid_new_zoom_buttons(TOKERU_GRID(self->grid)));
    GtkWidget *content = tokeru_row_new(self->grid, self->sidebar, NULL);
    gtk_box_set_spacing(GTK_BOX(content), 12);
    return content;
}

static TokeruExport *create_export(void *self)
{
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    const TokeruGomokuAnalysis *analysis = tokeru_gomoku_panel_results(self)->analysis;
    if (state->exhibit)
        return tokeru_gomoku_panel_export_file(self);
    if (analysis)
        return tokeru_export_new_for_rows("answer.csv", tokeru_gomoku_analysis_rows(analysis));
    return tokeru_gomoku_export_game(state);
}

const TokeruPanelKind tokeru_gomoku_board_view = {
    .size = sizeof(BoardView),
    .build = build,
    .refresh = refresh,
    .name = "board",
    .title = N_("Board"),
    .create_export = create_export,
    .create_copy = tokeru_gomoku_panel_copy_board,
};

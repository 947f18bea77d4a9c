#include "views/gomoku/board-view.h"

#include "formats/gomoku/notation.h"
#include "views/gomoku/marks.h"
#include "views/gomoku/side-panel.h"
#include "views/gomoku/wood.h"

#include <glib/gi18n.h>

struct _TokeruGomokuBoardView {
    GtkBox parent_instance;
    TokeruGomokuModel *model;
    GtkWidget *grid, *panel;
    TokeruGomokuPosition position;
    TokeruGomokuLayout layout;
    TokeruGridCell pointed;
};

G_DEFINE_FINAL_TYPE(TokeruGomokuBoardView, tokeru_gomoku_board_view, GTK_TYPE_BOX)

static bool shows_game(TokeruGomokuBoardView *self)
{
    return self->layout.stones == self->position.stones;
}

static void paint(void *owner, cairo_t *cr, const TokeruGridScene *scene)
{
    TokeruGomokuBoardView *self = owner;
    tokeru_gomoku_paint_board(cr, scene, &self->layout);
    tokeru_gomoku_paint_marks(cr, scene, self->model);
}

/* Why the cell is forbidden, or NULL. */
static char *explain(TokeruGomokuBoardView *self, TokeruGridCell cell)
{
    const TokeruGomokuRules *rules = &self->position.rules;
    if (!tokeru_gomoku_rules_contain(rules, cell.column, cell.row) ||
        !tokeru_gomoku_state_is_open(tokeru_gomoku_model_get_state(self->model)))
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
    TokeruGomokuBoardView *self = owner;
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
    TokeruGomokuBoardView *self = owner;
    if (shows_game(self))
        tokeru_gomoku_model_activate(self->model, tokeru_gomoku_point(cell.column, cell.row),
                                     secondary);
}

static void point_at(void *owner, TokeruGridCell cell)
{
    TokeruGomokuBoardView *self = owner;
    self->pointed = cell;
    g_autofree char *explanation = explain(self, cell);
    tokeru_gomoku_side_panel_explain(TOKERU_GOMOKU_SIDE_PANEL(self->panel), explanation);
}

void tokeru_gomoku_board_view_refresh(TokeruGomokuBoardView *self)
{
    const TokeruGomokuDiagram *exhibit = tokeru_gomoku_model_get_state(self->model)->exhibit;
    self->position = tokeru_gomoku_model_get_position(self->model);
    if (exhibit)
        self->layout =
            (TokeruGomokuLayout){exhibit->width, exhibit->height, exhibit->width, exhibit->stones};
    else
        self->layout = (TokeruGomokuLayout){self->position.rules.width, self->position.rules.height,
                                            TOKERU_GOMOKU_MAX_SIZE, self->position.stones};
    tokeru_grid_set_size(TOKERU_GRID(self->grid), self->layout.width, self->layout.height,
                         TOKERU_GOMOKU_MARGIN);
    tokeru_gomoku_side_panel_refresh(TOKERU_GOMOKU_SIDE_PANEL(self->panel));
    point_at(self, self->pointed);
}

GtkWidget *tokeru_gomoku_board_view_new(TokeruGomokuModel *model)
{
    static const TokeruGridDelegate delegate = {paint, describe, activate, .point = point_at};
    TokeruGomokuBoardView *self = g_object_new(TOKERU_TYPE_GOMOKU_BOARD_VIEW, "spacing", 12, NULL);
    self->model = model;
    self->grid = tokeru_grid_new(_("Gomoku board"), &delegate, self);
    self->panel =
        tokeru_gomoku_side_panel_new(model, tokeru_grid_new_zoom_buttons(TOKERU_GRID(self->grid)));
    gtk_box_append(GTK_BOX(self), self->grid);
    gtk_box_append(GTK_BOX(self), self->panel);
    return GTK_WIDGET(self);
}

static void tokeru_gomoku_board_view_class_init(TokeruGomokuBoardViewClass *class)
{
}

static void tokeru_gomoku_board_view_init(TokeruGomokuBoardView *self)
{
    self->pointed = TOKERU_NO_CELL;
}

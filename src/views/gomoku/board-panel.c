#include "views/gomoku/board-panel.h"

#include "formats/gomoku/notation.h"
#include "views/split.h"

#include <glib/gi18n.h>

#define SIDE_WIDTH 230
#define LEAST_BOARD_HEIGHT 300
#define LEAST_LIST_HEIGHT 130
#define LETTERS 26

typedef TokeruGomokuBoardPanel Board;

static bool shows_game(Board *self)
{
    return self->layout.stones == self->position.stones;
}

static bool has_sign(const GArray *signs, TokeruGomokuPoint point)
{
    for (guint i = 0; i < signs->len; i++)
        if (g_array_index(signs, TokeruGomokuSign, i).point == point)
            return true;
    return false;
}

static void paint_moves(Board *self, const TokeruGomokuCanvas *canvas, const GArray *signs,
                        bool numbered)
{
    const TokeruGomokuStudy *study = tokeru_gomoku_panel_state(self)->study;
    for (int ply = 1; ply <= study->ply; ply++) {
        TokeruGomokuMove move = g_array_index(study->game->moves, TokeruGomokuMove, ply - 1);
        if (move.point == TOKERU_GOMOKU_NO_POINT || has_sign(signs, move.point))
            continue;
        if (numbered)
            tokeru_gomoku_paint_numbered(canvas, move.point, move.stone,
                                         tokeru_gomoku_study_number(study, ply));
        if (ply == study->ply)
            tokeru_gomoku_paint_mark(canvas, move.point,
                                     numbered ? TOKERU_GOMOKU_SHOW_FOCUS : TOKERU_GOMOKU_SHOW_LAST);
    }
}

/* Small letters, so as not to be taken for the labels that people add. */
static void paint_branches(Board *self, const TokeruGomokuCanvas *canvas)
{
    const TokeruGomokuNode *node = tokeru_gomoku_study_node(tokeru_gomoku_panel_state(self)->study);
    for (guint i = 0; node->child_count > 1 && i < node->child_count; i++) {
        TokeruGomokuPoint point = node->children[i]->move.point;
        if (tokeru_gomoku_position_is_free(canvas->position, point))
            tokeru_gomoku_paint_label(canvas, point, i < LETTERS ? (char[]){'a' + i, '\0'} : "•",
                                      true);
    }
}

static void paint_study(Board *self, const TokeruGomokuCanvas *canvas, bool numbered)
{
    const TokeruGomokuNode *node = tokeru_gomoku_study_node(tokeru_gomoku_panel_state(self)->study);
    g_autoptr(GArray) signs = tokeru_gomoku_signs_read(self->altered ? NULL : node->properties);
    paint_moves(self, canvas, signs, numbered && !self->altered);
    if (!self->altered)
        paint_branches(self, canvas);
    for (guint i = 0; i < signs->len; i++) {
        const TokeruGomokuSign *sign = &g_array_index(signs, TokeruGomokuSign, i);
        if (tokeru_gomoku_rules_contain(&self->position.rules, tokeru_gomoku_column(sign->point),
                                        tokeru_gomoku_row(sign->point)))
            tokeru_gomoku_paint_sign(canvas, sign);
    }
}

static void paint_pointed(Board *self, const TokeruGomokuCanvas *canvas, bool open)
{
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    TokeruGridCell cell = canvas->scene->pointed;
    TokeruGomokuPoint point = tokeru_gomoku_point(cell.column, cell.row);
    if (cell.column < 0 || !tokeru_gomoku_position_is_free(&self->position, point))
        return;
    if (open && tokeru_gomoku_foul_at(&self->position, point))
        tokeru_gomoku_paint_foul(canvas, point);
    else if (state->options.setting_up)
        tokeru_gomoku_paint_ghost(canvas, point, tokeru_gomoku_state_get_brush(state), true);
    else if (open && !state->options.marking && !tokeru_gomoku_state_awaits_computer(state))
        tokeru_gomoku_paint_ghost(canvas, point, self->position.to_move, true);
}

static void paint_game(Board *self, const TokeruGomokuCanvas *canvas)
{
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    const TokeruGomokuStudy *study = state->study;
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(TokeruGomokuWinningRow));
    bool open =
        !tokeru_gomoku_judge_position(&self->position, rows) && tokeru_gomoku_state_is_open(state);
    /* On paper nobody can step through the moves. */
    bool numbered = (state->options.numbers || !canvas->scene->widget) && study->ply > 0;
    for (guint i = 0; i < rows->len; i++)
        tokeru_gomoku_paint_winning_row(canvas, &g_array_index(rows, TokeruGomokuWinningRow, i),
                                        numbered || self->altered);
    if (study->outcome.reason == TOKERU_GOMOKU_REASON_FORBIDDEN)
        tokeru_gomoku_paint_foul(
            canvas, g_array_index(study->game->moves, TokeruGomokuMove, study->ply - 1).point);
    paint_study(self, canvas, numbered);
    for (TokeruGomokuPoint point = 0; open && point < TOKERU_GOMOKU_POINTS; point++)
        if (tokeru_gomoku_foul_at(&self->position, point))
            tokeru_gomoku_paint_mark(canvas, point, TOKERU_GOMOKU_SHOW_FORBIDDEN);
    paint_pointed(self, canvas, open);
    if (self->kind->paint)
        self->kind->paint(self, canvas);
}

static void paint(void *owner, cairo_t *cr, const TokeruGridScene *scene)
{
    Board *self = owner;
    TokeruGomokuCanvas canvas = {cr, scene, &self->position};
    const TokeruGomokuVerdict *verdict = tokeru_gomoku_model_get_exhibit_verdict(self->panel.model);
    tokeru_gomoku_paint_board(cr, scene, &self->layout);
    cairo_new_path(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    if (shows_game(self))
        paint_game(self, &canvas);
    for (gsize i = 0; verdict && i < G_N_ELEMENTS(verdict->rows); i++)
        if (verdict->rows[i].stone)
            tokeru_gomoku_paint_winning_row(&canvas, &verdict->rows[i], false);
}

void tokeru_gomoku_board_panel_paint(TokeruGomokuBoardPanel *self, cairo_t *cr, double width)
{
    cairo_save(cr);
    TokeruGridScene scene = tokeru_gomoku_begin_paper(
        cr, &self->layout, width / (self->layout.width + 2 * TOKERU_GOMOKU_MARGIN));
    paint(self, cr, &scene);
    cairo_restore(cr);
}

/* Why the cell is forbidden, or NULL. */
static char *explain(Board *self, TokeruGridCell cell)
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
    Board *self = owner;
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
    Board *self = owner;
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    TokeruGomokuPoint point = tokeru_gomoku_point(cell.column, cell.row);
    TokeruGomokuStone brush = tokeru_gomoku_state_get_brush(state);
    if (!shows_game(self) || (secondary && !state->options.setting_up))
        return;
    if (state->options.setting_up)
        tokeru_gomoku_place(self->panel.model, point,
                            secondary ? tokeru_gomoku_opponent(brush) : brush);
    else if (state->options.marking)
        tokeru_gomoku_toggle_sign(self->panel.model, point,
                                  tokeru_gomoku_options_get_label(self->panel.page));
    else if (self->kind->activate)
        self->kind->activate(self, point);
    else
        tokeru_gomoku_play(self->panel.model, point);
}

static void point_at(void *owner, TokeruGridCell cell)
{
    Board *self = owner;
    self->pointed = cell;
    g_autofree char *explanation = explain(self, cell);
    tokeru_label_show(self->explanation, explanation);
}

void tokeru_gomoku_board_panel_refresh(TokeruGomokuBoardPanel *self)
{
    const TokeruGomokuState *state = tokeru_gomoku_panel_state(self);
    const TokeruGomokuDiagram *exhibit = state->exhibit;
    self->position = state->study->position;
    self->altered = self->kind->alter && self->kind->alter(self, &self->position);
    self->layout = exhibit ? (TokeruGomokuLayout){exhibit->width, exhibit->height, exhibit->width,
                                                  exhibit->stones}
                           : tokeru_gomoku_layout_of(&self->position);
    tokeru_grid_set_size(TOKERU_GRID(self->grid), self->layout.width, self->layout.height,
                         TOKERU_GOMOKU_MARGIN);
    point_at(self, self->pointed);
}

GtkWidget *tokeru_gomoku_side_label_new(const char *classes)
{
    GtkWidget *label = tokeru_label_new(NULL, classes);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
    return label;
}

GtkWidget *tokeru_gomoku_board_panel_build(TokeruGomokuBoardPanel *self,
                                           const TokeruGomokuBoardKind *kind)
{
    static const TokeruGridDelegate delegate = {paint, describe, activate, .point = point_at};
    self->kind = kind;
    self->pointed = TOKERU_NO_CELL;
    self->grid = tokeru_grid_new(_("Gomoku board"), &delegate, self);
    self->main_column = tokeru_column_new(self->grid, NULL);
    self->explanation = tokeru_gomoku_side_label_new("remark error");
    self->side = tokeru_column_new(self->explanation, NULL);
    gtk_widget_set_size_request(self->grid, -1, LEAST_BOARD_HEIGHT);
    return tokeru_split_new(self->main_column, self->side, SIDE_WIDTH);
}

void tokeru_gomoku_board_panel_add(TokeruGomokuBoardPanel *self, GtkWidget *first, ...)
{
    va_list children;
    va_start(children, first);
    for (GtkWidget *child = first; child; child = va_arg(children, GtkWidget *)) {
        gtk_widget_insert_before(child, self->side, self->explanation);
        if (gtk_widget_compute_expand(child, GTK_ORIENTATION_VERTICAL))
            gtk_widget_set_size_request(child, -1, LEAST_LIST_HEIGHT);
    }
    va_end(children);
}

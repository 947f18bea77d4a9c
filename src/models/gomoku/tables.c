#include "models/gomoku/tables.h"

#include "formats/gomoku/notation.h"
#include "models/rows-builder.h"

#include <glib/gi18n-lib.h>

TokeruGomokuReview *tokeru_gomoku_review_new(const TokeruGomokuGame *game, TokeruProgress *progress)
{
    TokeruGomokuReview *review = g_new(TokeruGomokuReview, 1);
    review->rules = game->start.rules;
    review->rows = tokeru_gomoku_review(game, progress, &review->answer);
    return review;
}

void tokeru_gomoku_review_free(TokeruGomokuReview *review)
{
    g_array_unref(review->rows);
    g_free(review);
}

int tokeru_gomoku_review_count(const TokeruGomokuReview *review, TokeruGomokuMark mark,
                               TokeruGomokuStone stone)
{
    int count = 0;
    for (guint i = 0; i < review->rows->len; i++) {
        const TokeruGomokuReviewRow *row = &g_array_index(review->rows, TokeruGomokuReviewRow, i);
        count += row->mark == mark && (!stone || row->move.stone == stone);
    }
    return count;
}

bool tokeru_gomoku_review_is_proven(const TokeruGomokuReview *review)
{
    return review->answer == TOKERU_GOMOKU_FOUND &&
           tokeru_gomoku_review_count(review, TOKERU_GOMOKU_MARK_UNKNOWN, TOKERU_GOMOKU_EMPTY) == 0;
}

static const struct {
    const char *name, *label;
} marks[] = {
    [TOKERU_GOMOKU_MARK_NONE] = {NULL},
    [TOKERU_GOMOKU_MARK_FIVE] = {"five", N_("Five")},
    [TOKERU_GOMOKU_MARK_KEPT] = {"kept", N_("Fastest")},
    [TOKERU_GOMOKU_MARK_SLOWER] = {"slower", N_("Slower")},
    [TOKERU_GOMOKU_MARK_MISSED] = {"missed", N_("Missed")},
    [TOKERU_GOMOKU_MARK_UNKNOWN] = {"unknown", N_("Unknown")},
};

const char *tokeru_gomoku_mark_name(TokeruGomokuMark mark)
{
    return marks[mark].name;
}

static void add_length(TokeruRowsBuilder *builder, int length)
{
    if (length > 0)
        tokeru_rows_add_integer(builder, length);
    else
        tokeru_rows_add_blank(builder);
}

TokeruRows *tokeru_gomoku_review_rows(const TokeruGomokuReview *review)
{
    static const TokeruColumn columns[] = {
        {"ply", N_("No."), TOKERU_COLUMN_INTEGER},
        {"stone", N_("Side")},
        {"move", N_("Move")},
        {"mark", N_("Remark")},
        {"length", N_("Win in"), TOKERU_COLUMN_INTEGER},
        {"line", N_("Shortest win"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
        {"allowed", N_("Loss in"), TOKERU_COLUMN_INTEGER},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (guint i = 0; i < review->rows->len; i++) {
        const TokeruGomokuReviewRow *row = &g_array_index(review->rows, TokeruGomokuReviewRow, i);
        g_autofree char *line =
            tokeru_gomoku_join_points(&review->rules, (void *)row->line->data, (int)row->line->len);
        tokeru_rows_add_integer(builder, row->ply);
        tokeru_rows_add_text(builder, tokeru_gomoku_stone_names[row->move.stone]);
        tokeru_rows_set_label(builder,
                              row->move.stone == TOKERU_GOMOKU_BLACK ? _("Black") : _("White"));
        tokeru_rows_add_text(builder,
                             tokeru_gomoku_point_name(&review->rules, row->move.point).text);
        tokeru_rows_add_text(builder, row->mark ? marks[row->mark].name : "");
        if (row->mark)
            tokeru_rows_set_label(builder, _(marks[row->mark].label));
        add_length(builder, row->length);
        tokeru_rows_add_text(builder, line);
        add_length(builder, row->allowed);
    }
    return tokeru_rows_builder_end(builder);
}

TokeruRows *tokeru_gomoku_moves_rows(const TokeruGomokuGame *game)
{
    static const TokeruColumn columns[] = {
        {"ply", N_("No."), TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_UNSORTED},
        {"move", N_("Move"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_UNSORTED | TOKERU_COLUMN_WIDE},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int i = 0, end = tokeru_gomoku_game_replay(game).ply; i < end; i++) {
        TokeruGomokuMove move = g_array_index(game->moves, TokeruGomokuMove, i);
        g_autofree char *text =
            g_strdup_printf(move.stone == TOKERU_GOMOKU_BLACK ? _("Black %s") : _("White %s"),
                            tokeru_gomoku_point_name(&game->start.rules, move.point).text);
        tokeru_rows_add_integer(builder, i + 1);
        tokeru_rows_add_text(builder, text);
    }
    return tokeru_rows_builder_end(builder);
}

const char *tokeru_gomoku_describe_foul(TokeruGomokuFoul foul)
{
    static const char *const texts[] = {NULL, N_("double three"), N_("double four"),
                                        N_("overline")};
    return _(texts[foul]);
}

char *tokeru_gomoku_list_shapes(const TokeruGomokuRules *rules,
                                const TokeruGomokuExplanation *explanation, const char *separator)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < explanation->shape_count; i++) {
        const TokeruGomokuShape *shape = &explanation->shapes[i];
        g_autofree char *stones =
            tokeru_gomoku_join_points(rules, shape->stones, shape->stone_count);
        g_string_append_printf(text, "%s%s", i ? separator : "", stones);
    }
    return g_string_free(text, FALSE);
}

TokeruRows *tokeru_gomoku_fouls_rows(const TokeruGomokuPosition *position)
{
    static const TokeruColumn columns[] = {{"point"}, {"foul"}, {"stones"}, {NULL}};
    static const char *const names[] = {NULL, "33", "44", "6"};
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int column = 0; column < position->rules.width; column++) {
        for (int row = position->rules.height - 1; row >= 0; row--) {
            TokeruGomokuPoint point = tokeru_gomoku_point(column, row);
            TokeruGomokuExplanation explanation;
            tokeru_gomoku_explain_foul(position, point, &explanation);
            if (!explanation.foul)
                continue;
            g_autofree char *shapes =
                tokeru_gomoku_list_shapes(&position->rules, &explanation, " / ");
            tokeru_rows_add_text(builder, tokeru_gomoku_point_name(&position->rules, point).text);
            tokeru_rows_add_text(builder, names[explanation.foul]);
            tokeru_rows_add_text(builder, shapes);
        }
    }
    return tokeru_rows_builder_end(builder);
}

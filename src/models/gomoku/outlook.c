#include "models/gomoku/outlook.h"

#include "formats/gomoku/notation.h"
#include "models/gomoku/summary.h"
#include "models/rows-builder.h"

#include <glib/gi18n-lib.h>
#include <math.h>

char *tokeru_gomoku_describe_chance(const TokeruGomokuChoice *choice)
{
    if (choice->certainty == TOKERU_GOMOKU_ESTIMATED)
        return g_strdup_printf(_("About %d%%"), (int)round(100 * choice->chance));
    return g_strdup(choice->certainty == TOKERU_GOMOKU_PROVED_WIN ? _("Proved win")
                                                                  : _("Proved loss"));
}

TokeruRows *tokeru_gomoku_estimate_rows(const TokeruGomokuEstimate *estimate)
{
    static const TokeruColumn columns[] = {
        {"move", N_("Move"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_UNSORTED | TOKERU_COLUMN_WIDE},
        {"chance", N_("Winning chance"), TOKERU_COLUMN_SHARE, TOKERU_COLUMN_UNSORTED},
        {"proven", NULL, TOKERU_COLUMN_TEXT, TOKERU_COLUMN_CSV_ONLY},
        {"line", NULL, TOKERU_COLUMN_TEXT, TOKERU_COLUMN_CSV_ONLY},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int i = 0; i < estimate->count; i++) {
        const TokeruGomokuChoice *choice = &estimate->choices[i];
        g_autofree char *chance = tokeru_gomoku_describe_chance(choice);
        g_autofree char *line =
            tokeru_gomoku_join_points(&estimate->rules, choice->line, choice->line_count);
        tokeru_rows_add_text(builder,
                             tokeru_gomoku_point_name(&estimate->rules, choice->line[0]).text);
        tokeru_rows_add_share(builder, choice->chance);
        tokeru_rows_set_label(builder, chance);
        tokeru_rows_add_text(builder, choice->certainty == TOKERU_GOMOKU_ESTIMATED ? "no" : "yes");
        tokeru_rows_add_text(builder, line);
    }
    return tokeru_rows_builder_end(builder);
}

const char *tokeru_gomoku_perfect_result_name(TokeruGomokuResult result)
{
    return result ? tokeru_gomoku_result_names[result] : NULL;
}

const char *tokeru_gomoku_describe_perfect_result(TokeruGomokuResult result)
{
    return result ? tokeru_gomoku_describe_result(result) : _("Not decided");
}

void tokeru_gomoku_perfect_play_list(const TokeruGomokuPerfectPlay *play, TokeruGomokuPoints *moves)
{
    const TokeruGomokuResult order[] = {tokeru_gomoku_win_for(play->mover),
                                        TOKERU_GOMOKU_RESULT_DRAW, TOKERU_GOMOKU_RESULT_UNFINISHED,
                                        tokeru_gomoku_win_for(tokeru_gomoku_opponent(play->mover))};
    TokeruGomokuPoints sorted = play->moves;
    if (sorted.count == 0 && play->move != TOKERU_GOMOKU_NO_POINT)
        tokeru_gomoku_points_add(&sorted, play->move);
    tokeru_gomoku_points_sort(&sorted);
    moves->count = 0;
    for (gsize rank = 0; rank < G_N_ELEMENTS(order); rank++)
        for (int i = 0; i < sorted.count; i++)
            if (play->results[sorted.points[i]] == order[rank])
                tokeru_gomoku_points_add(moves, sorted.points[i]);
}

TokeruRows *tokeru_gomoku_perfect_play_rows(const TokeruGomokuPerfectPlay *play)
{
    static const TokeruColumn columns[] = {
        {"move", N_("Move"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_UNSORTED},
        {"result", N_("Result"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_UNSORTED | TOKERU_COLUMN_WIDE},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    TokeruGomokuPoints moves;
    tokeru_gomoku_perfect_play_list(play, &moves);
    for (int i = 0; i < moves.count; i++) {
        TokeruGomokuResult result = play->results[moves.points[i]];
        tokeru_rows_add_text(builder, tokeru_gomoku_point_name(&play->rules, moves.points[i]).text);
        tokeru_rows_add_text(builder, result ? tokeru_gomoku_result_names[result] : "undecided");
        tokeru_rows_set_label(builder, tokeru_gomoku_describe_perfect_result(result));
    }
    return tokeru_rows_builder_end(builder);
}

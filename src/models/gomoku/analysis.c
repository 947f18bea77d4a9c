#include "models/gomoku/analysis.h"

#include "formats/gomoku/notation.h"
#include "models/rows-builder.h"

/* So many that only Stop ends a search over fours. */
#define FOURS_ROUNDS 10

static TokeruGomokuAnalysis *analysis_new(TokeruGomokuQuestion question,
                                          const TokeruGomokuPosition *position)
{
    TokeruGomokuAnalysis *analysis = g_new0(TokeruGomokuAnalysis, 1);
    analysis->question = question;
    analysis->position = *position;
    analysis->hint = TOKERU_GOMOKU_NO_POINT;
    return analysis;
}

static void try_threats(TokeruGomokuAnalysis *analysis, int threat_fours, TokeruProgress *progress)
{
    analysis->vct = tokeru_gomoku_find_vct(&analysis->position, threat_fours, progress);
    analysis->answer = analysis->vct->answer;
    if (analysis->vct->proof)
        tokeru_gomoku_vct_main_line(analysis->vct, &analysis->line);
}

TokeruGomokuAnalysis *tokeru_gomoku_analyse_win(const TokeruGomokuPosition *position,
                                                int threat_fours, TokeruProgress *progress)
{
    TokeruGomokuAnalysis *analysis = analysis_new(TOKERU_GOMOKU_ASK_WIN, position);
    tokeru_gomoku_find_vcf(position, progress, &analysis->vcf);
    analysis->answer = analysis->vcf.answer;
    analysis->line = analysis->vcf.line;
    if (analysis->answer != TOKERU_GOMOKU_NONE || threat_fours == 0)
        return analysis;

    if (tokeru_progress_takes_snapshots(progress))
        tokeru_progress_publish(progress, g_memdup2(analysis, sizeof *analysis));
    try_threats(analysis, threat_fours, progress);
    return analysis;
}

TokeruGomokuAnalysis *tokeru_gomoku_solve_problem(const TokeruGomokuPosition *position,
                                                  int threat_fours, TokeruProgress *progress)
{
    TokeruGomokuAnalysis *analysis = tokeru_gomoku_analyse_win(position, 0, progress);
    if (analysis->answer == TOKERU_GOMOKU_NONE && threat_fours > 0)
        analysis->answer = tokeru_gomoku_seek_win(position, threat_fours, TOKERU_GOMOKU_MOVE_ROUNDS,
                                                  progress, &analysis->line)
                               .answer;
    return analysis;
}

TokeruGomokuAnalysis *tokeru_gomoku_analyse_threats(const TokeruGomokuPosition *position,
                                                    int threat_fours, TokeruProgress *progress)
{
    TokeruGomokuAnalysis *analysis = analysis_new(TOKERU_GOMOKU_ASK_WIN, position);
    try_threats(analysis, threat_fours, progress);
    return analysis;
}

/* What the opponent would have after a pass. */
static void find_threat(TokeruGomokuAnalysis *analysis, int threat_fours, TokeruProgress *progress)
{
    TokeruGomokuVcf *threat = &analysis->defence.threat;
    TokeruGomokuPosition passed = analysis->position;
    tokeru_gomoku_position_play(&passed, TOKERU_GOMOKU_NO_POINT);
    tokeru_gomoku_find_vcf(&passed, progress, threat);
    analysis->threat_is_vct = threat->answer == TOKERU_GOMOKU_NONE;
    if (!analysis->threat_is_vct)
        return;
    TokeruGomokuChance chance = tokeru_gomoku_seek_win(
        &passed, threat_fours, TOKERU_GOMOKU_MOVE_ROUNDS, progress, &threat->line);
    threat->answer = chance.answer;
    threat->length = chance.length;
}

static void sum_up_defences(TokeruGomokuAnalysis *analysis, TokeruProgress *progress)
{
    const TokeruGomokuDefences *weighed = &analysis->weighed;
    TokeruGomokuDefence *defence = &analysis->defence;
    tokeru_gomoku_defences_list(weighed, TOKERU_GOMOKU_EFFECT_HOLDS, &defence->moves);
    tokeru_gomoku_defences_list(weighed, TOKERU_GOMOKU_EFFECT_DELAYS, &defence->delays);
    if (tokeru_gomoku_defences_list(weighed, TOKERU_GOMOKU_EFFECT_UNDECIDED, &analysis->undecided))
        defence->answer = tokeru_progress_should_stop(progress) ? TOKERU_GOMOKU_STOPPED
                                                                : TOKERU_GOMOKU_OVER_BUDGET;
    else
        defence->answer = defence->moves.count ? TOKERU_GOMOKU_FOUND : TOKERU_GOMOKU_NONE;
    analysis->answer = defence->answer;
}

static void defend_against_threats(TokeruGomokuAnalysis *analysis, int threat_fours,
                                   TokeruProgress *progress)
{
    analysis->counts_threats = true;
    find_threat(analysis, threat_fours, progress);
    analysis->answer = analysis->defence.answer = analysis->defence.threat.answer;
    if (analysis->answer != TOKERU_GOMOKU_FOUND)
        return;
    tokeru_gomoku_defences_init(&analysis->weighed, &analysis->position, threat_fours);
    while (tokeru_gomoku_defences_deepen(&analysis->weighed, TOKERU_GOMOKU_MOVE_ROUNDS, progress)) {
        sum_up_defences(analysis, progress);
        if (tokeru_progress_takes_snapshots(progress))
            tokeru_progress_publish(progress, g_memdup2(analysis, sizeof *analysis));
    }
    sum_up_defences(analysis, progress);
}

TokeruGomokuAnalysis *tokeru_gomoku_analyse_defence(const TokeruGomokuPosition *position,
                                                    int threat_fours, TokeruProgress *progress)
{
    TokeruGomokuAnalysis *analysis = analysis_new(TOKERU_GOMOKU_ASK_DEFENCE, position);
    if (threat_fours > 0) {
        defend_against_threats(analysis, threat_fours, progress);
    } else {
        tokeru_gomoku_defend(position, progress, &analysis->defence);
        analysis->answer = analysis->defence.answer;
    }
    return analysis;
}

TokeruGomokuAnalysis *tokeru_gomoku_analyse_move(const TokeruGomokuPosition *position,
                                                 TokeruGomokuPlayer player,
                                                 TokeruProgress *progress)
{
    TokeruGomokuAnalysis *analysis = analysis_new(TOKERU_GOMOKU_ASK_HINT, position);
    analysis->hint = tokeru_gomoku_choose_move(position, player, progress);
    analysis->answer =
        analysis->hint == TOKERU_GOMOKU_NO_POINT ? TOKERU_GOMOKU_NONE : TOKERU_GOMOKU_FOUND;
    return analysis;
}

void tokeru_gomoku_analysis_free(TokeruGomokuAnalysis *analysis)
{
    g_clear_pointer(&analysis->vct, tokeru_gomoku_vct_free);
    g_free(analysis->first_moves);
    g_free(analysis);
}

static void add_point(TokeruRowsBuilder *builder, const TokeruGomokuAnalysis *analysis,
                      TokeruGomokuPoint point)
{
    tokeru_rows_add_text(builder, tokeru_gomoku_point_name(&analysis->position.rules, point).text);
}

static TokeruRows *list_line(const TokeruGomokuAnalysis *analysis)
{
    static const TokeruColumn columns[] = {
        {"step", NULL, TOKERU_COLUMN_INTEGER}, {"stone"}, {"move"}, {NULL}};
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    TokeruGomokuStone attacker = analysis->position.to_move;
    for (int i = 0; i < analysis->line.count; i++) {
        bool attacks = tokeru_gomoku_line_is_attack(i, analysis->line.count);
        tokeru_rows_add_integer(builder, i + 1);
        tokeru_rows_add_text(
            builder,
            tokeru_gomoku_stone_names[attacks ? attacker : tokeru_gomoku_opponent(attacker)]);
        add_point(builder, analysis, analysis->line.points[i]);
    }
    return tokeru_rows_builder_end(builder);
}

static TokeruRows *list_moves(const TokeruGomokuAnalysis *analysis)
{
    static const TokeruColumn columns[] = {{"move"}, {"effect"}, {NULL}};
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    const TokeruGomokuPoints *lists[] = {&analysis->defence.moves, &analysis->defence.delays,
                                         &analysis->undecided};
    static const char *const effects[] = {"stops", "delays", "undecided"};
    for (gsize list = 0; list < G_N_ELEMENTS(lists); list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            add_point(builder, analysis, lists[list]->points[i]);
            tokeru_rows_add_text(builder, effects[list]);
        }
    }
    return tokeru_rows_builder_end(builder);
}

TokeruRows *tokeru_gomoku_analysis_rows(const TokeruGomokuAnalysis *analysis)
{
    if (analysis->question == TOKERU_GOMOKU_ASK_WIN)
        return list_line(analysis);
    if (analysis->question == TOKERU_GOMOKU_ASK_DEFENCE)
        return list_moves(analysis);
    static const TokeruColumn columns[] = {{"move"}, {NULL}};
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    add_point(builder, analysis, analysis->hint);
    return tokeru_rows_builder_end(builder);
}

TokeruGomokuFirstMoves *tokeru_gomoku_find_first_moves(const TokeruGomokuPosition *position,
                                                       int threat_fours, TokeruProgress *progress)
{
    TokeruGomokuFirstMoves *moves = g_new(TokeruGomokuFirstMoves, 1);
    TokeruGomokuPoints *winning = &moves->winning, *undecided = &moves->undecided;
    tokeru_gomoku_list_first_moves(position, 0, FOURS_ROUNDS, progress, winning, undecided);
    if (threat_fours > 0 && winning->count == 0)
        tokeru_gomoku_list_first_moves(position, threat_fours, TOKERU_GOMOKU_MOVE_ROUNDS - 1,
                                       progress, winning, undecided);
    tokeru_gomoku_points_sort(winning);
    tokeru_gomoku_points_sort(undecided);
    return moves;
}

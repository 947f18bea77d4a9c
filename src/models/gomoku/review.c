#include "models/gomoku/review.h"

#include "formats/gomoku/notation.h"
#include "models/gomoku/tables.h"
#include "models/rows-builder.h"

#include <glib/gi18n-lib.h>

/* The first search takes seconds at most, and the second is for those who leave it running. */
#define QUICK_ROUNDS 6
#define THOROUGH_ROUNDS 7
#define RESCUE_ROUNDS 4

static void publish(const TokeruGomokuReview *review, TokeruProgress *progress)
{
    if (!tokeru_progress_takes_snapshots(progress))
        return;
    TokeruGomokuReview *snapshot = g_memdup2(review, sizeof *review);
    g_array_ref(snapshot->rows);
    snapshot->course = tokeru_gomoku_course_copy(review->course);
    tokeru_progress_publish(progress, snapshot);
}

static void follow_course(TokeruGomokuReview *review, const TokeruGomokuGame *game, int rounds,
                          TokeruProgress *progress)
{
    TokeruGomokuCourse *course = review->course;
    for (int shown = course->losing_ply;
         tokeru_gomoku_course_advance(course, game, rounds, progress); shown = course->losing_ply) {
        /* The defences belong to one move. */
        if (course->losing_ply != shown)
            review->rescues.rounds = 0;
        if (course->losing_ply != shown || tokeru_progress_wants_snapshot(progress))
            publish(review, progress);
    }
    publish(review, progress);
}

static void seek_rescue(TokeruGomokuReview *review, const TokeruGomokuGame *game,
                        TokeruProgress *progress)
{
    if (!review->course->losing_ply || review->rescues.rounds > 0)
        return;
    TokeruGomokuPosition before;
    tokeru_gomoku_game_position(game, review->course->losing_ply - 1, &before);
    tokeru_gomoku_defences_init(&review->rescues, &before, review->course->threat_fours);
    while (!tokeru_gomoku_defences_list(&review->rescues, TOKERU_GOMOKU_EFFECT_HOLDS, NULL) &&
           tokeru_gomoku_defences_deepen(&review->rescues, RESCUE_ROUNDS, progress))
        publish(review, progress);
}

TokeruGomokuReview *tokeru_gomoku_review_new(const TokeruGomokuGame *game,
                                             TokeruGomokuReviewRequest request,
                                             TokeruProgress *progress)
{
    TokeruGomokuReview *review = g_new0(TokeruGomokuReview, 1);
    g_autoptr(TokeruProgress) fours = tokeru_progress_new_step(progress, 0, !request.threats);
    review->rules = game->start.rules;
    review->earlier_moves = request.earlier_moves;
    review->rows = tokeru_gomoku_review(game, fours, &review->answer);
    if (!request.threats || review->answer == TOKERU_GOMOKU_UNSUPPORTED)
        return review;
    review->course = tokeru_gomoku_course_new(game, request.recorded, request.threat_fours);
    follow_course(review, game, QUICK_ROUNDS, progress);
    if (request.thorough) {
        seek_rescue(review, game, progress);
        follow_course(review, game, THOROUGH_ROUNDS, progress);
        seek_rescue(review, game, progress);
    }
    return review;
}

void tokeru_gomoku_review_free(TokeruGomokuReview *review)
{
    g_array_unref(review->rows);
    g_free(review->course);
    g_free(review);
}

static const TokeruGomokuReviewRow *row_at(const TokeruGomokuReview *review, int ply)
{
    return &g_array_index(review->rows, TokeruGomokuReviewRow, ply - 1);
}

bool tokeru_gomoku_review_is_proven(const TokeruGomokuReview *review)
{
    for (int ply = 1; ply <= (int)review->rows->len; ply++)
        if (row_at(review, ply)->mark == TOKERU_GOMOKU_MARK_UNKNOWN)
            return false;
    return review->answer == TOKERU_GOMOKU_FOUND &&
           (!review->course || review->course->is_earliest);
}

bool tokeru_gomoku_review_slipped(const TokeruGomokuReview *review, int ply)
{
    const TokeruGomokuTurn *turns = review->course->turns;
    return ply < review->course->plies && turns[ply - 1].chance.answer == TOKERU_GOMOKU_FOUND &&
           turns[ply + 1].mover == turns[ply - 1].mover &&
           turns[ply + 1].chance.answer == TOKERU_GOMOKU_NONE;
}

const char *tokeru_gomoku_chance_name(TokeruGomokuChance chance)
{
    if (chance.answer == TOKERU_GOMOKU_FOUND)
        return chance.by_fours ? "vcf" : "vct";
    return chance.answer == TOKERU_GOMOKU_STOPPED || chance.answer == TOKERU_GOMOKU_OVER_BUDGET
               ? "undecided"
               : "none";
}

const char *tokeru_gomoku_mark_name(TokeruGomokuMark mark)
{
    static const char *const names[] = {NULL, "five", "kept", "slower", "missed", "unknown"};
    return names[mark];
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
    const TokeruGomokuCourse *course = review->course;
    const TokeruColumn columns[] = {
        {"ply", NULL, TOKERU_COLUMN_INTEGER},
        {"stone"},
        {"move"},
        {"mark"},
        {"length", NULL, TOKERU_COLUMN_INTEGER},
        {"line"},
        {"allowed", NULL, TOKERU_COLUMN_INTEGER},
        {course ? "win" : NULL},
        {"losing"},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int ply = 1; ply <= (int)review->rows->len; ply++) {
        const TokeruGomokuReviewRow *row = row_at(review, ply);
        g_autofree char *line =
            tokeru_gomoku_join_points(&review->rules, (void *)row->line->data, (int)row->line->len);
        tokeru_rows_add_integer(builder, ply);
        tokeru_rows_add_text(builder, tokeru_gomoku_stone_names[row->move.stone]);
        tokeru_rows_add_text(builder,
                             tokeru_gomoku_point_name(&review->rules, row->move.point).text);
        tokeru_rows_add_text(builder, row->mark ? tokeru_gomoku_mark_name(row->mark) : "");
        add_length(builder, row->length);
        tokeru_rows_add_text(builder, line);
        add_length(builder, row->allowed);
        if (course) {
            tokeru_rows_add_text(builder, tokeru_gomoku_chance_name(course->turns[ply - 1].chance));
            tokeru_rows_add_text(builder, ply == course->losing_ply ? "yes" : "");
        }
    }
    return tokeru_rows_builder_end(builder);
}

static char *remark_on(const TokeruGomokuReview *review, int ply)
{
    const TokeruGomokuReviewRow *row = row_at(review, ply);
    TokeruGomokuChance chance = review->course->turns[ply - 1].chance;
    if (ply == review->course->losing_ply)
        return g_strdup(_("Losing move"));
    if (row->mark == TOKERU_GOMOKU_MARK_FIVE)
        return g_strdup(_("Five"));
    if (row->mark == TOKERU_GOMOKU_MARK_MISSED)
        return g_strdup_printf(_("Missed VCF in %d"), row->length);
    if (tokeru_gomoku_review_slipped(review, ply))
        return g_strdup(_("Missed VCT"));
    if (row->length > 0)
        return g_strdup_printf(_("Had VCF in %d"), row->length);
    if (chance.answer == TOKERU_GOMOKU_FOUND)
        return g_strdup(chance.by_fours ? _("Had VCF") : _("Had VCT"));
    return g_strdup(chance.answer == TOKERU_GOMOKU_NONE ? "" : _("Not decided"));
}

TokeruRows *tokeru_gomoku_review_remarks(const TokeruGomokuReview *review)
{
    static const TokeruColumn columns[] = {
        {"ply", N_("No."), TOKERU_COLUMN_INTEGER, TOKERU_COLUMN_UNSORTED},
        {"move", N_("Move"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_UNSORTED},
        {"remark", N_("Remark"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_UNSORTED | TOKERU_COLUMN_WIDE},
        {NULL},
    };
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (int ply = 1; ply <= (int)review->rows->len; ply++) {
        g_autofree char *move =
            tokeru_gomoku_describe_move(&review->rules, row_at(review, ply)->move);
        g_autofree char *remark = remark_on(review, ply);
        tokeru_rows_add_integer(builder, review->earlier_moves + ply);
        tokeru_rows_add_text(builder, move);
        tokeru_rows_add_text(builder, remark);
    }
    return tokeru_rows_builder_end(builder);
}

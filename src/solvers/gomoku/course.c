#include "solvers/gomoku/course.h"

/* How many rounds the losing move is ahead of the other positions. */
#define LEAD 3
#define NO_TURN (-1)

static gsize size_for(int plies)
{
    return sizeof(TokeruGomokuCourse) + (plies + 1) * sizeof(TokeruGomokuTurn);
}

static bool is_open(const TokeruGomokuTurn *turn)
{
    return turn->chance.answer == TOKERU_GOMOKU_STOPPED ||
           turn->chance.answer == TOKERU_GOMOKU_OVER_BUDGET;
}

/* Returns the undecided turn that could make the losing move an earlier one. */
static int trace_losing_move(TokeruGomokuCourse *course)
{
    course->losing_ply = 0;
    course->is_earliest = true;
    for (int ply = course->plies; course->winner && ply > 0; ply--) {
        const TokeruGomokuTurn *turn = &course->turns[ply];
        if (course->turns[ply - 1].mover == course->winner)
            continue;
        /* A game that is over after the loser's move has ended on a forbidden point. */
        bool lost = turn->chance.answer == TOKERU_GOMOKU_FOUND ||
                    turn->chance.answer == TOKERU_GOMOKU_ALREADY_OVER;
        if (turn->mover != course->winner || !lost) {
            course->is_earliest = turn->mover != course->winner || !is_open(turn);
            return course->is_earliest ? NO_TURN : ply;
        }
        course->losing_ply = ply;
    }
    return NO_TURN;
}

TokeruGomokuCourse *tokeru_gomoku_course_new(const TokeruGomokuGame *game,
                                             TokeruGomokuResult recorded, int threat_fours)
{
    TokeruGomokuOutcome outcome = tokeru_gomoku_game_replay(game);
    TokeruGomokuResult result = outcome.result ? outcome.result : recorded;
    TokeruGomokuCourse *course = g_malloc0(size_for(outcome.ply));
    course->winner = result == TOKERU_GOMOKU_RESULT_BLACK   ? TOKERU_GOMOKU_BLACK
                     : result == TOKERU_GOMOKU_RESULT_WHITE ? TOKERU_GOMOKU_WHITE
                                                            : TOKERU_GOMOKU_EMPTY;
    course->threat_fours = threat_fours;
    course->plies = outcome.ply;
    TokeruGomokuStone mover = game->start.to_move;
    for (int ply = 0; ply <= outcome.ply; ply++) {
        if (ply < outcome.ply)
            mover = g_array_index(game->moves, TokeruGomokuMove, ply).stone;
        bool over = ply == outcome.ply && outcome.result;
        course->turns[ply] =
            (TokeruGomokuTurn){mover, {over ? TOKERU_GOMOKU_ALREADY_OVER : TOKERU_GOMOKU_STOPPED}};
        mover = tokeru_gomoku_opponent(mover);
    }
    trace_losing_move(course);
    return course;
}

TokeruGomokuCourse *tokeru_gomoku_course_copy(const TokeruGomokuCourse *course)
{
    return g_memdup2(course, size_for(course->plies));
}

/* The last of the undecided turns that have had the least work. */
static int find_neglected(const TokeruGomokuCourse *course, int most_rounds)
{
    int found = NO_TURN;
    for (int ply = course->plies; ply >= 0; ply--) {
        if (is_open(&course->turns[ply]) && course->turns[ply].rounds < most_rounds) {
            most_rounds = course->turns[ply].rounds;
            found = ply;
        }
    }
    return found;
}

bool tokeru_gomoku_course_advance(TokeruGomokuCourse *course, const TokeruGomokuGame *game,
                                  int most_rounds, TokeruProgress *progress)
{
    int decisive = trace_losing_move(course);
    int ply = find_neglected(course, MAX(most_rounds - LEAD, 1));
    int round = ply == NO_TURN ? 0 : course->turns[ply].rounds;
    /* A search ends as soon as it has a win, so shorter ones first would only repeat its start. */
    if (decisive != NO_TURN && course->turns[decisive].rounds < most_rounds &&
        (ply == NO_TURN || course->turns[ply].rounds > 0)) {
        ply = decisive;
        round = most_rounds - 1;
    }
    if (ply == NO_TURN || tokeru_progress_should_stop(progress))
        return false;

    TokeruGomokuTurn *turn = &course->turns[ply];
    TokeruGomokuPosition position;
    tokeru_gomoku_game_position(game, ply, &position);
    position.to_move = turn->mover;
    turn->chance = tokeru_gomoku_seek_win(&position, course->threat_fours, round, progress, NULL);
    turn->rounds = round + 1;
    trace_losing_move(course);
    return true;
}

int tokeru_gomoku_course_count_undecided(const TokeruGomokuCourse *course)
{
    int count = 0;
    for (int ply = 0; ply <= course->plies; ply++)
        count += is_open(&course->turns[ply]);
    return count;
}

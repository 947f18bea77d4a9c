#include "models/gomoku/problems.h"

#include "formats/gomoku/notation.h"
#include "models/gomoku/analysis.h"
#include "models/gomoku/review.h"

#include <glib/gi18n-lib.h>

#define ATTEMPT_ROUNDS 4

static bool is_set_problem(const TokeruGomokuRecord *record)
{
    const TokeruGomokuPosition *start = &record->game->start;
    return !(record->black && record->white) &&
           tokeru_gomoku_position_count_free(start) < start->rules.width * start->rules.height;
}

bool tokeru_gomoku_record_holds_solution(const TokeruGomokuRecord *record)
{
    return record->sgf && is_set_problem(record);
}

bool tokeru_gomoku_file_holds_problems(const TokeruGomokuFile *file)
{
    return file->records && is_set_problem(file->records->pdata[0]);
}

/* False for a diagram that no game fits. */
static bool get_position(const TokeruGomokuFile *file, guint index, TokeruGomokuRules rules,
                         TokeruGomokuPosition *position)
{
    if (file->figures)
        return tokeru_gomoku_diagram_to_position(
            ((TokeruGomokuFigure *)file->figures->pdata[index])->diagram, rules, position);
    const TokeruGomokuRecord *record = file->records->pdata[index];
    tokeru_gomoku_game_position(
        record->game, tokeru_gomoku_record_holds_solution(record) ? 0 : G_MAXINT, position);
    position->rules.rule = tokeru_gomoku_file_get_rule(file, record, rules.rule);
    return true;
}

static GStrv name_points(const TokeruGomokuRules *rules, const TokeruGomokuPoints *points)
{
    g_autofree char *joined = tokeru_gomoku_join_points(rules, points->points, points->count);
    return g_strsplit(joined, " ", -1);
}

static void solve(TokeruGomokuSolution *solution, const TokeruGomokuPosition *position,
                  int threat_fours, TokeruProgress *progress)
{
    g_autoptr(TokeruGomokuAnalysis) win =
        tokeru_gomoku_solve_problem(position, threat_fours, progress);
    bool by_fours = win->vcf.answer == TOKERU_GOMOKU_FOUND;
    g_autofree TokeruGomokuFirstMoves *first =
        by_fours ? tokeru_gomoku_find_first_moves(position, 0, progress)
                 : g_new0(TokeruGomokuFirstMoves, 1);
    solution->mover = position->to_move;
    solution->chance =
        (TokeruGomokuChance){win->answer, by_fours, win->line.count ? win->line.count / 2 + 1 : 0};
    solution->by_foul = tokeru_gomoku_wins_by_foul(&win->line);
    solution->line = name_points(&position->rules, &win->line);
    solution->first_moves = name_points(&position->rules, &first->winning);
}

static TokeruGomokuSolution *solve_entry(const TokeruGomokuFile *file, guint index,
                                         TokeruGomokuRules rules, int threat_fours,
                                         TokeruProgress *progress)
{
    TokeruGomokuSolution *solution = g_atomic_rc_box_new0(TokeruGomokuSolution);
    const TokeruGomokuRecord *record = file->records ? file->records->pdata[index] : NULL;
    solution->number = record ? record->number : index + 1;
    solution->title =
        record ? record->title : ((TokeruGomokuFigure *)file->figures->pdata[index])->title;
    TokeruGomokuPosition position;
    /* No search takes a row of no length. */
    if (!get_position(file, index, rules, &position))
        tokeru_gomoku_position_init(&position, (TokeruGomokuRules){rules.width, rules.height});
    g_autoptr(TokeruProgress) step = tokeru_progress_new_step(progress, 0, 0);
    solve(solution, &position, threat_fours, step);
    return solution;
}

static void clear_solution(void *box)
{
    TokeruGomokuSolution *solution = box;
    g_strfreev(solution->line);
    g_strfreev(solution->first_moves);
}

static void unref_solution(void *solution)
{
    g_atomic_rc_box_release_full(solution, clear_solution);
}

static void *ref_solution(const void *solution, void *unused)
{
    return g_atomic_rc_box_acquire((void *)solution);
}

static TokeruGomokuSolutions *new_solutions(TokeruGomokuFile *file, GPtrArray *solved)
{
    TokeruGomokuSolutions *solutions = g_atomic_rc_box_new(TokeruGomokuSolutions);
    *solutions = (TokeruGomokuSolutions){tokeru_gomoku_file_ref(file),
                                         g_ptr_array_copy(solved, ref_solution, NULL)};
    return solutions;
}

TokeruGomokuSolutions *tokeru_gomoku_solve_all(TokeruGomokuFile *file, TokeruGomokuRules rules,
                                               int threat_fours, TokeruProgress *progress)
{
    g_autoptr(GPtrArray) solved = g_ptr_array_new_with_free_func(unref_solution);
    for (guint i = 0, count = tokeru_gomoku_file_count(file); i < count; i++) {
        g_ptr_array_add(solved, solve_entry(file, i, rules, threat_fours, progress));
        /* After Stop, the last may lack first moves or be longer than need be. */
        if (tokeru_progress_should_stop(progress)) {
            g_ptr_array_set_size(solved, (int)i);
            break;
        }
        tokeru_progress_set_fraction(progress, (i + 1.0) / count);
        if (tokeru_progress_wants_snapshot(progress))
            tokeru_progress_publish(progress, new_solutions(file, solved));
    }
    return new_solutions(file, solved);
}

static void clear_solutions(void *box)
{
    TokeruGomokuSolutions *solutions = box;
    g_ptr_array_unref(solutions->solutions);
    tokeru_gomoku_file_unref(solutions->file);
}

void tokeru_gomoku_solutions_unref(TokeruGomokuSolutions *solutions)
{
    g_atomic_rc_box_release_full(solutions, clear_solutions);
}

guint tokeru_gomoku_solutions_count(const TokeruGomokuSolutions *solutions,
                                    TokeruGomokuAnswer answer)
{
    guint count = 0;
    for (guint i = 0; i < solutions->solutions->len; i++)
        count += ((TokeruGomokuSolution *)solutions->solutions->pdata[i])->chance.answer == answer;
    return count;
}

bool tokeru_gomoku_solutions_are_proven(const TokeruGomokuSolutions *solutions)
{
    return solutions->solutions->len == tokeru_gomoku_file_count(solutions->file) &&
           tokeru_gomoku_solutions_count(solutions, TOKERU_GOMOKU_OVER_BUDGET) == 0;
}

enum {
    NUMBER,
    TITLE,
    MOVER,
    WIN,
    LENGTH,
    FIRST_MOVES,
    LINE,
};

static const TokeruColumn columns[] = {
    [NUMBER] = {"problem", N_("No."), TOKERU_COLUMN_INTEGER},
    [TITLE] = {"title", N_("Title"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_CSV_ONLY},
    [MOVER] = {"stone", N_("To move")},
    [WIN] = {"win", N_("Forced win")},
    [LENGTH] = {"length", N_("Moves"), TOKERU_COLUMN_INTEGER},
    [FIRST_MOVES] = {"first_moves", N_("First moves")},
    [LINE] = {"line", N_("Solution"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
    {NULL},
};

static void describe_win(const TokeruGomokuSolution *solution, TokeruCell *cell)
{
    static const char *const failures[] = {
        [TOKERU_GOMOKU_NONE] = N_("No win"),
        [TOKERU_GOMOKU_STOPPED] = N_("Not decided"),
        [TOKERU_GOMOKU_OVER_BUDGET] = N_("Not decided"),
        [TOKERU_GOMOKU_ALREADY_OVER] = N_("Already over"),
        [TOKERU_GOMOKU_UNSUPPORTED] = N_("Not searched"),
    };
    g_string_append(cell->text, tokeru_gomoku_chance_name(solution->chance));
    if (solution->chance.answer != TOKERU_GOMOKU_FOUND)
        g_string_append(cell->label, _(failures[solution->chance.answer]));
    else
        g_string_printf(cell->label, solution->by_foul ? _("%s, forbidden point") : "%s",
                        solution->chance.by_fours ? "VCF" : "VCT");
}

static void get_cell(const void *data, uint64_t row, int column, TokeruCell *cell)
{
    const TokeruGomokuSolution *solution =
        ((const TokeruGomokuSolutions *)data)->solutions->pdata[row];
    if (column == NUMBER || column == LENGTH) {
        cell->integer = column == NUMBER ? (int)solution->number : solution->chance.length;
        cell->blank = cell->integer == 0;
    } else if (column == TITLE) {
        g_string_append(cell->text, solution->title ? solution->title : "");
    } else if (column == MOVER) {
        g_string_append(cell->text, tokeru_gomoku_stone_names[solution->mover]);
        g_string_append(cell->label,
                        solution->mover == TOKERU_GOMOKU_BLACK ? _("Black") : _("White"));
    } else if (column == WIN) {
        describe_win(solution, cell);
    } else {
        g_autofree char *names =
            g_strjoinv(" ", column == LINE ? solution->line : solution->first_moves);
        g_string_append(cell->text, names);
    }
}

TokeruRows *tokeru_gomoku_solutions_rows(const TokeruGomokuSolutions *solutions)
{
    static const TokeruRowsKind kind = {columns, get_cell,
                                        (GDestroyNotify)tokeru_gomoku_solutions_unref};
    return tokeru_rows_new(&kind, g_atomic_rc_box_acquire((void *)solutions),
                           solutions->solutions->len);
}

static TokeruGomokuPosition play_out(TokeruGomokuPosition position, const TokeruGomokuPoints *line,
                                     int count)
{
    for (int i = 0; i < count; i++)
        tokeru_gomoku_position_play(&position, line->points[i]);
    return position;
}

TokeruGomokuPosition tokeru_gomoku_attempt_get_position(const TokeruGomokuAttempt *attempt,
                                                        TokeruGomokuPosition problem)
{
    return play_out(problem, &attempt->line, attempt->line.count);
}

void tokeru_gomoku_attempt_answer(TokeruGomokuAttempt *attempt, const TokeruGomokuPosition *problem,
                                  int threat_fours, TokeruProgress *progress)
{
    static const TokeruGomokuAttemptStage stages[] = {
        [TOKERU_GOMOKU_ATTACK_WINS] = TOKERU_GOMOKU_ATTEMPT_SOLVED,
        [TOKERU_GOMOKU_ATTACK_KEEPS] = TOKERU_GOMOKU_ATTEMPT_OPEN,
        [TOKERU_GOMOKU_ATTACK_QUIET] = TOKERU_GOMOKU_ATTEMPT_QUIET,
        [TOKERU_GOMOKU_ATTACK_REFUTED] = TOKERU_GOMOKU_ATTEMPT_REFUTED,
        [TOKERU_GOMOKU_ATTACK_UNDECIDED] = TOKERU_GOMOKU_ATTEMPT_OPEN,
    };
    TokeruGomokuPoints *line = &attempt->line;
    TokeruGomokuVcf vcf;
    tokeru_gomoku_find_vcf(problem, progress, &vcf);
    TokeruGomokuPosition before = play_out(*problem, line, line->count - 1);
    TokeruGomokuAttack attack = tokeru_gomoku_judge_attack(
        &before, line->points[line->count - 1],
        vcf.answer == TOKERU_GOMOKU_FOUND ? 0 : threat_fours, ATTEMPT_ROUNDS, progress);
    attempt->stage = stages[attack.kind];
    if (attack.kind == TOKERU_GOMOKU_ATTACK_KEEPS)
        attempt->doubted = 0;
    else if (attack.kind == TOKERU_GOMOKU_ATTACK_UNDECIDED && !attempt->doubted)
        attempt->doubted = line->count / 2 + 1;
    if (attack.defence != TOKERU_GOMOKU_NO_POINT)
        tokeru_gomoku_points_add(line, attack.defence);
    else if (attempt->stage == TOKERU_GOMOKU_ATTEMPT_OPEN)
        tokeru_gomoku_attempt_take_back(attempt);
}

void tokeru_gomoku_attempt_take_back(TokeruGomokuAttempt *attempt)
{
    attempt->line.count = MAX(attempt->line.count - 1, 0) / 2 * 2;
    attempt->stage = TOKERU_GOMOKU_ATTEMPT_OPEN;
    if (attempt->doubted > attempt->line.count / 2)
        attempt->doubted = 0;
}

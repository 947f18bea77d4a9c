#include "models/gomoku/summary.h"

#include "formats/gomoku/notation.h"
#include "formats/number.h"
#include "models/gomoku/problems.h"

#include <glib/gi18n-lib.h>

const char *tokeru_gomoku_winner_name(TokeruGomokuWinner winner)
{
    static const char *const names[] = {"D", "X", "O", "BOTH"};
    return names[winner];
}

const char *tokeru_gomoku_reason_name(TokeruGomokuReason reason)
{
    static const char *const names[] = {NULL, "five", "forbidden", "full"};
    return names[reason];
}

const char *tokeru_gomoku_describe_winner(TokeruGomokuWinner winner)
{
    static const char *const texts[] = {N_("No winner"), N_("Black wins"), N_("White wins"),
                                        N_("Both have five")};
    return _(texts[winner]);
}

const char *tokeru_gomoku_describe_outcome(TokeruGomokuOutcome outcome)
{
    if (outcome.result == TOKERU_GOMOKU_RESULT_UNFINISHED)
        return _("No winner yet");
    if (outcome.reason == TOKERU_GOMOKU_REASON_FULL)
        return C_("result of a game", "Draw");
    return tokeru_gomoku_describe_winner(
        outcome.result == TOKERU_GOMOKU_RESULT_BLACK   ? TOKERU_GOMOKU_BLACK_WINS
        : outcome.result == TOKERU_GOMOKU_RESULT_WHITE ? TOKERU_GOMOKU_WHITE_WINS
                                                       : TOKERU_GOMOKU_BOTH_WIN);
}

const char *tokeru_gomoku_describe_result(TokeruGomokuResult result)
{
    bool drawn = result == TOKERU_GOMOKU_RESULT_DRAW;
    return tokeru_gomoku_describe_outcome((TokeruGomokuOutcome){
        result, drawn ? TOKERU_GOMOKU_REASON_FULL : TOKERU_GOMOKU_REASON_FIVE});
}

const char *tokeru_gomoku_describe_rule(TokeruGomokuRule rule)
{
    static const char *const texts[] = {N_("Freestyle"), N_("Standard"), N_("Renju")};
    return _(texts[rule]);
}

char *tokeru_gomoku_describe_rejects(const TokeruGomokuFile *file)
{
    if (file->rejects->len == 0)
        return NULL;
    g_autofree char *count = tokeru_format_plural("%s game could not be read",
                                                  "%s games could not be read", file->rejects->len);
    return g_strdup_printf("%s (%s).", count,
                           ((const TokeruGomokuReject *)file->rejects->pdata[0])->reason);
}

char *tokeru_gomoku_describe_skipped(const TokeruGomokuRecord *record, bool as_study)
{
    if (record->unknown_rule)
        return g_strdup_printf(_("The rule “%s” is not known here, and was ignored"),
                               record->unknown_rule);
    TokeruGomokuOutcome outcome = tokeru_gomoku_game_replay(record->game);
    guint late = record->game->moves->len - outcome.ply;
    if (late && as_study && outcome.reason == TOKERU_GOMOKU_REASON_FORBIDDEN)
        return g_strdup_printf(_("Move %d is forbidden to Black. The later stones are kept, as in "
                                 "a problem."),
                               outcome.ply);
    return late ? tokeru_format_plural("%s move comes after the end of the game",
                                       "%s moves come after the end of the game", late)
                : NULL;
}

static TokeruGomokuVerdict judge(const TokeruGomokuFigure *figure, TokeruGomokuRules rules)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(TokeruGomokuWinningRow));
    TokeruGomokuVerdict verdict = {
        .winner = tokeru_gomoku_judge_diagram(figure->diagram, rules.rule, rules.run, rows)};
    for (guint i = rows->len; i-- > 0;) {
        TokeruGomokuWinningRow row = g_array_index(rows, TokeruGomokuWinningRow, i);
        verdict.rows[row.stone - TOKERU_GOMOKU_BLACK] = row;
    }
    return verdict;
}

static TokeruGomokuOutcome replay(const TokeruGomokuFile *file, const TokeruGomokuRecord *record,
                                  TokeruGomokuRule rule)
{
    TokeruGomokuGame game = *record->game;
    game.start.rules.rule = tokeru_gomoku_file_get_rule(file, record, rule);
    return tokeru_gomoku_game_replay(&game);
}

TokeruGomokuSummary *tokeru_gomoku_summarise(TokeruGomokuFile *file, TokeruGomokuRules rules,
                                             TokeruProgress *progress)
{
    guint count = tokeru_gomoku_file_count(file);
    TokeruGomokuSummary *summary = g_atomic_rc_box_new0(TokeruGomokuSummary);
    summary->file = tokeru_gomoku_file_ref(file);
    summary->rules = rules;
    summary->verdicts = g_new0(TokeruGomokuVerdict, count);
    for (guint i = 0; i < count && (i == 0 || !tokeru_progress_should_stop(progress)); i++) {
        if (file->figures)
            summary->verdicts[i] = judge(file->figures->pdata[i], rules);
        else
            summary->verdicts[i].outcome = replay(file, file->records->pdata[i], rules.rule);
        summary->count++;
        tokeru_progress_set_fraction(progress, (double)summary->count / count);
    }
    return summary;
}

static void clear_summary(void *box)
{
    TokeruGomokuSummary *summary = box;
    tokeru_gomoku_file_unref(summary->file);
    g_free(summary->verdicts);
}

void tokeru_gomoku_summary_unref(TokeruGomokuSummary *summary)
{
    g_atomic_rc_box_release_full(summary, clear_summary);
}

enum {
    DIAGRAM_NUMBER,
    DIAGRAM_LINE,
    DIAGRAM_TITLE,
    DIAGRAM_SIZE,
    DIAGRAM_WINNER,
};

static const TokeruColumn diagram_columns[] = {
    [DIAGRAM_NUMBER] = {"diagram", N_("Diagram"), TOKERU_COLUMN_INTEGER},
    [DIAGRAM_LINE] = {"line", N_("Line"), TOKERU_COLUMN_INTEGER},
    [DIAGRAM_TITLE] = {"title", N_("Title"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
    [DIAGRAM_SIZE] = {"size", N_("Size")},
    [DIAGRAM_WINNER] = {"winner", N_("Verdict")},
    {NULL},
};

static void get_diagram_cell(const void *data, uint64_t row, int column, TokeruCell *cell)
{
    const TokeruGomokuSummary *summary = data;
    const TokeruGomokuFigure *figure = summary->file->figures->pdata[row];
    TokeruGomokuWinner winner = summary->verdicts[row].winner;
    if (column == DIAGRAM_NUMBER) {
        cell->integer = (int64_t)row + 1;
    } else if (column == DIAGRAM_LINE) {
        cell->integer = (int64_t)figure->line;
    } else if (column == DIAGRAM_TITLE) {
        g_string_append(cell->text, figure->title ? figure->title : "");
    } else if (column == DIAGRAM_SIZE) {
        g_string_printf(cell->text, "%dx%d", figure->diagram->width, figure->diagram->height);
    } else {
        g_string_append(cell->text, tokeru_gomoku_winner_name(winner));
        g_string_append(cell->label, tokeru_gomoku_describe_winner(winner));
    }
}

enum {
    GAME_NUMBER,
    GAME_BLACK,
    GAME_WHITE,
    GAME_TITLE,
    GAME_RULE,
    GAME_RESULT,
    GAME_RECORDED,
    GAME_PLY,
    GAME_REASON,
    GAME_MOVES,
    GAME_COLUMNS,
};

/* The window leaves out the columns that are empty throughout. */
typedef struct {
    TokeruGomokuSummary *summary;
    TokeruColumn columns[GAME_COLUMNS + 1];
} Games;

static const TokeruColumn game_columns[GAME_COLUMNS + 1] = {
    [GAME_NUMBER] = {"game", N_("No."), TOKERU_COLUMN_INTEGER},
    [GAME_BLACK] = {"black", N_("Black"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
    [GAME_WHITE] = {"white", N_("White"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
    [GAME_TITLE] = {"title", N_("Title"), TOKERU_COLUMN_TEXT,
                    TOKERU_COLUMN_WIDE | TOKERU_COLUMN_WINDOW_ONLY},
    [GAME_RULE] = {"rule", NULL, TOKERU_COLUMN_TEXT, TOKERU_COLUMN_CSV_ONLY},
    [GAME_RESULT] = {"result", N_("On the board")},
    [GAME_RECORDED] = {"recorded", N_("Recorded"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WINDOW_ONLY},
    [GAME_PLY] = {"ply", N_("Moves"), TOKERU_COLUMN_INTEGER},
    [GAME_REASON] = {"reason", NULL, TOKERU_COLUMN_TEXT, TOKERU_COLUMN_CSV_ONLY},
    [GAME_MOVES] = {"moves", N_("Position"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE},
};

static void get_game_cell(const void *data, uint64_t row, int column, TokeruCell *cell)
{
    const TokeruGomokuSummary *summary = ((const Games *)data)->summary;
    const TokeruGomokuRecord *record = summary->file->records->pdata[row];
    TokeruGomokuOutcome outcome = summary->verdicts[row].outcome;
    g_autofree char *moves =
        column == GAME_MOVES ? tokeru_gomoku_position_write(record->game, outcome.ply) : NULL;
    const char *const texts[] = {
        [GAME_BLACK] = record->black,
        [GAME_WHITE] = record->white,
        [GAME_TITLE] = record->title,
        [GAME_RULE] = tokeru_gomoku_rule_names[tokeru_gomoku_file_get_rule(summary->file, record,
                                                                           summary->rules.rule)],
        [GAME_RESULT] = tokeru_gomoku_result_names[outcome.result],
        [GAME_RECORDED] = record->recorded ? tokeru_gomoku_describe_result(record->recorded) : NULL,
        [GAME_REASON] = tokeru_gomoku_reason_name(outcome.reason),
        [GAME_MOVES] = moves,
    };
    if (column == GAME_NUMBER || column == GAME_PLY)
        cell->integer = column == GAME_PLY ? outcome.ply : (int64_t)record->number;
    else if (texts[column])
        g_string_append(cell->text, texts[column]);
    if (column == GAME_RESULT)
        g_string_append(cell->label, tokeru_gomoku_describe_outcome(outcome));
    if (column == GAME_MOVES && tokeru_gomoku_record_holds_solution(record)) {
        g_autofree char *problem = tokeru_gomoku_position_write(record->game, 0);
        g_string_append(cell->label, problem);
    }
}

static void free_games(void *games)
{
    tokeru_gomoku_summary_unref(((Games *)games)->summary);
    g_free(games);
}

static void hide_empty_columns(Games *games)
{
    const GPtrArray *records = games->summary->file->records;
    /* The result and the length of a problem's moves would give its solution away. */
    bool played = !tokeru_gomoku_file_holds_problems(games->summary->file);
    bool filled[GAME_COLUMNS] = {[GAME_NUMBER] = true, [GAME_RESULT] = played, [GAME_PLY] = played};
    for (guint i = 0; i < records->len; i++) {
        const TokeruGomokuRecord *record = records->pdata[i];
        filled[GAME_BLACK] = filled[GAME_WHITE] |= record->black || record->white;
        filled[GAME_TITLE] |= record->title != NULL;
        filled[GAME_RECORDED] |= record->recorded != TOKERU_GOMOKU_RESULT_UNFINISHED;
    }
    filled[GAME_MOVES] = !played || (!filled[GAME_BLACK] && !filled[GAME_TITLE]);
    for (int column = 0; column < GAME_COLUMNS; column++)
        games->columns[column].flags |= filled[column] ? 0 : TOKERU_COLUMN_CSV_ONLY;
}

TokeruRows *tokeru_gomoku_summary_rows(const TokeruGomokuSummary *summary)
{
    static const TokeruRowsKind diagrams = {diagram_columns, get_diagram_cell,
                                            (GDestroyNotify)tokeru_gomoku_summary_unref};
    TokeruGomokuSummary *held = g_atomic_rc_box_acquire((void *)summary);
    if (summary->file->figures)
        return tokeru_rows_new(&diagrams, held, summary->count);
    Games *games = g_new(Games, 1);
    games->summary = held;
    memcpy(games->columns, game_columns, sizeof game_columns);
    hide_empty_columns(games);
    return tokeru_rows_new(&(TokeruRowsKind){games->columns, get_game_cell, free_games}, games,
                           summary->count);
}

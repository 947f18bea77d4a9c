#include "models/gomoku/state.h"

#include "formats/gomoku/move-list.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/psq.h"
#include "formats/gomoku/sgf.h"
#include "models/gomoku/saved.h"
#include "solvers/gomoku/vct.h"

/* Under renju Black has a forbidden point here, a win by fours, and a threat to meet. */
#define EXAMPLE "h8h9i9g7i10j10g8h6j7f8j8g11g9g10f6h7"
#define USUAL_LEVEL 3
#define USUAL_SECONDS 2

static void retain(void *data)
{
    TokeruGomokuState *state = data;
    state->record.game = tokeru_gomoku_game_copy(state->record.game);
    state->record.black = g_strdup(state->record.black);
    state->record.white = g_strdup(state->record.white);
    if (state->file)
        tokeru_gomoku_file_ref(state->file);
}

static void clear_record(TokeruGomokuRecord *record)
{
    g_clear_pointer(&record->game, tokeru_gomoku_game_free);
    g_clear_pointer(&record->black, g_free);
    g_clear_pointer(&record->white, g_free);
}

void tokeru_gomoku_state_take_game(TokeruGomokuState *state, TokeruGomokuGame *game)
{
    clear_record(&state->record);
    state->record.game = game;
    state->ply = tokeru_gomoku_game_replay(game).ply;
    state->exhibit = NULL;
}

void tokeru_gomoku_state_select(TokeruGomokuState *state, guint index)
{
    state->selected = index;
    /* The computer must not add its moves to a record that is only being looked at. */
    state->options.computer = TOKERU_GOMOKU_EMPTY;
    if (state->file->records) {
        const TokeruGomokuRecord *record = state->file->records->pdata[index];
        tokeru_gomoku_state_take_game(state, tokeru_gomoku_game_copy(record->game));
        state->record.black = g_strdup(record->black);
        state->record.white = g_strdup(record->white);
        return;
    }
    const TokeruGomokuFigure *figure = state->file->figures->pdata[index];
    TokeruGomokuPosition start;
    if (tokeru_gomoku_diagram_to_position(figure->diagram, state->record.game->start.rules, &start))
        tokeru_gomoku_state_take_game(state, tokeru_gomoku_game_new(&start));
    else
        state->exhibit = figure->diagram;
}

TokeruGomokuPosition tokeru_gomoku_state_get_position(const TokeruGomokuState *state)
{
    TokeruGomokuPosition position;
    tokeru_gomoku_game_position(state->record.game, state->ply, &position);
    return position;
}

TokeruGomokuOutcome tokeru_gomoku_state_get_outcome(const TokeruGomokuState *state)
{
    TokeruGomokuOutcome outcome = tokeru_gomoku_game_replay(state->record.game);
    return state->ply < outcome.ply ? (TokeruGomokuOutcome){.ply = state->ply} : outcome;
}

bool tokeru_gomoku_state_is_open(const TokeruGomokuState *state)
{
    return !state->exhibit &&
           tokeru_gomoku_state_get_outcome(state).result == TOKERU_GOMOKU_RESULT_UNFINISHED;
}

bool tokeru_gomoku_state_awaits_computer(const TokeruGomokuState *state)
{
    TokeruGomokuPosition position = tokeru_gomoku_state_get_position(state);
    return position.to_move == state->options.computer && !state->options.setting_up &&
           state->ply == (int)state->record.game->moves->len &&
           tokeru_gomoku_rules_allow_search(&position.rules) && tokeru_gomoku_state_is_open(state);
}

static void *create(void)
{
    TokeruGomokuState *state = tokeru_state_new(&tokeru_gomoku_state_kind);
    state->options = (TokeruGomokuOptions){
        .question = TOKERU_GOMOKU_ASK_WIN,
        .brush = TOKERU_GOMOKU_BLACK,
        .level = USUAL_LEVEL,
        .seconds = USUAL_SECONDS,
        .threat_fours = TOKERU_GOMOKU_DEFAULT_THREAT_FOURS,
    };
    TokeruGomokuRules rules = TOKERU_GOMOKU_USUAL_RULES;
    rules.rule = TOKERU_GOMOKU_RENJU;
    tokeru_gomoku_state_take_game(state, tokeru_gomoku_position_read(EXAMPLE, rules, NULL));
    return state;
}

static void clear(void *box)
{
    TokeruGomokuState *state = box;
    clear_record(&state->record);
    g_clear_pointer(&state->file, tokeru_gomoku_file_unref);
}

static gsize measure(const void *data)
{
    const TokeruGomokuState *state = data;
    return sizeof(TokeruGomokuGame) + state->record.game->moves->len * sizeof(TokeruGomokuMove) +
           (state->file ? state->file->size : 0);
}

/* A move list names no size, so one that does not fit the present board is tried on the usual. */
static TokeruGomokuFile *read_file(const TokeruText *text, TokeruGomokuRules rules,
                                   TokeruProgress *progress, GError **error)
{
    if (MIN(rules.width, rules.height) < TOKERU_GOMOKU_DEFAULT_SIZE &&
        tokeru_gomoku_is_move_list(text->text)) {
        TokeruGomokuFile *file = tokeru_gomoku_file_read(text, rules, false, progress, NULL);
        if (file)
            return file;
        rules.width = rules.height = TOKERU_GOMOKU_DEFAULT_SIZE;
    } else if (tokeru_gomoku_is_sgf(text->text)) {
        rules.width = rules.height = TOKERU_GOMOKU_DEFAULT_SIZE;
    }
    return tokeru_gomoku_file_read(text, rules, false, progress, error);
}

static void *parse(const void *current, TokeruText *text, const TokeruSource *source,
                   TokeruProgress *progress, GError **error)
{
    const TokeruGomokuState *old = current;
    TokeruGomokuFile *file = read_file(text, old->record.game->start.rules, progress, error);
    if (!file)
        return NULL;
    TokeruGomokuState *state = tokeru_state_copy(old);
    g_clear_pointer(&state->file, tokeru_gomoku_file_unref);
    state->file = file;
    state->options.question = TOKERU_GOMOKU_ASK_NOTHING;
    state->options.setting_up = false;
    tokeru_gomoku_state_select(state, 0);
    return state;
}

static TokeruFit recognise(const char *name, const char *start)
{
    if (g_str_has_suffix(name, ".sgf") || g_str_has_suffix(name, ".psq") ||
        tokeru_gomoku_is_psq(start) || (tokeru_gomoku_is_sgf(start) && strstr(start, "GM[")))
        return TOKERU_FIT_CERTAIN;
    if (tokeru_gomoku_is_sgf(start) || tokeru_gomoku_is_diagram(start))
        return TOKERU_FIT_LIKELY;
    g_autoptr(GPtrArray) records = tokeru_gomoku_records_new();
    return tokeru_gomoku_is_move_list(start) &&
                   tokeru_gomoku_move_list_read(start, TOKERU_GOMOKU_USUAL_RULES, records, NULL)
               ? TOKERU_FIT_LIKELY
               : TOKERU_FIT_NONE;
}

const TokeruStateKind tokeru_gomoku_state_kind = {
    .name = "gomoku",
    .size = sizeof(TokeruGomokuState),
    .create = create,
    .retain = retain,
    .clear = clear,
    .measure = measure,
    .write = tokeru_gomoku_saved_write,
    .read = tokeru_gomoku_saved_read,
    .parse = parse,
    .recognise = recognise,
};

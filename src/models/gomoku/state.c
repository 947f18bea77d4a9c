#include "models/gomoku/state.h"

#include "formats/gomoku/move-list.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/psq.h"
#include "formats/gomoku/sgf.h"
#include "formats/json.h"
#include "models/saved.h"
#include "solvers/gomoku/player.h"
#include "solvers/gomoku/vct.h"

#include <glib/gi18n-lib.h>

/* Under renju Black has a forbidden point here, a win by fours, and a threat to meet. */
#define EXAMPLE "h8h9i9g7i10j10g8h6j7f8j8g11g9g10f6h7"
#define USUAL_LEVEL 3
#define USUAL_SECONDS 2
#define MOST_SECONDS 60

static bool is_playing(const void *state)
{
    return !((const TokeruGomokuState *)state)->options.setting_up;
}

const TokeruSetting tokeru_gomoku_settings[] = {
    {"question", TOKERU_CHOICE(TokeruGomokuState, options.question), TOKERU_GOMOKU_ASK_WIN,
     .choices = {{"nothing"}, {"win"}, {"defence"}, {"hint"}}},
    {"setting_up", TOKERU_SWITCH(TokeruGomokuState, options.setting_up)},
    {"brush", TOKERU_CHOICE(TokeruGomokuState, options.brush_is_white),
     .choices = {{"black"}, {"white"}}},
    {"computer", TOKERU_CHOICE(TokeruGomokuState, options.computer),
     .choices = {{"none", N_("Off")}, {"black", N_("Black")}, {"white", N_("White")}},
     .title = N_("Computer"), .matters = is_playing},
    {"level", TOKERU_NUMBER(TokeruGomokuState, options.level), USUAL_LEVEL, TOKERU_GOMOKU_MIN_LEVEL,
     TOKERU_GOMOKU_MAX_LEVEL},
    {"threat_fours", TOKERU_NUMBER(TokeruGomokuState, options.threat_fours),
     TOKERU_GOMOKU_DEFAULT_THREAT_FOURS, 0, TOKERU_GOMOKU_MAX_THREAT_FOURS,
     .affects = 1U << TOKERU_GOMOKU_WIN, .groups = TOKERU_GOMOKU_THREATS,
     .help = N_("The most fours that a threat may need; 1 for threes (default: 3)"),
     .flag = "threat-fours", .placeholder = "N", .title = N_("Fours in a threat"),
     .gloss = N_("How many fours a threat may need to win. With 1, only threes "
                 "are threats; with 0, only wins by fours are looked for.")},
    {"seconds", TOKERU_NUMBER(TokeruGomokuState, options.seconds), USUAL_SECONDS, 1, MOST_SECONDS,
     .groups = TOKERU_GOMOKU_THINKING, .title = N_("Seconds to think")},
    {"numbers", TOKERU_SWITCH(TokeruGomokuState, options.numbers), .title = N_("Move numbers")},
    {NULL},
};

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

TokeruGomokuStone tokeru_gomoku_state_get_brush(const TokeruGomokuState *state)
{
    return state->options.brush_is_white ? TOKERU_GOMOKU_WHITE : TOKERU_GOMOKU_BLACK;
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

static void write_saved(const void *data, TokeruWriter *writer)
{
    const TokeruGomokuState *state = data;
    g_autofree char *sgf = tokeru_gomoku_sgf_write(&state->record);
    tokeru_json_string(writer, "sgf", sgf);
    tokeru_json_integer(writer, "ply", state->ply);
}

static void *read_saved(const TokeruNode *saved, GError **error)
{
    TokeruGomokuState borrowed = {{&tokeru_gomoku_state_kind}};
    const char *sgf = NULL;
    if (!tokeru_saved_get_settings(saved, tokeru_gomoku_settings, &borrowed, error) ||
        !tokeru_saved_get_text(saved, "sgf", &sgf, error))
        return NULL;
    g_autoptr(GPtrArray) records = tokeru_gomoku_records_new();
    if (!tokeru_gomoku_sgf_read(sgf, TOKERU_GOMOKU_USUAL_RULES, records, NULL) ||
        records->len != 1) {
        tokeru_saved_refuse("sgf", error);
        return NULL;
    }
    const TokeruGomokuRecord *record = records->pdata[0];
    borrowed.record = (TokeruGomokuRecord){record->game, record->black, record->white};
    borrowed.ply = tokeru_gomoku_game_replay(record->game).ply;
    return tokeru_saved_get_int(saved, "ply", 0, borrowed.ply, &borrowed.ply, error)
               ? tokeru_state_copy(&borrowed)
               : NULL;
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
    .settings = tokeru_gomoku_settings,
    .create = create,
    .retain = retain,
    .clear = clear,
    .measure = measure,
    .write = write_saved,
    .read = read_saved,
    .parse = parse,
    .recognise = recognise,
};

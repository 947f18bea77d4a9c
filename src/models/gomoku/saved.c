#include "models/gomoku/saved.h"

#include "formats/gomoku/notation.h"
#include "formats/gomoku/sgf.h"
#include "formats/json.h"
#include "models/gomoku/state.h"
#include "models/saved.h"
#include "solvers/gomoku/player.h"
#include "solvers/gomoku/vct.h"

static const char *const question_names[] = {"nothing", "win", "defence", "hint", NULL};

void tokeru_gomoku_saved_write(const void *data, TokeruWriter *writer)
{
    const TokeruGomokuState *state = data;
    const TokeruGomokuOptions *options = &state->options;
    g_autofree char *sgf = tokeru_gomoku_sgf_write(&state->record);
    tokeru_json_string(writer, "sgf", sgf);
    tokeru_json_integer(writer, "ply", state->ply);
    tokeru_json_string(writer, "question", question_names[options->question]);
    tokeru_json_boolean(writer, "setting_up", options->setting_up);
    tokeru_json_string(writer, "brush", tokeru_gomoku_stone_names[options->brush]);
    tokeru_json_string(writer, "computer", tokeru_gomoku_stone_names[options->computer]);
    tokeru_json_integer(writer, "level", options->level);
    tokeru_json_integer(writer, "seconds", options->seconds);
    tokeru_json_integer(writer, "threat_fours", options->threat_fours);
    tokeru_json_boolean(writer, "numbers", options->numbers);
}

static bool read_options(const TokeruNode *saved, TokeruGomokuOptions *options, GError **error)
{
    int question = 0, brush = 0, computer = 0;
    bool valid =
        tokeru_saved_get_choice(saved, "question", question_names, &question, error) &&
        tokeru_saved_get_boolean(saved, "setting_up", &options->setting_up, error) &&
        tokeru_saved_get_choice(saved, "brush", tokeru_gomoku_stone_names + TOKERU_GOMOKU_BLACK,
                                &brush, error) &&
        tokeru_saved_get_choice(saved, "computer", tokeru_gomoku_stone_names, &computer, error) &&
        tokeru_saved_get_int(saved, "level", TOKERU_GOMOKU_MIN_LEVEL, TOKERU_GOMOKU_MAX_LEVEL,
                             &options->level, error) &&
        tokeru_saved_get_int(saved, "seconds", 1, TOKERU_GOMOKU_MOST_SECONDS, &options->seconds,
                             error) &&
        tokeru_saved_get_int(saved, "threat_fours", 0, TOKERU_GOMOKU_MAX_THREAT_FOURS,
                             &options->threat_fours, error) &&
        tokeru_saved_get_boolean(saved, "numbers", &options->numbers, error);
    options->question = question;
    options->brush = TOKERU_GOMOKU_BLACK + brush;
    options->computer = computer;
    return valid;
}

void *tokeru_gomoku_saved_read(const TokeruNode *saved, GError **error)
{
    TokeruGomokuOptions options;
    const char *sgf = NULL;
    if (!tokeru_saved_get_text(saved, "sgf", &sgf, error) || !read_options(saved, &options, error))
        return NULL;
    g_autoptr(GPtrArray) records = tokeru_gomoku_records_new();
    if (!tokeru_gomoku_sgf_read(sgf, TOKERU_GOMOKU_USUAL_RULES, records, NULL) ||
        records->len != 1) {
        tokeru_saved_refuse("sgf", error);
        return NULL;
    }
    TokeruGomokuRecord *record = records->pdata[0];
    int ply = 0;
    if (!tokeru_saved_get_int(saved, "ply", 0, tokeru_gomoku_game_replay(record->game).ply, &ply,
                              error))
        return NULL;
    TokeruGomokuState borrowed = {
        .base = {&tokeru_gomoku_state_kind},
        .record = {record->game, record->black, record->white},
        .ply = ply,
        .options = options,
    };
    return tokeru_state_copy(&borrowed);
}

/* The Gomocup protocol. Every reply is one line of a kind that a manager knows. */
#include "fuzz/fuzz.h"
#include "models/gomoku/engine.h"
#include "solvers/gomoku/player.h"

enum {
    MOST_LINES = 200,
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", MOST_LINES);
    g_autoptr(TokeruGomokuEngine) engine = tokeru_gomoku_engine_new(TOKERU_GOMOKU_MAX_LEVEL, 1);
    g_autoptr(TokeruProgress) stopped = tokeru_progress_new();
    tokeru_progress_stop(stopped);
    for (char **line = lines; *line; line++) {
        g_autofree char *reply = tokeru_gomoku_engine_answer(engine, *line, stopped);
        g_assert_true(
            !reply ||
            g_regex_match_simple("^(OK|\\d+,\\d+|(ERROR |UNKNOWN |name=)[ -~]+)\\z", reply, 0, 0));
    }
    return 0;
}

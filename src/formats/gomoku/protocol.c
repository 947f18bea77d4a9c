#include "formats/gomoku/protocol.h"

#include <string.h>

#define SPACES " \t\r\n"
#define NEEDS_POINT "expected a point, such as 7,7"

static const struct {
    const char *word;
    TokeruGomokuCommandKind kind;
    int number_count;
    const char *fault;
} COMMANDS[] = {
    {"START", TOKERU_GOMOKU_COMMAND_START, 1, "expected a size, such as 15"},
    {"RECTSTART", TOKERU_GOMOKU_COMMAND_START, 2, "expected a width and a height, such as 20,15"},
    {"RESTART", TOKERU_GOMOKU_COMMAND_RESTART},
    {"BEGIN", TOKERU_GOMOKU_COMMAND_BEGIN},
    {"TURN", TOKERU_GOMOKU_COMMAND_TURN, 2, NEEDS_POINT},
    {"PLAY", TOKERU_GOMOKU_COMMAND_PLAY, 2, NEEDS_POINT},
    {"TAKEBACK", TOKERU_GOMOKU_COMMAND_TAKEBACK, 2, NEEDS_POINT},
    {"BOARD", TOKERU_GOMOKU_COMMAND_BOARD},
    {"DONE", TOKERU_GOMOKU_COMMAND_DONE},
    {"ABOUT", TOKERU_GOMOKU_COMMAND_ABOUT},
    {"END", TOKERU_GOMOKU_COMMAND_END},
};

static const char *const INFO_KEYS[TOKERU_GOMOKU_INFO_COUNT] = {
    "timeout_turn", "timeout_match", "time_left", "max_memory", "rule", "max_node", "thread_num",
};

/* If the next word is `word`, moves `*at` past it. */
static bool take_word(const char **at, const char *word)
{
    const char *start = *at + strspn(*at, SPACES);
    size_t length = strcspn(start, SPACES);
    if (length != strlen(word) || g_ascii_strncasecmp(start, word, length) != 0)
        return false;
    *at = start + length;
    return true;
}

/* Whether the text is just `count` integers with commas between. Huge ones level off. */
static bool read_numbers(const char *at, int count, gint64 *numbers)
{
    for (int i = 0; i < count; i++) {
        char *end;
        if (i > 0 && *at++ != ',')
            return false;
        numbers[i] = g_ascii_strtoll(at, &end, 10);
        if (end == at)
            return false;
        at = end + strspn(end, SPACES);
    }
    return !at[strspn(at, SPACES)];
}

static TokeruGomokuCommand read_info(const char *at)
{
    for (int i = 0; i < TOKERU_GOMOKU_INFO_COUNT; i++) {
        TokeruGomokuCommand command = {TOKERU_GOMOKU_COMMAND_INFO, {i}};
        if (!take_word(&at, INFO_KEYS[i]))
            continue;
        /* An engine that has overstepped its time is told so by a negative time left. */
        if (!read_numbers(at, 1, &command.numbers[1]) ||
            (command.numbers[1] < 0 && i != TOKERU_GOMOKU_INFO_TIME_LEFT))
            command.fault = "expected a whole number from 0 up";
        return command;
    }
    return (TokeruGomokuCommand){TOKERU_GOMOKU_COMMAND_NONE};
}

TokeruGomokuCommand tokeru_gomoku_command_read(const char *line)
{
    const char *at = line + strspn(line, SPACES);
    TokeruGomokuCommand command = {*at ? TOKERU_GOMOKU_COMMAND_UNKNOWN
                                       : TOKERU_GOMOKU_COMMAND_NONE};
    if (take_word(&at, "INFO"))
        return read_info(at);
    if (g_ascii_isdigit(*at)) {
        command.kind = TOKERU_GOMOKU_COMMAND_STONE;
        if (!read_numbers(at, 3, command.numbers))
            command.fault = "expected a point and its owner, such as 7,7,1";
        return command;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        if (!take_word(&at, COMMANDS[i].word))
            continue;
        command.kind = COMMANDS[i].kind;
        if (!read_numbers(at, COMMANDS[i].number_count, command.numbers))
            command.fault =
                COMMANDS[i].fault ? COMMANDS[i].fault : "expected nothing after the command";
        if (COMMANDS[i].number_count == 1)
            command.numbers[1] = command.numbers[0];
        break;
    }
    return command;
}

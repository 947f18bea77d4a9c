#include "models/gomoku/engine.h"

#include "config.h"
#include "formats/gomoku/protocol.h"
#include "solvers/gomoku/player.h"

#include <string.h>

/* The searches' own budgets come to less than this, with room for their arrays to double. */
#define FULL_MEMORY 2e9

enum {
    OWN = 1,
    OPPONENT = 2,
    UNSET = -1,
    SMALLEST_BOARD = TOKERU_GOMOKU_DEFAULT_RUN,
    DEFAULT_TURN_TIME = 5000,
    MOVES_TO_PLAN_FOR = 16,
    PROGRAM_MEMORY = 20 << 20, /* what it takes before it thinks */
    TABLE_SHARE = 4,
    TABLE_BYTES_PER_MILLISECOND = 12000,
    TABLE_BYTES_PER_NODE = 24,
    LARGEST_TABLE = 256 << 20,
    MOST_THREADS = 256,
};

/* The protocol's bits for the rule. */
enum {
    EXACTLY_FIVE = 1,
    RENJU = 4,
};

struct TokeruGomokuEngine {
    int level;
    gint64 info[TOKERU_GOMOKU_INFO_COUNT];
    int width, height; /* 0 before START */
    /* OWN or OPPONENT by point. The protocol names no colours: Black is whoever has begun. */
    uint8_t owners[TOKERU_GOMOKU_POINTS], listed[TOKERU_GOMOKU_POINTS];
    bool is_listing, has_ended;
    const char *listing_fault;
    gint64 time_used;
    TokeruGomokuMemory *memory;
};

static char *refuse(const char *reason)
{
    return g_strconcat("ERROR ", reason, NULL);
}

TokeruGomokuEngine *tokeru_gomoku_engine_new(int level, int threads)
{
    TokeruGomokuEngine *engine = g_new0(TokeruGomokuEngine, 1);
    engine->level = level;
    engine->info[TOKERU_GOMOKU_INFO_TURN_TIME] = DEFAULT_TURN_TIME;
    engine->info[TOKERU_GOMOKU_INFO_TIME_LEFT] = UNSET;
    engine->info[TOKERU_GOMOKU_INFO_THREADS] = threads;
    return engine;
}

void tokeru_gomoku_engine_free(TokeruGomokuEngine *engine)
{
    if (engine)
        tokeru_gomoku_memory_free(engine->memory);
    g_free(engine);
}

bool tokeru_gomoku_engine_has_ended(const TokeruGomokuEngine *engine)
{
    return engine->has_ended;
}

static char *start(TokeruGomokuEngine *engine, gint64 width, gint64 height)
{
    if (MIN(width, height) < SMALLEST_BOARD || MAX(width, height) > TOKERU_GOMOKU_MAX_SIZE)
        return g_strdup_printf("ERROR the size must be from %d to %d", SMALLEST_BOARD,
                               TOKERU_GOMOKU_MAX_SIZE);
    engine->width = (int)width;
    engine->height = (int)height;
    engine->time_used = 0;
    engine->info[TOKERU_GOMOKU_INFO_TIME_LEFT] = UNSET;
    memset(engine->owners, 0, sizeof engine->owners);
    g_clear_pointer(&engine->memory, tokeru_gomoku_memory_free);
    return g_strdup("OK");
}

static void note(TokeruGomokuEngine *engine, TokeruGomokuInfo key, gint64 value)
{
    if ((key == TOKERU_GOMOKU_INFO_RULE || key == TOKERU_GOMOKU_INFO_MEMORY) &&
        value != engine->info[key])
        g_clear_pointer(&engine->memory, tokeru_gomoku_memory_free);
    engine->info[key] = MAX(value, 0);
}

/* Gives the command's point to `owner`, or frees it for 0. Returns why it cannot, or NULL. */
static const char *place(const TokeruGomokuEngine *engine, uint8_t *owners, const gint64 *numbers,
                         int owner)
{
    if (MIN(numbers[0], numbers[1]) < 0 || numbers[0] >= engine->width ||
        numbers[1] >= engine->height)
        return "the point is off the board";
    TokeruGomokuPoint point = tokeru_gomoku_point((int)numbers[0], (int)numbers[1]);
    if (!owners[point] == !owner)
        return owner ? "the point has a stone" : "the point has no stone";
    owners[point] = owner;
    return NULL;
}

static TokeruGomokuPosition position_of(const TokeruGomokuEngine *engine, const uint8_t *owners)
{
    gint64 bits = engine->info[TOKERU_GOMOKU_INFO_RULE];
    TokeruGomokuRule rule = bits & RENJU          ? TOKERU_GOMOKU_RENJU
                            : bits & EXACTLY_FIVE ? TOKERU_GOMOKU_STANDARD
                                                  : TOKERU_GOMOKU_FREESTYLE;
    TokeruGomokuPosition position = {
        {engine->width, engine->height, rule, TOKERU_GOMOKU_DEFAULT_RUN}};
    int lead = 0;
    for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
        lead += (owners[point] == OWN) - (owners[point] == OPPONENT);
    position.to_move = lead < 0 ? TOKERU_GOMOKU_WHITE : TOKERU_GOMOKU_BLACK;
    for (TokeruGomokuPoint point = 0; point < TOKERU_GOMOKU_POINTS; point++)
        if (owners[point])
            position.stones[point] =
                owners[point] == OWN ? position.to_move : tokeru_gomoku_opponent(position.to_move);
    return position;
}

static gint64 milliseconds_for_move(const TokeruGomokuEngine *engine)
{
    gint64 match = engine->info[TOKERU_GOMOKU_INFO_MATCH_TIME],
           left = engine->info[TOKERU_GOMOKU_INFO_TIME_LEFT];
    if (left == UNSET)
        left = match ? match - engine->time_used : G_MAXINT64;
    return CLAMP(MIN(engine->info[TOKERU_GOMOKU_INFO_TURN_TIME], left / MOVES_TO_PLAN_FOR), 1,
                 G_MAXINT);
}

static TokeruGomokuPoint think(TokeruGomokuEngine *engine, const TokeruGomokuPosition *position,
                               TokeruProgress *progress)
{
    g_autoptr(TokeruProgress) step = tokeru_progress_new_step(progress, 0, 0);
    gint64 allowed = milliseconds_for_move(engine), began = g_get_monotonic_time();
    gint64 table = MIN(allowed * TABLE_BYTES_PER_MILLISECOND, LARGEST_TABLE);
    if (engine->info[TOKERU_GOMOKU_INFO_NODES])
        table = MIN(table, MIN(engine->info[TOKERU_GOMOKU_INFO_NODES], LARGEST_TABLE) *
                               TABLE_BYTES_PER_NODE);
    int threads = CLAMP(engine->info[TOKERU_GOMOKU_INFO_THREADS], 1, MOST_THREADS);
    if (engine->info[TOKERU_GOMOKU_INFO_MEMORY]) {
        gint64 spare = MAX(engine->info[TOKERU_GOMOKU_INFO_MEMORY] - PROGRAM_MEMORY, 1);
        table = MIN(table, spare / TABLE_SHARE);
        tokeru_progress_shrink_budgets(step, MIN((double)spare / FULL_MEMORY, 1));
    }
    tokeru_progress_set_threads(step, threads);
    if (!engine->memory)
        engine->memory = tokeru_gomoku_memory_new(table);
    TokeruGomokuPlayer player = {engine->level, (double)allowed / 1000,
                                 .nodes = engine->info[TOKERU_GOMOKU_INFO_NODES],
                                 .memory = engine->memory};
    TokeruGomokuPoint move = tokeru_gomoku_choose_move(position, player, step);
    gint64 used = (g_get_monotonic_time() - began) / G_TIME_SPAN_MILLISECOND + 1;
    engine->time_used += used;
    if (engine->info[TOKERU_GOMOKU_INFO_TIME_LEFT] != UNSET)
        note(engine, TOKERU_GOMOKU_INFO_TIME_LEFT,
             engine->info[TOKERU_GOMOKU_INFO_TIME_LEFT] - used);
    return move;
}

/* Plays on the board `listed`, which then becomes the game's. */
static char *reply_with_move(TokeruGomokuEngine *engine, TokeruProgress *progress)
{
    if (engine->info[TOKERU_GOMOKU_INFO_RULE] & ~(EXACTLY_FIVE | RENJU))
        return refuse("the rule must be 0 (freestyle), 1 (exactly five) or 4 (renju)");
    TokeruGomokuPosition position = position_of(engine, engine->listed);
    TokeruGomokuPoint move = think(engine, &position, progress);
    if (move == TOKERU_GOMOKU_NO_POINT)
        return refuse("the game is over");
    memcpy(engine->owners, engine->listed, sizeof engine->owners);
    engine->owners[move] = OWN;
    return g_strdup_printf("%d,%d", tokeru_gomoku_column(move), tokeru_gomoku_row(move));
}

/* The manager reads nothing until DONE, so a fault waits for that. */
static char *continue_listing(TokeruGomokuEngine *engine, TokeruGomokuCommand command,
                              TokeruProgress *progress)
{
    if (command.kind == TOKERU_GOMOKU_COMMAND_DONE) {
        engine->is_listing = false;
        return engine->listing_fault ? refuse(engine->listing_fault)
                                     : reply_with_move(engine, progress);
    }
    if (engine->listing_fault || command.fault)
        engine->listing_fault = engine->listing_fault ? engine->listing_fault : command.fault;
    else if (command.kind != TOKERU_GOMOKU_COMMAND_STONE)
        engine->listing_fault = "expected stones and then DONE";
    else if (command.numbers[2] != OWN && command.numbers[2] != OPPONENT)
        engine->listing_fault = "a stone's owner must be 1 or 2";
    else
        engine->listing_fault =
            place(engine, engine->listed, command.numbers, (int)command.numbers[2]);
    return NULL;
}

static char *obey_in_game(TokeruGomokuEngine *engine, TokeruGomokuCommand command,
                          TokeruProgress *progress)
{
    const char *fault = NULL;
    memcpy(engine->listed, engine->owners, sizeof engine->listed);
    switch (command.kind) {
    case TOKERU_GOMOKU_COMMAND_RESTART:
        return start(engine, engine->width, engine->height);
    case TOKERU_GOMOKU_COMMAND_BEGIN:
        return reply_with_move(engine, progress);
    case TOKERU_GOMOKU_COMMAND_TURN:
        fault = place(engine, engine->listed, command.numbers, OPPONENT);
        return fault ? refuse(fault) : reply_with_move(engine, progress);
    case TOKERU_GOMOKU_COMMAND_PLAY:
        fault = place(engine, engine->owners, command.numbers, OWN);
        return fault ? refuse(fault)
                     : g_strdup_printf("%d,%d", (int)command.numbers[0], (int)command.numbers[1]);
    case TOKERU_GOMOKU_COMMAND_TAKEBACK:
        fault = place(engine, engine->owners, command.numbers, 0);
        return fault ? refuse(fault) : g_strdup("OK");
    default:
        return refuse("BOARD must come first");
    }
}

char *tokeru_gomoku_engine_answer(TokeruGomokuEngine *engine, const char *line,
                                  TokeruProgress *progress)
{
    static const char NOT_STARTED[] = "START must come first";
    TokeruGomokuCommand command = tokeru_gomoku_command_read(line);
    engine->has_ended |= command.kind == TOKERU_GOMOKU_COMMAND_END;
    if (engine->has_ended || command.kind == TOKERU_GOMOKU_COMMAND_NONE)
        return NULL;
    if (engine->is_listing)
        return continue_listing(engine, command, progress);
    if (command.fault)
        return refuse(command.fault);
    switch (command.kind) {
    case TOKERU_GOMOKU_COMMAND_UNKNOWN:
        return g_strdup("UNKNOWN command");
    case TOKERU_GOMOKU_COMMAND_ABOUT:
        return g_strdup("name=\"Tokeru\", version=\"" PACKAGE_VERSION "\"");
    case TOKERU_GOMOKU_COMMAND_INFO:
        note(engine, command.numbers[0], command.numbers[1]);
        return NULL;
    case TOKERU_GOMOKU_COMMAND_START:
        return start(engine, command.numbers[0], command.numbers[1]);
    case TOKERU_GOMOKU_COMMAND_BOARD:
        engine->is_listing = true;
        engine->listing_fault = engine->width ? NULL : NOT_STARTED;
        memset(engine->listed, 0, sizeof engine->listed);
        return NULL;
    default:
        return engine->width ? obey_in_game(engine, command, progress) : refuse(NOT_STARTED);
    }
}

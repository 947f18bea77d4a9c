#include "bench/goita/players.h"

#include "bench/bench.h"
#include "bench/goita/plain-search.h"
#include "formats/goita/history.h"
#include "formats/goita/record.h"
#include "solvers/goita/advice.h"
#include "solvers/parallel.h"
#include "support/support.h"

#include <gio/gio.h>
#include <math.h>
#include <stdatomic.h>

#define PLAIN_SEARCH 0 /* in place of a level */
#define DEALS 1000
#define DEALS_IN_REPORT 100
#define SECONDS_FOR_A_MOVE 0.05
#define SAMPLES_FOR_AGREEMENT 300
#define LEAD_OF_EIGHT_KINDS "12345678,xxxxxxxx,xxxxxxxx,xxxxxxxx,s1"

typedef struct {
    int levels[2];
    atomic_int next_deal;
    int end;
    double results[DEALS];
} Contest;

static TokeruGoitaMove choose(int level, const TokeruGoitaSeen *seen, GRand *random)
{
    if (level == PLAIN_SEARCH)
        return plain_search_move(seen, random);
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_set_time_limit(progress, SECONDS_FOR_A_MOVE);
    TokeruGoitaAdviceOptions options = {G_MAXINT, g_rand_int(random)};
    return tokeru_goita_choose_move(seen, level, options, progress);
}

/* Points a round for the first player, who plays the deal from both sides. */
static double play_deal(const int *levels, int number)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(number);
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(TOKERU_GOITA_SEATS);
    TokeruGoitaPattern deal;
    do
        deal = tokeru_goita_random_deal(&deck, random);
    while (tokeru_goita_declaration(&deal).kind != TOKERU_GOITA_NO_DECLARATION);
    int total = 0;
    for (int side = 0; side < 2; side++) {
        TokeruGoitaRound round = {deal};
        TokeruGoitaPosition position = tokeru_goita_position_after(&round, 0);
        while (position.points == 0) {
            TokeruGoitaSeen seen = tokeru_goita_seen_by(&round, round.length, position.turn);
            TokeruGoitaMove move = choose(levels[(position.turn + side) % 2], &seen, random);
            g_assert_true(tokeru_goita_add_move(&round, position.turn, move, NULL));
            tokeru_goita_play(&position, move);
        }
        total += tokeru_goita_result_for(&position, side);
    }
    return total / 2.0;
}

static void play_deals(void *data, int worker)
{
    Contest *contest = data;
    for (int deal; (deal = contest->next_deal++) < contest->end;)
        contest->results[deal] = play_deal(contest->levels, deal);
}

/* The interval must lie above 0, and the mean reach `goal`. Long contests report as they go. */
static void hold_contest(const char *name, int first, int second, double goal)
{
    Contest contest = {{first, second}};
    while (contest.end < DEALS) {
        contest.next_deal = contest.end;
        contest.end += first == TOKERU_GOITA_LEVELS ? DEALS_IN_REPORT : DEALS;
        tokeru_parallel_run((int)g_get_num_processors(), play_deals, &contest);
        double mean = 0, square = 0;
        for (int i = 0; i < contest.end; i++) {
            mean += contest.results[i] / contest.end;
            square += contest.results[i] * contest.results[i] / contest.end;
        }
        double margin = 1.96 * sqrt((square - mean * mean) / (contest.end - 1));
        bench_report_other(name, mean >= goal && mean > margin,
                           "%+.1f ±%.1f points a round over %d deals, goal %.0f", mean, margin,
                           contest.end, goal);
    }
}

void bench_against_plain_search(void)
{
    hold_contest("level 3 against the plain search", 3, PLAIN_SEARCH, 4);
}

void bench_against_level_two(void)
{
    hold_contest("level 3 against level 2", 3, 2, 0);
}

typedef struct {
    int choices, same_moves, same_as_seen;
} Agreement;

static void compare_round(const TokeruGoitaRound *round, Agreement *agreement)
{
    for (int i = 0; i < round->length; i++) {
        TokeruGoitaPosition position = tokeru_goita_position_after(round, i);
        TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES], played = round->moves[i];
        if (tokeru_goita_legal_moves(&position, moves) == 1)
            continue;
        TokeruGoitaSeen seen = tokeru_goita_seen_and_heard_by(round, i, position.turn);
        TokeruGoitaMove own = tokeru_goita_choose_move(
            &seen, TOKERU_GOITA_LEVELS, (TokeruGoitaAdviceOptions){SAMPLES_FOR_AGREEMENT, i}, NULL);
        agreement->choices++;
        agreement->same_moves += tokeru_goita_same_move(own, played);
        own.first = position.turn == position.attacker ? played.first : own.first;
        agreement->same_as_seen += tokeru_goita_same_move(own, played);
    }
}

static void report_agreement(void)
{
    g_autofree char *folder = support_reference_path("data/goita/kifu");
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    Agreement agreement = {0};
    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
        g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, NULL);
        g_autoptr(TokeruText) text = tokeru_text_decode(bytes, NULL, NULL);
        g_autoptr(TokeruGoitaRecord) record = tokeru_goita_read_record(text, false, NULL, NULL);
        for (guint i = 0; i < record->rounds->len; i++)
            compare_round(&tokeru_goita_record_get(record, i)->round, &agreement);
    }
    bench_report_other("level 3 agrees with people", agreement.choices > 0,
                       "%.1f%% of %d choices; %.1f%% but for the face-down piece",
                       100.0 * agreement.same_moves / agreement.choices, agreement.choices,
                       100.0 * agreement.same_as_seen / agreement.choices);
}

static void note_snapshot(void *snapshot, void *progress)
{
    tokeru_progress_stop(progress);
}

static void publish(const TokeruGoitaAdvice *so_far, TokeruProgress *progress)
{
    tokeru_progress_publish(progress, NULL);
}

static void advise_until_shown(void *seen)
{
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_set_receiver(progress, note_snapshot, progress);
    tokeru_goita_advise(seen, (TokeruGoitaAdviceOptions){G_MAXINT, .watcher = publish}, progress);
}

void bench_players(void)
{
    TokeruGoitaSeen seen = {0};
    g_assert_true(tokeru_goita_parse_seen(LEAD_OF_EIGHT_KINDS, &seen, NULL));
    bench_report(
        (BenchFigure){"first advice on 49 moves", bench_time(advise_until_shown, &seen), 0.2});
    double megabytes = 0;
    const char *command[] = {CLI_PROGRAM, "goita", "advise", LEAD_OF_EIGHT_KINDS, NULL};
    bench_report((BenchFigure){"  to the end", bench_command(command, NULL, &megabytes)});
    bench_report_other("  its memory", megabytes <= 256, "%.0f MB, goal 256 MB", megabytes);
    hold_contest("level 2 against level 1", 2, 1, 0);
    report_agreement();
}

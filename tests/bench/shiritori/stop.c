#include "bench/shiritori/stop.h"

#include "bench/bench.h"
#include "formats/shiritori/import.h"
#include "models/shiritori/answer.h"

#define LETTERS 40
#define WORD_LENGTH 6
#define STOPS 20

static GBytes *largest_list(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < TOKERU_SHIRITORI_WORD_LIMIT; i++) {
        for (int j = 0; j < WORD_LENGTH; j++)
            g_string_append_unichar(text, u'カ' + g_rand_int_range(random, 0, LETTERS));
        g_string_append_c(text, '\n');
    }
    return g_string_free_to_bytes(text);
}

/* The seconds until there is an answer, or the work has given up. */
static double solve(GBytes *bytes, TokeruProgress *progress)
{
    double start = bench_now();
    g_autoptr(TokeruShiritoriImport) import = tokeru_shiritori_import_new();
    if (!tokeru_shiritori_import_add(import, "a.txt", bytes, &(TokeruShiritoriChoices){0}, progress,
                                     NULL))
        return bench_now() - start;
    g_autoptr(TokeruShiritoriLexicon) lexicon = tokeru_shiritori_lexicon_new(
        import->names, NULL, &(TokeruShiritoriRules){0}, progress, NULL);
    g_autoptr(TokeruShiritoriAnswer) answer =
        lexicon ? tokeru_shiritori_answer_find(
                      lexicon, (TokeruShiritoriQuestion){TOKERU_SHIRITORI_ANY_CHAIN}, progress)
                : NULL;
    return bench_now() - start;
}

void bench_stop(void)
{
    g_autoptr(GBytes) bytes = largest_list();
    double whole = solve(bytes, NULL), slowest = 0;
    for (int i = 0; i < STOPS; i++) {
        double moment = whole * (i + 0.1) / STOPS;
        g_autoptr(TokeruProgress) progress = tokeru_progress_new();
        tokeru_progress_set_time_limit(progress, moment);
        double delay = solve(bytes, progress) - moment;
        slowest = MAX(slowest, delay);
    }
    bench_report((BenchFigure){"3,000,000 words, from bytes to proof", whole});
    bench_report((BenchFigure){"slowest of 20 Stops on the way", slowest, 0.3});
}

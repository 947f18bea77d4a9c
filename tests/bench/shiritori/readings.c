#include "bench/shiritori/readings.h"

#include "bench/bench.h"
#include "formats/shiritori/builtin.h"
#include "models/shiritori/lexicon.h"
#include "solvers/shiritori/known.h"

#define ALL_GOAL 87.0
#define DICTIONARY_GOAL 99.0
#define TEN_THOUSAND_SECONDS 0.3

static TokeruShiritoriGuesses *guess(const GArray *entries, const TokeruShiritoriRules *rules)
{
    TokeruShiritoriGuesses *guesses = tokeru_shiritori_guesses_new(
        (TokeruShiritoriEntry *)entries->data, entries->len, rules, true, NULL, NULL);
    g_assert_no_error(guesses->error);
    return guesses;
}

static bool same_ends(const TokeruShiritoriList *a, const TokeruShiritoriList *b, guint32 word)
{
    return g_str_equal(a->letters[a->words[word].head], b->letters[b->words[word].head]) &&
           g_str_equal(a->letters[a->words[word].tail], b->letters[b->words[word].tail]);
}

static void bench_stations(TokeruShiritoriNames *bare)
{
    TokeruShiritoriRules rules = {.duplicates = TOKERU_SHIRITORI_DUPLICATES_KEEP,
                                  .ignore_brackets = true};
    g_autoptr(TokeruShiritoriNames) names = known_names(
        "station.csv", &(TokeruShiritoriChoices){.name = "name", .reading = "name_kana"});
    g_autoptr(TokeruShiritoriLexicon) truth =
        tokeru_shiritori_lexicon_new(names, NULL, &rules, NULL, NULL);
    g_autoptr(TokeruShiritoriGuesses) guesses = guess(bare->entries, &rules);
    g_autoptr(TokeruShiritoriLexicon) guessed =
        tokeru_shiritori_lexicon_new_guessing(bare, NULL, guesses, &rules, NULL, NULL);
    guint32 count = truth->list->word_count, right = 0, right_from_dictionary = 0;
    g_assert_cmpuint(guessed->list->word_count, ==, count);
    for (guint32 i = 0; i < count; i++) {
        bool same = same_ends(truth->list, guessed->list, i);
        right += same;
        right_from_dictionary +=
            same && tokeru_shiritori_lexicon_source(guessed, guessed->list->words[i].entry) ==
                        TOKERU_SHIRITORI_DICTIONARY;
    }
    double all = 100.0 * right / count,
           sure = 100.0 * right_from_dictionary / guessed->from_dictionary;
    bench_report_other("stations with both ends right", all >= ALL_GOAL, "%.1f%% of %u", all,
                       count);
    bench_report_other("of those graded dictionary", sure >= DICTIONARY_GOAL, "%.2f%% of %u", sure,
                       guessed->from_dictionary);
}

static void bench_prefectures(bool ignored)
{
    static const char *const kanji[] = {"都", "府", "県", NULL};
    static const char *const kana[] = {"と", "ふ", "けん"};
    const TokeruShiritoriBuiltin *builtin = tokeru_shiritori_builtins();
    while (!g_str_equal(builtin->id, "prefectures"))
        builtin++;
    g_autoptr(TokeruShiritoriNames) names = tokeru_shiritori_builtin_read(builtin);
    guint right = 0;
    for (guint i = 0; i < names->entries->len; i++) {
        TokeruShiritoriEntry known = g_array_index(names->entries, TokeruShiritoriEntry, i);
        bool bare = g_str_equal(known.name, "北海道");
        int kind = g_str_equal(known.name, "東京") ? 0 : strstr("京都 大阪", known.name) ? 1 : 2;
        g_autofree char *name = g_strconcat(known.name, bare ? NULL : kanji[kind], NULL);
        g_autofree char *reading =
            g_strconcat(known.reading, bare || ignored ? NULL : kana[kind], NULL);
        g_auto(GStrv) readings = tokeru_shiritori_list_readings(
            name, &(TokeruShiritoriRules){.suffixes = ignored ? (GStrv)kanji : NULL});
        right += g_strcmp0(readings[0], reading) == 0;
    }
    bench_report_other(ignored ? "prefectures, suffixes ignored"
                               : "prefectures with their suffixes",
                       right == names->entries->len, "%u of %u", right, names->entries->len);
}

static void guess_all(void *entries)
{
    tokeru_shiritori_guesses_unref(guess(entries, &(TokeruShiritoriRules){0}));
}

/* Nothing is remembered from one name to the next, so repeats cost as much as new names. */
static double time_guessing(const GArray *stations, guint count)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(TokeruShiritoriEntry));
    while (entries->len < count)
        g_array_append_vals(entries, stations->data, MIN(stations->len, count - entries->len));
    return bench_time(guess_all, entries);
}

void bench_readings(void)
{
    const char *lack = tokeru_shiritori_dictionary_find_lack();
    if (lack) {
        g_print("%s\n", lack);
        return;
    }
    g_autoptr(TokeruShiritoriNames) stations =
        known_names("station.csv", &(TokeruShiritoriChoices){.name = "name"});
    bench_stations(stations);
    bench_prefectures(false);
    bench_prefectures(true);
    bench_report((BenchFigure){"guessing 10,000 names", time_guessing(stations->entries, 10000),
                               TEN_THOUSAND_SECONDS});
    bench_report((BenchFigure){"guessing 200,000 names", time_guessing(stations->entries, 200000)});
}

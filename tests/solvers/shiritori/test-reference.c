#include "known.h"
#include "referee.h"
#include "solvers/shiritori/collection.h"
#include "solvers/shiritori/count.h"
#include "solvers/shiritori/find.h"
#include "solvers/shiritori/longest.h"
#include "support/support.h"

#define NO_WORD TOKERU_SHIRITORI_NO_WORD

/* The columns of answers.tsv. */
enum {
    INPUT,
    OPTIONS,
    WORDS,
    SCORE,
};

static const char *value_of(GStrv options, const char *option)
{
    for (; *options; options++)
        if (g_str_equal(*options, option))
            return options[1];
    return NULL;
}

static GStrv values_of(GStrv options, const char *option)
{
    g_autoptr(GStrvBuilder) values = g_strv_builder_new();
    for (; *options; options++)
        if (g_str_equal(*options, option))
            g_strv_builder_add(values, options[1]);
    return g_strv_builder_end(values);
}

/* 0 for the default, 1 for `second`, 2 for any other. */
static int choice_of(GStrv options, const char *option, const char *second)
{
    const char *value = value_of(options, option);
    return !value ? 0 : g_str_equal(value, second) ? 1 : 2;
}

static TokeruShiritoriList *list_under(GStrv options, const TokeruShiritoriNames *names)
{
    g_auto(GStrv) prefixes = values_of(options, "--prefix");
    g_auto(GStrv) suffixes = values_of(options, "--suffix");
    g_auto(GStrv) read_as = values_of(options, "--read-as");
    TokeruShiritoriRules rules = {
        .prefixes = prefixes,
        .suffixes = suffixes,
        .read_as = read_as,
        .dakuten = choice_of(options, "--dakuten", "strict"),
        .small = choice_of(options, "--small", "drop"),
        .long_vowel = choice_of(options, "--long", "vowel"),
        .symbols = choice_of(options, "--symbols", "strip"),
        .duplicates = choice_of(options, "--duplicates", "reading"),
    };
    return tokeru_shiritori_list_new((const TokeruShiritoriEntry *)names->entries->data,
                                     names->entries->len, &rules, NULL);
}

static uint32_t word_named(const TokeruShiritoriList *list, const char *name)
{
    if (!name)
        return NO_WORD;
    g_autoptr(GArray) found = tokeru_shiritori_find(list, name);
    g_assert_cmpuint(found->len, ==, 1);
    return g_array_index(found, uint32_t, 0);
}

static GArray *words_for_referee(const TokeruShiritoriList *list)
{
    GArray *words = g_array_new(false, false, sizeof(RefereeWord));
    for (uint32_t i = 0; i < list->word_count; i++) {
        RefereeWord word = {.characters = (int)list->words[i].characters};
        g_strlcpy(word.head, list->letters[list->words[i].head], sizeof word.head);
        g_strlcpy(word.tail, list->letters[list->words[i].tail], sizeof word.tail);
        g_array_append_val(words, word);
    }
    return words;
}

static void test_answer(const void *data)
{
    const char *const *row = data;
    g_auto(GStrv) options = g_strsplit(row[OPTIONS], " ", -1);
    TokeruShiritoriChoices choices = {.name = value_of(options, "--name"),
                                      .reading = value_of(options, "--reading")};
    g_autoptr(TokeruShiritoriNames) names = known_names(row[INPUT], &choices);
    if (!names) {
        g_test_skip("mecab-ipadic is not installed");
        return;
    }
    g_autoptr(TokeruShiritoriList) list = list_under(options, names);
    g_assert_cmpint(list->word_count, ==, g_ascii_strtoll(row[WORDS], NULL, 10));

    TokeruShiritoriGoal goal = {
        .by = choice_of(options, "--by", "chars"),
        .first = word_named(list, value_of(options, "--first")),
        .last = word_named(list, value_of(options, "--last")),
        .loop = g_strv_contains((const char *const *)options, "--loop"),
    };
    g_autoptr(TokeruShiritoriChain) chain = tokeru_shiritori_longest(list, goal, NULL, NULL, NULL);
    g_autoptr(GArray) words = words_for_referee(list);
    referee_check(words, goal, chain, g_ascii_strtoll(row[SCORE], NULL, 10));
}

static void test_counts(void)
{
    const struct {
        const char *input;
        uint32_t names;
        unsigned long total;
    } cases[] = {
        {"pokemon-ja.json", 96, 162096},
        {"pokemon-ja.json", 100, 2114882},
        {"pokemon-ja.json", 105, 42429611},
        {"rosetta-70.txt", 70, 2076396},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TokeruShiritoriList) list = known_list(cases[i].input, cases[i].names);
        g_autoptr(TokeruShiritoriCount) count =
            tokeru_shiritori_count(list, NO_WORD, TOKERU_SHIRITORI_COUNT_BUDGET, NULL);
        g_assert_cmpuint(mpz_get_ui(count->total), ==, cases[i].total);
    }
}

static bool tally_length(const uint32_t *words, uint32_t length, void *user_data)
{
    TokeruShiritoriCount *left = user_data;
    g_assert_cmpuint(length, <=, left->longest);
    mpz_sub_ui(left->by_length[length], left->by_length[length], 1);
    return true;
}

static void test_listing_agrees_with_count(void)
{
    g_autoptr(TokeruShiritoriList) list = known_list("pokemon-ja.json", 100);
    g_autoptr(TokeruShiritoriCount) left =
        tokeru_shiritori_count(list, NO_WORD, TOKERU_SHIRITORI_COUNT_BUDGET, NULL);
    tokeru_shiritori_list_chains(list, TOKERU_SHIRITORI_ALL_CHAINS, tally_length, left, NULL);
    for (uint32_t length = 0; length <= left->longest; length++)
        g_assert_cmpint(mpz_sgn(left->by_length[length]), ==, 0);
}

static void test_longest_chains(void)
{
    g_autoptr(TokeruShiritoriList) rosetta = known_list("rosetta-70.txt", 70);
    g_autoptr(TokeruShiritoriCollection) longest = tokeru_shiritori_collect(
        rosetta, (TokeruShiritoriQuery){NO_WORD, 23}, TOKERU_SHIRITORI_COLLECTION_BUDGET, NULL);
    g_assert_cmpstr(longest->total, ==, "1248");

    g_autoptr(TokeruShiritoriList) pokemon = known_list("pokemon-ja.json", 105);
    g_autoptr(TokeruShiritoriCollection) million = tokeru_shiritori_collect(
        pokemon, TOKERU_SHIRITORI_ALL_CHAINS, TOKERU_SHIRITORI_COLLECTION_BUDGET, NULL);
    g_assert_cmpuint(million->count, ==, TOKERU_SHIRITORI_MOST_KEPT);
    g_assert_cmpstr(million->total, ==, "42429611");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_autoptr(GPtrArray) rows = support_reference_rows("data/shiritori/answers.tsv");
    g_assert_cmpuint(rows->len, >, 0);
    for (guint i = 0; i < rows->len; i++) {
        g_autofree char *path = g_strdup_printf("/shiritori/answers/%u", i + 1);
        g_test_add_data_func(path, rows->pdata[i], test_answer);
    }
    g_test_add_func("/shiritori/counts", test_counts);
    g_test_add_func("/shiritori/listing-agrees-with-count", test_listing_agrees_with_count);
    g_test_add_func("/shiritori/longest-chains", test_longest_chains);
    return g_test_run();
}

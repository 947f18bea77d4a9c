#include "referee.h"
#include "solvers/shiritori/collection.h"
#include "solvers/shiritori/count.h"
#include "solvers/shiritori/routes.h"

#define NO_WORD TOKERU_SHIRITORI_NO_WORD
#define BUDGET TOKERU_SHIRITORI_COLLECTION_BUDGET
#define LONGEST 64

/* The chains that brute force found and the solver has not yet listed. */
typedef struct {
    TokeruShiritoriQuery query;
    GHashTable *chains;
    uint64_t by_length[LONGEST + 1]; /* whatever the query's least length */
    GPtrArray *listed;
} Expected;

static void expect_chain(const uint32_t *chain, uint32_t length, bool maximal, void *data)
{
    Expected *expected = data;
    if (!maximal || (expected->query.first != NO_WORD && chain[0] != expected->query.first))
        return;
    expected->by_length[length]++;
    if (length >= expected->query.min_length)
        g_hash_table_add(expected->chains, g_bytes_new(chain, length * sizeof *chain));
}

static bool tick_off(const uint32_t *words, uint32_t length, void *user_data)
{
    Expected *expected = user_data;
    GPtrArray *listed = expected->listed;
    GBytes *chain = g_bytes_new(words, length * sizeof *words);
    g_assert_true(g_hash_table_remove(expected->chains, chain));
    if (listed->len > 0)
        g_assert_cmpuint(g_bytes_get_size(chain), <=,
                         g_bytes_get_size(listed->pdata[listed->len - 1]));
    g_ptr_array_add(listed, chain);
    return true;
}

static void check_count(const TokeruShiritoriList *list, const Expected *expected)
{
    g_autoptr(TokeruShiritoriCount) count =
        tokeru_shiritori_count(list, expected->query.first, BUDGET, NULL);
    g_assert_cmpint(count->outcome, ==, TOKERU_SHIRITORI_FINISHED);
    uint64_t total = 0;
    for (uint32_t length = 0; length <= LONGEST; length++) {
        uint64_t found = length <= count->longest ? mpz_get_ui(count->by_length[length]) : 0;
        g_assert_cmpuint(found, ==, expected->by_length[length]);
        total += found;
    }
    g_assert_cmpuint(mpz_get_ui(count->total), ==, total);
}

/* A collection is the beginning of the full listing. */
static void check_collection(const TokeruShiritoriList *list, const Expected *expected,
                             uint32_t limit)
{
    TokeruShiritoriQuery query = expected->query;
    query.limit = limit;
    g_autoptr(TokeruShiritoriCollection) kept = tokeru_shiritori_collect(list, query, BUDGET, NULL);
    g_autofree char *total = g_strdup_printf("%u", expected->listed->len);
    g_assert_cmpint(kept->outcome, ==, TOKERU_SHIRITORI_FINISHED);
    g_assert_cmpstr(kept->total, ==, total);
    g_assert_cmpuint(kept->count, ==, MIN(limit, expected->listed->len));
    g_assert_cmpint(kept->complete, ==, limit >= expected->listed->len);
    for (uint32_t i = 0; i < kept->count; i++) {
        size_t size = 0;
        const uint32_t *words = g_bytes_get_data(expected->listed->pdata[i], &size);
        g_assert_cmpuint(tokeru_shiritori_collection_length(kept, i), ==, size / sizeof *words);
        for (uint32_t j = 0; j < size / sizeof *words; j++)
            g_assert_cmpuint(tokeru_shiritori_collection_word(kept, i, j), ==, words[j]);
    }
}

static void check_query(const GArray *words, TokeruShiritoriQuery query, uint32_t limit)
{
    g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
    g_autoptr(GHashTable) chains =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GPtrArray) listed = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    Expected expected = {query, chains, .listed = listed};
    referee_each_chain(words, expect_chain, &expected);

    TokeruShiritoriListing listing =
        tokeru_shiritori_list_chains(list, query, tick_off, &expected, NULL);
    g_assert_cmpuint(g_hash_table_size(chains), ==, 0);
    g_assert_cmpuint(listing.visited, ==, listed->len);
    g_assert_true(listing.complete);
    check_count(list, &expected);
    check_collection(list, &expected, limit);
}

static GArray *new_random_words(GRand *random, int count, int letters)
{
    GArray *words = g_array_new(false, false, sizeof(RefereeWord));
    for (int i = 0; i < count; i++) {
        int head = g_rand_int_range(random, 0, letters);
        referee_add_word(words, head, g_rand_int_range(random, 0, letters + 1), 2);
    }
    return words;
}

static void test_against_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int round = 0; round < 1200; round++) {
        int count = round % 20;
        g_autoptr(GArray) words = new_random_words(random, count, 1 + count / 2);
        TokeruShiritoriQuery query = TOKERU_SHIRITORI_ALL_CHAINS;
        if (count > 0 && g_rand_boolean(random))
            query.first = g_rand_int_range(random, 0, count);
        if (g_rand_boolean(random))
            query.min_length = g_rand_int_range(random, 1, 10);
        check_query(words, query, g_rand_int_range(random, 1, 20));
    }
}

/* These have enough dead ends that the short search gives up and asks the exact solver. */
static void test_longest_of_richer_lists(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int round = 0; round < 8; round++) {
        g_autoptr(GArray) words = new_random_words(random, 38, 16);
        g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
        g_autoptr(TokeruShiritoriCount) count = tokeru_shiritori_count(list, NO_WORD, BUDGET, NULL);
        check_query(words, (TokeruShiritoriQuery){NO_WORD, count->longest}, 100);
    }
}

/* `each` words from every letter of a ring to the next. */
static TokeruShiritoriList *new_ring(int letters, int each)
{
    g_autoptr(GArray) words = g_array_new(false, false, sizeof(RefereeWord));
    for (int i = 0; i < letters * each; i++)
        referee_add_word(words, i % letters, (i + 1) % letters, 2);
    return referee_list_of(words);
}

static void test_wide_counts(void)
{
    const int letters = 3, sizes[] = {7, 30, 100};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(TokeruShiritoriList) list = new_ring(letters, sizes[i]);
        g_autoptr(TokeruShiritoriCount) count = tokeru_shiritori_count(list, NO_WORD, BUDGET, NULL);
        mpz_t expected;
        mpz_init(expected);
        mpz_fac_ui(expected, sizes[i]);
        mpz_pow_ui(expected, expected, letters);
        mpz_mul_ui(expected, expected, letters);
        g_assert_cmpuint(count->longest, ==, letters * sizes[i]);
        g_assert_cmpint(mpz_cmp(count->by_length[count->longest], expected), ==, 0);
        g_assert_cmpint(mpz_cmp(count->total, expected), ==, 0);
        mpz_clear(expected);
    }
}

static void test_too_rich_to_count(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autoptr(GArray) words = new_random_words(random, 200, 20);
    g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
    g_autoptr(TokeruShiritoriCount) count = tokeru_shiritori_count(list, NO_WORD, 1 << 20, NULL);
    g_assert_cmpint(count->outcome, ==, TOKERU_SHIRITORI_OUT_OF_BUDGET);
    g_assert_cmpint(mpz_sgn(count->total), ==, 0);

    g_autoptr(TokeruShiritoriCollection) kept =
        tokeru_shiritori_collect(list, (TokeruShiritoriQuery){NO_WORD, .limit = 10}, 1 << 20, NULL);
    g_assert_cmpint(kept->outcome, ==, TOKERU_SHIRITORI_FINISHED);
    g_assert_cmpuint(kept->count, ==, 10);
    g_assert_null(kept->total);

    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    g_autoptr(TokeruShiritoriCount) stopped =
        tokeru_shiritori_count(list, NO_WORD, BUDGET, progress);
    g_assert_cmpint(stopped->outcome, ==, TOKERU_SHIRITORI_STOPPED);
}

/* The sizes need two and four bytes for a word. */
static void test_long_chains_fill_the_budget(void)
{
    const uint32_t sizes[] = {300, 66000};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(TokeruShiritoriList) list = new_ring(3, (int)sizes[i] / 3);
        g_autoptr(TokeruShiritoriCollection) kept =
            tokeru_shiritori_collect(list, TOKERU_SHIRITORI_ALL_CHAINS, 1 << 20, NULL);
        g_assert_cmpint(kept->outcome, ==, TOKERU_SHIRITORI_OUT_OF_BUDGET);
        g_assert_cmpuint(kept->longest, ==, sizes[i]);
        g_assert_cmpuint(kept->count, >, 0);
        g_assert_cmpuint(kept->count * sizes[i], <=, 1 << 19);
        uint64_t sum = 0;
        for (uint32_t j = 0; j < sizes[i]; j++)
            sum += tokeru_shiritori_collection_word(kept, kept->count - 1, j);
        g_assert_cmpuint(sum, ==, (uint64_t)sizes[i] * (sizes[i] - 1) / 2);
    }
}

/* A row of letters with 16 words between each two. Its counts are wide but there is one state for
 * each letter: 200 kB of tallies, and 100 kB each for the last sum and its working space. */
static void test_working_space_is_in_the_budget(void)
{
    g_autoptr(GArray) words = g_array_new(false, false, sizeof(RefereeWord));
    for (int i = 0; i < 16 * 400; i++)
        referee_add_word(words, i / 16, i / 16 + 1, 2);
    g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
    g_autoptr(TokeruShiritoriCount) tight = tokeru_shiritori_count(list, NO_WORD, 360000, NULL);
    g_autoptr(TokeruShiritoriCount) enough = tokeru_shiritori_count(list, NO_WORD, 460000, NULL);
    g_assert_cmpint(tight->outcome, ==, TOKERU_SHIRITORI_OUT_OF_BUDGET);
    g_assert_cmpint(enough->outcome, ==, TOKERU_SHIRITORI_FINISHED);
}

static void test_components_too_large_to_count(void)
{
    g_autoptr(TokeruShiritoriList) largest = new_ring(2048, 1);
    g_autoptr(TokeruShiritoriList) larger = new_ring(2049, 1);
    g_autoptr(TokeruShiritoriCount) count = tokeru_shiritori_count(largest, NO_WORD, BUDGET, NULL);
    g_autoptr(TokeruShiritoriCount) refused = tokeru_shiritori_count(larger, NO_WORD, BUDGET, NULL);
    g_assert_cmpint(mpz_cmp_ui(count->total, 2048), ==, 0);
    g_assert_cmpint(refused->outcome, ==, TOKERU_SHIRITORI_OUT_OF_BUDGET);
}

/* The heaviest flow takes both rings, so the longest length is known only by branch and cut. */
static void test_listing_out_of_budget(void)
{
    g_autoptr(TokeruShiritoriList) list = referee_list("あい いう うあ かき きく くか", NULL);
    g_autoptr(TokeruGraph) graph = tokeru_graph_new(list, TOKERU_SHIRITORI_ANY_CHAIN);
    g_assert_cmpint(tokeru_routes_walk(graph, TOKERU_NO_NODE, 0, NULL, NULL, 0, NULL), ==,
                    TOKERU_SHIRITORI_OUT_OF_BUDGET);
}

static bool add_length(const uint32_t *words, uint32_t length, void *user_data)
{
    *(uint64_t *)user_data += length;
    return true;
}

/* Trying every start for every length would take time cubic in the path, and never end here. */
static void test_long_path(void)
{
    const uint64_t length = 4000;
    g_autoptr(GArray) words = g_array_new(false, false, sizeof(RefereeWord));
    for (int i = 0; i < (int)length; i++)
        referee_add_word(words, i, i + 1, 2);
    g_autoptr(TokeruShiritoriList) list = referee_list_of(words);
    uint64_t listed_words = 0;
    TokeruShiritoriListing listing = tokeru_shiritori_list_chains(list, TOKERU_SHIRITORI_ALL_CHAINS,
                                                                  add_length, &listed_words, NULL);
    g_assert_cmpuint(listing.visited, ==, length);
    g_assert_cmpuint(listed_words, ==, length * (length + 1) / 2);
}

static bool stop_halfway(const uint32_t *words, uint32_t length, void *user_data)
{
    if (tokeru_progress_get_fraction(user_data) >= 0.5)
        tokeru_progress_stop(user_data);
    return true;
}

static void test_progress_and_stop(void)
{
    const double total = 2 * 720 * 720;
    g_autoptr(TokeruShiritoriList) list = new_ring(2, 6);
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    TokeruShiritoriListing listing = tokeru_shiritori_list_chains(list, TOKERU_SHIRITORI_ALL_CHAINS,
                                                                  stop_halfway, progress, progress);
    g_assert_cmpint(listing.outcome, ==, TOKERU_SHIRITORI_STOPPED);
    g_assert_false(listing.complete);
    g_assert_cmpuint(tokeru_progress_get_count(progress), ==, listing.visited);
    g_assert_cmpfloat_with_epsilon((double)listing.visited / total, 0.5, 0.01);
}

void add_listing_tests(void)
{
    g_test_add_func("/shiritori/listing/brute-force", test_against_brute_force);
    g_test_add_func("/shiritori/listing/richer-lists", test_longest_of_richer_lists);
    g_test_add_func("/shiritori/listing/wide-counts", test_wide_counts);
    g_test_add_func("/shiritori/listing/too-rich", test_too_rich_to_count);
    g_test_add_func("/shiritori/listing/long-chains", test_long_chains_fill_the_budget);
    g_test_add_func("/shiritori/listing/working-space", test_working_space_is_in_the_budget);
    g_test_add_func("/shiritori/listing/large-components", test_components_too_large_to_count);
    g_test_add_func("/shiritori/listing/out-of-budget", test_listing_out_of_budget);
    g_test_add_func("/shiritori/listing/long-path", test_long_path);
    g_test_add_func("/shiritori/listing/progress", test_progress_and_stop);
}

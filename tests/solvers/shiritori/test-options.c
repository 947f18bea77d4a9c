/* Every combination of rules and goals, from text to answer, against brute force. Words are put
 * together from pieces whose letters under each rule are written out here. */
#include "referee.h"
#include "solvers/shiritori/longest.h"
#include "solvers/shiritori/shortest.h"

#define RULE_COMBINATIONS (2 * 3 * 2 * 2 * 3 * 2 * 2 * 2 * 2)
#define GOAL_COMBINATIONS 16
#define LISTS_PER_COMBINATION 2

typedef struct {
    const char *text;
    int characters;
    const char *large, *dropped, *unit; /* its letter as a tail, by the rule for small kana */
    const char *vowel;                  /* where it ends in ー */
    const char *head;                   /* unless small kana make a unit; NULL for a tail only */
} Piece;

static const Piece PIECES[] = {
    {"か", 1, "カ", "カ", "カ", NULL, "カ"},
    {"ガ", 1, "ガ", "ガ", "ガ", NULL, "ガ"},
    {"ア", 1, "ア", "ア", "ア", NULL, "ア"},
    {"シャ", 2, "ヤ", "シ", "シャ", NULL, "シ"},
    {"や", 1, "ヤ", "ヤ", "ヤ", NULL, "ヤ"},
    {"シ", 1, "シ", "シ", "シ", NULL, "シ"},
    {"ン", 1, "ン", "ン", "ン", NULL, "ン"},
    {"ガー", 2, "ガ", "ガ", "ガ", "ア"},
    {"シャー", 3, "ヤ", "シ", "シャ", "ア"},
    /* For islands. */
    {"ラ", 1, "ラ", "ラ", "ラ", NULL, "ラ"},
    {"リ", 1, "リ", "リ", "リ", NULL, "リ"},
};

enum {
    HEAD_PIECES = 7,
    TAIL_PIECES = 9,
    ISLAND = 9,
};

typedef struct {
    GRand *random;
    TokeruShiritoriRules rules;
    GString *text;
    GArray *words;
    GHashTable *seen;
    TokeruShiritoriGoal goals[GOAL_COMBINATIONS];
    int64_t longest[GOAL_COMBINATIONS], shortest[GOAL_COMBINATIONS];
} Game;

static int next_digit(int *number, int base)
{
    int digit = *number % base;
    *number /= base;
    return digit;
}

static TokeruShiritoriRules rules_for(int number)
{
    static char *prefixes[] = {"シー", NULL}, *suffixes[] = {"ノア", NULL},
                *read_as[] = {"2=カ", NULL};
    TokeruShiritoriRules rules;
    rules.dakuten = next_digit(&number, 2);
    rules.small = next_digit(&number, 3);
    rules.long_vowel = next_digit(&number, 2);
    rules.symbols = next_digit(&number, 2);
    rules.duplicates = next_digit(&number, 3);
    rules.ignore_brackets = next_digit(&number, 2);
    rules.prefixes = next_digit(&number, 2) ? prefixes : NULL;
    rules.suffixes = next_digit(&number, 2) ? suffixes : NULL;
    rules.read_as = next_digit(&number, 2) ? read_as : NULL;
    g_assert_cmpint(number, ==, 0);
    return rules;
}

static bool one_in(Game *game, int chances)
{
    return g_rand_int_range(game->random, 0, chances) == 0;
}

static void set_letter(const Game *game, char letter[8], const char *text)
{
    bool unvoiced =
        game->rules.dakuten == TOKERU_SHIRITORI_DAKUTEN_IGNORE && g_str_equal(text, "ガ");
    g_strlcpy(letter, unvoiced ? "カ" : text, 8);
}

static const char *tail_of(const TokeruShiritoriRules *rules, const Piece *piece)
{
    if (piece->vowel && rules->long_vowel == TOKERU_SHIRITORI_LONG_VOWEL)
        return piece->vowel;
    return (const char *[]){piece->large, piece->dropped, piece->unit}[rules->small];
}

/* Adds what only some rules look through. */
static void decorate(Game *game, GString *reading, RefereeWord *word)
{
    const TokeruShiritoriRules *rules = &game->rules;
    if (one_in(game, 6)) {
        g_string_prepend(reading, "シー");
        word->characters += 2;
        if (!rules->prefixes)
            set_letter(game, word->head, "シ");
    }
    if (one_in(game, 6)) {
        g_string_append(reading, "ノア");
        word->characters += 2;
        if (!rules->suffixes)
            set_letter(game, word->tail, "ア");
    } else if (one_in(game, 6)) {
        g_string_append(reading, "2");
        word->characters++;
        if (rules->read_as || rules->symbols == TOKERU_SHIRITORI_SYMBOLS_KEEP)
            set_letter(game, word->tail, rules->read_as ? "カ" : "2");
    }
    if (one_in(game, 6)) {
        g_string_append(reading, "（ヤ）");
        word->characters++;
        if (!rules->ignore_brackets)
            set_letter(game, word->tail, "ヤ");
    }
}

static void add_entry(Game *game, const char *reading, const RefereeWord *word)
{
    const char *name = one_in(game, 2) ? "甲" : "乙";
    g_string_append_printf(game->text, "%s%s/%s", game->text->len ? " " : "", name, reading);
    bool by_name = game->rules.duplicates == TOKERU_SHIRITORI_DUPLICATES_NAME;
    if (g_hash_table_add(game->seen, g_strconcat(by_name ? name : "", reading, NULL)) ||
        game->rules.duplicates == TOKERU_SHIRITORI_DUPLICATES_KEEP)
        g_array_append_val(game->words, *word);
}

static void add_word(Game *game, int head_piece, int tail_piece)
{
    const Piece *head = &PIECES[head_piece], *tail = &PIECES[tail_piece];
    int padding = g_rand_int_range(game->random, 1, 4);
    RefereeWord word = {.characters = head->characters + padding + tail->characters};
    set_letter(game, word.head,
               game->rules.small == TOKERU_SHIRITORI_SMALL_UNIT ? head->unit : head->head);
    set_letter(game, word.tail, tail_of(&game->rules, tail));
    g_autoptr(GString) reading = g_string_new(NULL);
    g_string_printf(reading, "%s%.*s%s", head->text, padding, "xxx", tail->text);
    decorate(game, reading, &word);
    add_entry(game, reading->str, &word);
    if (one_in(game, 8))
        add_entry(game, reading->str, &word);
}

static void deal_words(Game *game)
{
    for (int left = g_rand_int_range(game->random, 1, 9); left > 0; left--) {
        int head = g_rand_int_range(game->random, 0, HEAD_PIECES);
        add_word(game, head, g_rand_int_range(game->random, 0, TAIL_PIECES));
    }
    if (one_in(game, 4))
        return;
    int other = one_in(game, 3) ? ISLAND : ISLAND + 1;
    add_word(game, ISLAND, other);
    add_word(game, other, ISLAND);
    if (one_in(game, 2))
        add_word(game, ISLAND, 0);
    if (one_in(game, 2))
        add_word(game, 2, other);
}

static void choose_goals(Game *game)
{
    for (int i = 0; i < GOAL_COMBINATIONS; i++) {
        int number = i;
        TokeruShiritoriGoal *goal = &game->goals[i];
        *goal = TOKERU_SHIRITORI_ANY_CHAIN;
        goal->by = next_digit(&number, 2);
        goal->loop = next_digit(&number, 2);
        if (next_digit(&number, 2))
            goal->first = g_rand_int_range(game->random, 0, (int)game->words->len);
        if (next_digit(&number, 2))
            goal->last = g_rand_int_range(game->random, 0, (int)game->words->len);
        game->longest[i] = game->shortest[i] = REFEREE_NO_CHAIN;
    }
}

static void record_chain(const uint32_t *chain, uint32_t length, bool maximal, void *data)
{
    Game *game = data;
    for (int i = 0; i < GOAL_COMBINATIONS; i++) {
        int64_t score = referee_score(game->words, game->goals[i].by, chain, length);
        if ((score > game->longest[i] || score < game->shortest[i]) &&
            referee_is_legal(game->words, game->goals[i], chain, length)) {
            game->longest[i] = MAX(game->longest[i], score);
            if (game->shortest[i] == REFEREE_NO_CHAIN || score < game->shortest[i])
                game->shortest[i] = score;
        }
    }
}

static void check_words(const Game *game, const TokeruShiritoriList *list)
{
    g_assert_cmpuint(list->word_count, ==, game->words->len);
    for (uint32_t i = 0; i < list->word_count; i++) {
        const RefereeWord *expected = &g_array_index(game->words, RefereeWord, i);
        g_assert_cmpstr(list->letters[list->words[i].head], ==, expected->head);
        g_assert_cmpstr(list->letters[list->words[i].tail], ==, expected->tail);
        g_assert_cmpint(list->words[i].characters, ==, expected->characters);
    }
}

static void play(GRand *random, int combination)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GArray) words = g_array_new(false, false, sizeof(RefereeWord));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Game game = {random, rules_for(combination), text, words, seen};
    deal_words(&game);
    choose_goals(&game);
    referee_each_chain(words, record_chain, &game);

    g_autoptr(TokeruShiritoriList) list = referee_list(text->str, &game.rules);
    check_words(&game, list);
    for (int i = 0; i < GOAL_COMBINATIONS; i++) {
        TokeruShiritoriGoal goal = game.goals[i];
        g_autoptr(TokeruShiritoriChain) longest =
            tokeru_shiritori_longest(list, goal, NULL, NULL, NULL);
        referee_check(words, goal, longest, game.longest[i]);
        if (goal.first == TOKERU_SHIRITORI_NO_WORD || goal.last == TOKERU_SHIRITORI_NO_WORD)
            continue;
        g_autoptr(TokeruShiritoriChain) shortest = tokeru_shiritori_shortest(list, goal, NULL);
        referee_check(words, goal, shortest, game.shortest[i]);
    }
}

static void test_every_combination(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < RULE_COMBINATIONS * LISTS_PER_COMBINATION; i++)
        play(random, i % RULE_COMBINATIONS);
}

void add_option_tests(void)
{
    g_test_add_func("/shiritori/options/every-combination", test_every_combination);
}

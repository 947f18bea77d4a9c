#include "referee.h"

#define FIRST_KANJI 0x4E00

static const RefereeWord *word_at(const GArray *words, uint32_t index)
{
    g_assert_cmpuint(index, <, words->len);
    return &g_array_index(words, RefereeWord, index);
}

static bool follows(const GArray *words, uint32_t before, uint32_t after)
{
    const char *tail = word_at(words, before)->tail;
    return g_str_equal(tail, word_at(words, after)->head) && !g_str_equal(tail, "ン");
}

typedef struct {
    uint32_t count;
    bool *follows, *used;
    uint32_t *chain;
    RefereeVisitor visitor;
    void *data;
} Trial;

static void extend(Trial *trial, uint32_t length)
{
    bool maximal = true;
    for (uint32_t i = 0; i < trial->count; i++) {
        if (trial->used[i] ||
            (length > 0 && !trial->follows[trial->chain[length - 1] * trial->count + i]))
            continue;
        maximal = false;
        trial->used[i] = true;
        trial->chain[length] = i;
        extend(trial, length + 1);
        trial->used[i] = false;
    }
    if (length > 0)
        trial->visitor(trial->chain, length, maximal, trial->data);
}

void referee_each_chain(const GArray *words, RefereeVisitor visitor, void *data)
{
    uint32_t count = words->len;
    g_autofree bool *table = g_new(bool, count *count);
    g_autofree bool *used = g_new0(bool, count);
    g_autofree uint32_t *chain = g_new(uint32_t, count);
    for (uint32_t a = 0; a < count; a++)
        for (uint32_t b = 0; b < count; b++)
            table[a * count + b] = follows(words, a, b);
    extend(&(Trial){count, table, used, chain, visitor, data}, 0);
}

bool referee_is_legal(const GArray *words, TokeruShiritoriGoal goal, const uint32_t *chain,
                      uint32_t length)
{
    if (length == 0 || (goal.first != TOKERU_SHIRITORI_NO_WORD && chain[0] != goal.first) ||
        (goal.last != TOKERU_SHIRITORI_NO_WORD && chain[length - 1] != goal.last) ||
        (goal.loop && !follows(words, chain[length - 1], chain[0])))
        return false;
    g_autofree bool *used = g_new0(bool, words->len);
    for (uint32_t i = 0; i < length; i++) {
        if (used[chain[i]] || (i > 0 && !follows(words, chain[i - 1], chain[i])))
            return false;
        used[chain[i]] = true;
    }
    for (uint32_t i = 0; i < goal.required_count; i++)
        if (!used[goal.required[i]])
            return false;
    return true;
}

int64_t referee_score(const GArray *words, TokeruShiritoriMeasure measure, const uint32_t *chain,
                      uint32_t length)
{
    int64_t characters = 0;
    for (uint32_t i = 0; i < length; i++)
        characters += word_at(words, chain[i])->characters;
    return measure == TOKERU_SHIRITORI_BY_WORDS ? length : characters;
}

void referee_check(const GArray *words, TokeruShiritoriGoal goal,
                   const TokeruShiritoriChain *answer, int64_t expected)
{
    g_assert_cmpint(answer->outcome, ==, TOKERU_SHIRITORI_FINISHED);
    g_assert_cmpint(answer->bound, ==, answer->score);
    if (expected == REFEREE_NO_CHAIN) {
        g_assert_cmpuint(answer->length, ==, 0);
        g_assert_cmpint(answer->obstacle, !=, TOKERU_SHIRITORI_POSSIBLE);
        return;
    }
    g_assert_cmpint(answer->score, ==, expected);
    g_assert_cmpint(answer->obstacle, ==, TOKERU_SHIRITORI_POSSIBLE);
    g_assert_true(referee_is_legal(words, goal, answer->words, answer->length));
    g_assert_cmpint(referee_score(words, goal.by, answer->words, answer->length), ==, expected);
}

/* A list borrows its texts, so they are kept to the end of the program. */
static const char *keep(const char *text)
{
    static GStringChunk *texts;
    texts = texts ? texts : g_string_chunk_new(4096);
    return text ? g_string_chunk_insert_const(texts, text) : NULL;
}

TokeruShiritoriList *referee_list(const char *text, const TokeruShiritoriRules *rules)
{
    g_auto(GStrv) names = g_strsplit(text, " ", -1);
    guint count = g_strv_length(names);
    g_autofree TokeruShiritoriEntry *entries = g_new0(TokeruShiritoriEntry, count);
    for (guint i = 0; i < count; i++) {
        char *slash = strchr(names[i], '/');
        if (slash)
            *slash = '\0';
        entries[i] = (TokeruShiritoriEntry){keep(names[i]), keep(slash ? slash + 1 : NULL)};
    }
    return tokeru_shiritori_list_new(entries, count, rules ? rules : &(TokeruShiritoriRules){0},
                                     NULL);
}

void referee_add_word(GArray *words, int head, int tail, int characters)
{
    RefereeWord word = {.characters = characters};
    g_assert_cmpint(characters, >=, 2);
    g_unichar_to_utf8(FIRST_KANJI + head, word.head);
    g_unichar_to_utf8(FIRST_KANJI + tail, word.tail);
    g_array_append_val(words, word);
}

GArray *referee_random_words(GRand *random, int count, int letters)
{
    GArray *words = g_array_new(false, false, sizeof(RefereeWord));
    for (int head = 0, tail = 1; (int)words->len < count;) {
        int kind = g_rand_int_range(random, 0, 16), last_head = head;
        head = kind < 2 ? tail : g_rand_int_range(random, 0, letters);
        tail = kind < 2 ? last_head : kind == 2 ? head : g_rand_int_range(random, 0, letters);
        referee_add_word(words, head, tail, g_rand_int_range(random, 2, 6));
        if (kind == 3)
            g_strlcpy(g_array_index(words, RefereeWord, words->len - 1).tail, "ン", sizeof "ン");
    }
    return words;
}

TokeruShiritoriList *referee_list_of(const GArray *words)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < words->len; i++) {
        const RefereeWord *word = word_at(words, i);
        g_autofree char *middle = g_strnfill(word->characters - 2, 'x');
        g_string_append_printf(text, "%s%s%s%s", i ? " " : "", word->head, middle, word->tail);
    }
    return referee_list(text->str,
                        &(TokeruShiritoriRules){.duplicates = TOKERU_SHIRITORI_DUPLICATES_KEEP});
}

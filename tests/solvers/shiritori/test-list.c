#include "referee.h"
#include "solvers/shiritori/affix.h"
#include "solvers/shiritori/find.h"
#include "solvers/shiritori/letters.h"
#include "solvers/shiritori/longest.h"
#include "solvers/shiritori/spelling.h"

#define TEXTS(...) ((char *[]){__VA_ARGS__, NULL})

static const struct {
    const char *reading;
    const char *expected; /* head, tail and characters */
    TokeruShiritoriRules rules;
} FOLDINGS[] = {
    {"ミュウツー", "ミ ツ 5"},
    {"ソファ", "ソ ア 3"},
    {"ミクヴェ", "ミ エ 4"},
    {"パーティ", "ハ イ 4"},
    {"りんご", "リ コ 3"},
    {"ｳﾞｨｰﾅｽ", "ウ ス 5"},
    {"か\u3099っこう", "カ ウ 4"},
    {"ぢづ", "チ ツ 2"},
    {"ヶヵ", "ケ カ 2"},
    {"ㇰヲ", "ク ヲ 2"},
    {"㍻", "平 成 2"},
    {"㈱", "株 株 1"},
    {"佐々", "佐 佐 2"},
    {"「あ～」！", "ア ア 1"},
    {"\u3000いすゞ\t", "イ ス 3"},
    {"123", "1 3 3"},
    {"ニドラン♀", "ニ ♀ 4"},
    {"강가", "강 가 2"},
    {"\u1100\u1161\u11BC가", "강 가 2"},
    {"Flabe\u0301be\u0301", "f é 7"},
    {"ßΣ", "s σ 2"},
    {"𠮷野家", "𠮷 家 3"},
    {"あ\xFF", "ア \uFFFD 1"},
    {"ゴリラ", "ゴ ラ 3", {.dakuten = TOKERU_SHIRITORI_DAKUTEN_STRICT}},
    {"パーティ", "ハ テ 4", {.small = TOKERU_SHIRITORI_SMALL_DROP}},
    {"ァィ", "ア イ 2", {.small = TOKERU_SHIRITORI_SMALL_DROP}},
    {"ジャーディー", "シャ ティ 6", {.small = TOKERU_SHIRITORI_SMALL_UNIT}},
    {"アッ", "ア ツ 2", {.small = TOKERU_SHIRITORI_SMALL_UNIT}},
    {"ブルー", "フ ウ 3", {.long_vowel = TOKERU_SHIRITORI_LONG_VOWEL}},
    {"ジョー", "シ オ 3", {.long_vowel = TOKERU_SHIRITORI_LONG_VOWEL}},
    {"ポリゴン2", "ホ ン 5", {.symbols = TOKERU_SHIRITORI_SYMBOLS_STRIP}},
    {"キュアピース", "ヒ ス 6", {.prefixes = TEXTS("きゅあ", "キュアピ")}},
    {"キュア", "キ ア 3", {.prefixes = TEXTS("", "キュア")}},
    {"キュアー", "キ ア 4", {.prefixes = TEXTS("キュア")}},
    {"いししし", "イ シ 4", {.suffixes = TEXTS("まち", "し", "ししし")}},
    {"ニドラン♀", "ニ ス 4", {.read_as = TEXTS("bad", "♂=オス", "♀＝めす")}},
    {"ふくおか(てんじん)", "フ カ 8", {.ignore_brackets = true}},
    {"（あ（い）う）えお［か］", "エ オ 6", {.ignore_brackets = true}},
    {"(あい)", "ア イ 2", {.ignore_brackets = true}},
    {"あ(いう", "ア ウ 3", {.ignore_brackets = true}},
    {"なら2(き)", "ナ ニ 4", {.read_as = TEXTS("2=に"), .ignore_brackets = true}},
    {"ならえき(き)", "ナ ラ 5", {.suffixes = TEXTS("えき"), .ignore_brackets = true}},
};

static void test_folding(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FOLDINGS); i++) {
        g_autoptr(TokeruShiritoriList) list = referee_list(FOLDINGS[i].reading, &FOLDINGS[i].rules);
        g_assert_cmpuint(list->word_count, ==, 1);
        const TokeruShiritoriWord *word = list->words;
        g_autofree char *found = g_strdup_printf("%s %s %u", list->letters[word->head],
                                                 list->letters[word->tail], word->characters);
        g_assert_cmpstr(found, ==, FOLDINGS[i].expected);
    }
}

static void test_read_as_syntax(void)
{
    g_assert_true(tokeru_shiritori_read_as_is_valid("♀=メス"));
    g_assert_true(tokeru_shiritori_read_as_is_valid("==イコール"));
    g_assert_false(tokeru_shiritori_read_as_is_valid(""));
    g_assert_false(tokeru_shiritori_read_as_is_valid("♀"));
    g_assert_false(tokeru_shiritori_read_as_is_valid("♀= "));
    g_assert_false(tokeru_shiritori_read_as_is_valid("=メス"));
}

static void test_notes(void)
{
    g_autoptr(TokeruShiritoriList) list =
        referee_list("カキ ー かき ガキ 柿/かき ポリゴンZ 東ドイツ Abra ABRA 空/ 空/\u3000", NULL);
    const TokeruShiritoriNote expected[] = {
        {1, TOKERU_SHIRITORI_NO_WORD, TOKERU_SHIRITORI_NOTE_NO_LETTER},
        {2, 0, TOKERU_SHIRITORI_NOTE_DUPLICATE},
        {5, 3, TOKERU_SHIRITORI_NOTE_ODD_TAIL},
        {6, 4, TOKERU_SHIRITORI_NOTE_ODD_HEAD},
        {8, 5, TOKERU_SHIRITORI_NOTE_DUPLICATE},
        {9, 6, TOKERU_SHIRITORI_NOTE_ODD_TAIL},
        {10, 6, TOKERU_SHIRITORI_NOTE_DUPLICATE},
    };
    g_assert_cmpmem(list->notes, list->note_count * sizeof *expected, expected, sizeof expected);
    g_assert_cmpuint(list->word_count, ==, 7);
    g_assert_cmpuint(list->words[2].entry, ==, 4);
    g_assert_cmpstr(list->words[2].reading, ==, "かき");
    g_assert_cmpstr(list->words[6].reading, ==, "空");
}

static void test_stop_while_building(void)
{
    g_autoptr(TokeruProgress) progress = tokeru_progress_new();
    tokeru_progress_stop(progress);
    g_assert_null(tokeru_shiritori_list_new(&(TokeruShiritoriEntry){"あ"}, 1,
                                            &(TokeruShiritoriRules){0}, progress));
}

/* Takes the array. */
static void assert_indices(GArray *found, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < found->len; i++)
        g_string_append_printf(text, "%s%u", i ? " " : "", g_array_index(found, uint32_t, i));
    g_array_unref(found);
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_find(void)
{
    g_autoptr(TokeruShiritoriList) list = referee_list(
        "日本橋/にほんばし 日本橋/にっぽんばし 日本橋/ニホンバシ 橋/はし 箸/はし 橋本/はしもと Mew",
        &(TokeruShiritoriRules){.duplicates = TOKERU_SHIRITORI_DUPLICATES_KEEP});
    assert_indices(tokeru_shiritori_find(list, "日本橋"), "0 1");
    assert_indices(tokeru_shiritori_find(list, "ニッポンバシ"), "1");
    assert_indices(tokeru_shiritori_find(list, "はし"), "3");
    assert_indices(tokeru_shiritori_find(list, " ｍｅｗ"), "6");
    assert_indices(tokeru_shiritori_find(list, "日本"), "");
    assert_indices(tokeru_shiritori_find(list, ""), "");

    assert_indices(tokeru_shiritori_search(list, "橋", 10, NULL), "3 5 0 1 2");
    assert_indices(tokeru_shiritori_search(list, "橋", 3, NULL), "3 5 0");
    assert_indices(tokeru_shiritori_search(list, "ハシ", 10, NULL), "3 4 5");
    assert_indices(tokeru_shiritori_search(list, "", 2, NULL), "0 1");
}

static void assert_affixes(const char *text, const char *prefix, const char *suffix)
{
    g_auto(GStrv) names = g_strsplit(text, " ", -1);
    guint count = g_strv_length(names);
    g_autofree TokeruShiritoriEntry *entries = g_new0(TokeruShiritoriEntry, count);
    for (guint i = 0; i < count; i++)
        entries[i].name = names[i];
    g_autofree char *found_prefix = tokeru_shiritori_common_prefix(entries, count);
    g_autofree char *found_suffix = tokeru_shiritori_common_suffix(entries, count);
    g_assert_cmpstr(found_prefix, ==, prefix);
    g_assert_cmpstr(found_suffix, ==, suffix);
}

static void test_affixes(void)
{
    assert_affixes("キュアピース キュアマーチ ミルキィローズ キュアエール キュアスター", "キュア",
                   NULL);
    assert_affixes("ならえき つえき おおさかえき こうべえき くうこう", NULL, "えき");
    assert_affixes("ならえき つえき おおさかえき こうべ くうこう", NULL, NULL);
    assert_affixes("ならえき つえき", NULL, NULL);
    assert_affixes("アー イー ウー エー オー", NULL, NULL);
    assert_affixes("あ あ あ あ あ", NULL, NULL);
}

static void test_letter_uses(void)
{
    g_autoptr(TokeruShiritoriList) list = referee_list("なし しか かん ンジャメナ なす", NULL);
    g_autoptr(TokeruShiritoriChain) chain =
        tokeru_shiritori_longest(list, TOKERU_SHIRITORI_ANY_CHAIN, NULL, NULL, NULL);
    g_autoptr(GArray) uses = tokeru_shiritori_letter_uses(list, chain);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < uses->len; i++) {
        TokeruShiritoriLetterUse use = g_array_index(uses, TokeruShiritoriLetterUse, i);
        g_string_append_printf(text, "%s%u%u%u%u%s", use.text, use.starts, use.ends,
                               use.used_starts, use.used_ends, use.closes ? "." : " ");
    }
    g_assert_cmpstr(text->str, ==, "カ1111 シ1111 ス0100 ナ2111 ン1111.");
    assert_indices(tokeru_shiritori_chain_unused(chain, list), "4");
}

static void test_long_run_of_marks(void)
{
    g_autoptr(GString) text = g_string_new("か\u3099");
    for (int i = 0; i < 40; i++)
        g_string_append(text, "\u0301\u0316");
    TokeruSpelling spelling = {0};
    tokeru_spelling_set(&spelling, text->str);
    g_assert_cmpint(spelling.points[0], ==, U'ガ');
    /* Every mark stays, with a joiner after each thirty. */
    g_assert_cmpuint(spelling.length, ==, 1 + 80 + 2);
    tokeru_spelling_clear(&spelling);
}

void add_list_tests(void)
{
    g_test_add_func("/shiritori/list/folding", test_folding);
    g_test_add_func("/shiritori/list/read-as-syntax", test_read_as_syntax);
    g_test_add_func("/shiritori/list/marks", test_long_run_of_marks);
    g_test_add_func("/shiritori/list/notes", test_notes);
    g_test_add_func("/shiritori/list/stop", test_stop_while_building);
    g_test_add_func("/shiritori/list/find", test_find);
    g_test_add_func("/shiritori/list/affixes", test_affixes);
    g_test_add_func("/shiritori/list/letter-uses", test_letter_uses);
}

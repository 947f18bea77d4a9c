#include "formats/error.h"
#include "formats/text/text.h"
#include "support/support.h"

static TokeruText *decode(const char *data, gssize size, const char *encoding, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size < 0 ? strlen(data) : (gsize)size);
    return tokeru_text_decode(bytes, encoding, error);
}

static TokeruText *save_and_decode(const char *original, const char *encoding)
{
    gsize size = 0;
    g_autoptr(GError) error = NULL;
    g_autofree char *saved = g_convert(original, -1, encoding, "UTF-8", NULL, &size, &error);
    g_assert_no_error(error);
    TokeruText *text = decode(saved, (gssize)size, NULL, &error);
    g_assert_no_error(error);
    return text;
}

static void test_detects_encodings(void)
{
    static const char *const cases[][2] = {
        {"りんご\nゴリラ\n", "UTF-8"},
        {"りんご\nゴリラ\n", "CP932"},
        {"りんご\nゴリラ\n", "EUC-JP"},
        {"りんご\nゴリラ\n", "UTF-16LE"},
        {"りんご\nゴリラ\n", "UTF-16BE"},
        {"りんご\nゴリラ\n", "ISO-2022-JP"},
        {"リンゴ、ゴリラ、ラッパ", "UTF-16LE"},
        {"1 0 1\n0 1 0\n", "UTF-16LE"},
        {"北海道\n青森\n岩手\n宮城\n", "UTF-16LE"},
        {"이상해씨\n파이리\n", "UTF-16LE"},
        {"1 0 1\n0 1 0\n", "UTF-16BE"},
        {"髙島屋,ソ\n㈱東京,①\n北海道,ほっかいどう\n", "CP932"},
        {"ﾘﾝｺﾞ\nｺﾞﾘﾗ\nﾗｯﾊﾟ\nﾄﾏﾄ\n", "CP932"},
        {"北海道\n青森\n岩手\n宮城\n秋田\n山形\n福島\n兵庫\n和歌山\n", "EUC-JP"},
        {"○●○\n●○●\n", "CP932"},
        {"Flabébé\nPokémon\ncafé\n", "Windows-1252"},
        {"Ärger\nÖl\nStraße\nFarfetch’d\n", "Windows-1252"},
        {"이상해씨\n이상해풀\n이상해꽃\n파이리\n리자드\n리자몽\n꼬부기\n어니부기\n", "CP949"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s as %s", cases[i][0], cases[i][1]);
        g_autoptr(TokeruText) text = save_and_decode(cases[i][0], cases[i][1]);
        g_assert_cmpstr(text->text, ==, cases[i][0]);
        g_assert_cmpstr(text->encoding, ==, cases[i][1]);
        g_assert_cmpuint(text->length, ==, strlen(cases[i][0]));
        g_assert_false(text->unsure);
    }
}

static void test_drops_marks_and_unifies_line_endings(void)
{
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"};
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autoptr(TokeruText) text =
            save_and_decode("\uFEFFあ\r\nb\rc\r\r\n\uFEFFd\u2028①\n\x1A", encodings[i]);
        g_assert_cmpstr(text->text, ==, "あ\nb\nc\nd\n①\n");
    }
}

static void test_admits_doubt(void)
{
    static const char *const cases[][2] = {
        {"亜", "EUC-JP"},
        {"Москва\nАстана\n", "Windows-1251"},
        {"繧翫ｓ縺", "UTF-8"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TokeruText) text = save_and_decode(cases[i][0], cases[i][1]);
        g_assert_true(text->unsure);
    }
}

static void test_obeys_a_chosen_encoding(void)
{
    g_autoptr(TokeruText) text = decode("\xB0\xA1", -1, "Shift_JIS", NULL);
    g_assert_cmpstr(text->text, ==, "ｰ｡");
    g_assert_cmpstr(text->encoding, ==, "CP932");
    g_assert_false(text->unsure);
}

static void assert_refused(const char *data, gssize size, const char *encoding, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(decode(data, size, encoding, &error));
    g_test_message("%s", error->message);
    g_assert_nonnull(strstr(error->message, cause));
}

static void test_names_the_cause_of_a_refusal(void)
{
    assert_refused("", 0, NULL, "empty");
    assert_refused("\uFEFF \r\n　\n", -1, NULL, "empty");
    assert_refused("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1", 24, NULL, "binary");
    assert_refused("\1\2\3\4\5\6", -1, NULL, "binary");
    assert_refused("\xFFRenLib\xFF", -1, NULL, "RenLib");
    assert_refused("りんご\nごりら\nらっ\xE3\x81\nぱせり\n", -1, NULL,
                   "line 3: this is not valid UTF-8");
    assert_refused("a\n\x82\xA0", -1, "utf8", "line 2");
    assert_refused("id,name\n1,東京\0\n2,京都\n", 27, NULL, "line 2");
    assert_refused("a", -1, "klingon", "not a known encoding");

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) huge =
        g_bytes_new_take(g_malloc(TOKERU_TEXT_LIMIT + 1), TOKERU_TEXT_LIMIT + 1);
    g_assert_null(tokeru_text_decode(huge, NULL, &error));
    g_assert_error(error, TOKERU_ERROR, TOKERU_ERROR_LIMIT);
}

static void test_limits_lines(void)
{
    g_autofree char *text = g_strnfill(TOKERU_TEXT_LINE_LIMIT + 1, '\r');
    text[0] = 'a';
    g_autoptr(TokeruText) longest = decode(text, -1, NULL, NULL);
    g_assert_nonnull(longest);
    text[0] = '\r';
    text[TOKERU_TEXT_LINE_LIMIT] = 'a';
    assert_refused(text, -1, NULL, "more lines than the limit of 10,000,000");
}

static void test_excerpts(void)
{
    static const char *const cases[][2] = {
        {"a\tあ\n", "a あ "},
        {"a\xFF\xE3\x81", "a\uFFFD\uFFFD\uFFFD"},
        {"1234567890123456789012345678901234567890", "1234567890123456789012345678901234567890"},
        {"123456789012345678901234567890123456789あい",
         "123456789012345678901234567890123456789あ…"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *excerpt = tokeru_excerpt(cases[i][0], -1);
        g_assert_cmpstr(excerpt, ==, cases[i][1]);
    }
}

static void test_walks_over_lines(void)
{
    g_autoptr(GString) seen = g_string_new(NULL);
    for (TokeruLine line = tokeru_lines("a\n\n　b c\u00A0\u200B"); tokeru_line_next(&line);) {
        tokeru_text_trim(&line.start, &line.length);
        g_string_append_printf(seen, "%zu[%.*s]", line.number, (int)line.length, line.start);
    }
    g_assert_cmpstr(seen->str, ==, "1[a]2[]3[b c]");
}

static void test_folds_width(void)
{
    char text[] = "１０　２\u200B１\u00A0−３，Ｘ●\n";
    g_assert_cmpuint(tokeru_text_fold_width(text), ==, strlen("10 21 -3,X●\n"));
    g_assert_cmpstr(text, ==, "10 21 -3,X●\n");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/text/detects-encodings", test_detects_encodings);
    g_test_add_func("/text/marks-and-line-endings", test_drops_marks_and_unifies_line_endings);
    g_test_add_func("/text/admits-doubt", test_admits_doubt);
    g_test_add_func("/text/chosen-encoding", test_obeys_a_chosen_encoding);
    g_test_add_func("/text/refusals", test_names_the_cause_of_a_refusal);
    g_test_add_func("/text/line-limit", test_limits_lines);
    g_test_add_func("/text/excerpts", test_excerpts);
    g_test_add_func("/text/lines", test_walks_over_lines);
    g_test_add_func("/text/fold-width", test_folds_width);
    return g_test_run();
}

#include "formats/text/delimited.h"
#include "support/support.h"

static void assert_rows(const char *text, const char *expected)
{
    g_autoptr(TokeruDelimited) reader = tokeru_delimited_new(text, tokeru_delimited_detect(text));
    g_autoptr(GString) seen = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    for (const TokeruCells *row; (row = tokeru_delimited_next(reader, &error));) {
        g_string_append_printf(seen, "%zu", row->line);
        for (guint i = 0; i < row->count; i++)
            g_string_append_printf(seen, "[%.*s]", (int)row->cells[i].length, row->cells[i].text);
    }
    if (error)
        g_string_append_printf(seen, " %s", error->message);
    g_assert_cmpstr(seen->str, ==, expected);
}

static void test_quotes(void)
{
    assert_rows("a,\"b,\n\"\"c\"\"\"\n, \"d\" \n\ne,", "1[a][b,\n\"c\"]3[][d]4[]5[e][]");
    assert_rows("\"Big\" Ben,5\" disk\n", "1[\"Big\" Ben][5\" disk]");
    assert_rows("a,b\n\"c,d\ne,\"f\"\n",
                "1[a][b] line 2: a quotation mark opens a cell and is not closed");
}

static void test_detects_delimiters(void)
{
    assert_rows("a;1,5\nb;2,5\n", "1[a][1,5]2[b][2,5]");
    assert_rows("Title\n\na\tb, c\nd\te\n", "1[Title]2[]3[a][b, c]4[d][e]");
    assert_rows("\"a;b\",c\n\"d;e\",f\n", "1[a;b][c]2[d;e][f]");
    assert_rows("sep=;\na,b;c\n", "2[a,b][c]");
    assert_rows("a\nb, c\nd\n", "1[a]2[b, c]3[d]");
}

static void test_limits_columns(void)
{
    g_autofree char *text = g_strnfill(TOKERU_DELIMITED_COLUMN_LIMIT, ',');
    g_autoptr(TokeruDelimited) reader = tokeru_delimited_new(text, ',');
    g_autoptr(GError) error = NULL;
    g_assert_null(tokeru_delimited_next(reader, &error));
    g_assert_nonnull(strstr(error->message, "limit"));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/delimited/quotes", test_quotes);
    g_test_add_func("/delimited/detects-delimiters", test_detects_delimiters);
    g_test_add_func("/delimited/limits-columns", test_limits_columns);
    return g_test_run();
}

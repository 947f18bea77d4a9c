#include "formats/csv.h"
#include "formats/error.h"
#include "formats/json.h"
#include "formats/number.h"
#include "support/support.h"

/* Takes `text`. */
static void assert_text(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static void write_field(const void *text, TokeruWriter *writer)
{
    tokeru_csv_text(writer, text);
}

static void test_csv_keeps_text_as_text(void)
{
    static const char *const fields[][2] = {
        {"りんご", "りんご"}, {"=1+1", "'=1+1"},     {"-x", "'-x"},
        {"＠a", "'＠a"},      {"\tx", "'\tx"},       {"a,b", "\"a,b\""},
        {"a\"", "\"a\"\"\""}, {"\n=1", "\"'\n=1\""}, {"", ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        assert_text(tokeru_write_to_string(write_field, fields[i][0]), fields[i][1]);
}

static void write_numbers(const void *unused, TokeruWriter *writer)
{
    tokeru_csv_integer(writer, INT64_MIN);
    tokeru_csv_real(writer, 0.25);
    tokeru_csv_end_row(writer);
    tokeru_csv_integer(writer, 0);
}

static void test_csv_numbers(void)
{
    assert_text(tokeru_write_to_string(write_numbers, NULL), "-9223372036854775808,0.25\r\n0");
}

static void write_object(const void *unused, TokeruWriter *writer)
{
    tokeru_json_begin_object(writer, NULL);
    tokeru_json_begin_array(writer, "list");
    tokeru_json_string(writer, NULL, "\"\\\n\t王");
    tokeru_json_string(writer, NULL, NULL);
    tokeru_json_end_array(writer);
    tokeru_json_count(writer, "count", UINT64_MAX);
    tokeru_json_boolean(writer, "proven", true);
    tokeru_json_end_object(writer);
}

static void test_json(void)
{
    assert_text(tokeru_write_to_string(write_object, NULL),
                "{\"list\": [\"\\\"\\\\\\n\\u0009王\", null], "
                "\"count\": \"18446744073709551615\", \"proven\": true}");
}

static void test_numbers_for_people(void)
{
    assert_text(tokeru_format_count(803872134), "803,872,134");
    assert_text(tokeru_format_digits("-100"), "-100");
    assert_text(tokeru_format_digits("-1000"), "-1,000");
    assert_text(tokeru_format_percent(0.0418), "4.18%");
    assert_text(tokeru_format_percent(0.999999), ">99.99%");
    assert_text(tokeru_format_percent(0.0000486), "0.00486%");
    assert_text(tokeru_format_percent(1.19e-7), "0.0000119%");
    assert_text(tokeru_format_percent(1.19e-14), "1.19e-12%");
    assert_text(tokeru_format_plural("%s row", "%s rows", 1), "1 row");
    assert_text(tokeru_format_plural("%s row", "%s rows", 1000), "1,000 rows");
}

static void test_excerpt(void)
{
    assert_text(tokeru_excerpt("a\033b\xff", -1), "a b\uFFFD");
    g_autofree char *longer = g_strnfill(500, 'x');
    assert_text(tokeru_excerpt(longer, 500), "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx…");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/csv/text", test_csv_keeps_text_as_text);
    g_test_add_func("/csv/numbers", test_csv_numbers);
    g_test_add_func("/json/object", test_json);
    g_test_add_func("/number/format", test_numbers_for_people);
    g_test_add_func("/error/excerpt", test_excerpt);
    return g_test_run();
}

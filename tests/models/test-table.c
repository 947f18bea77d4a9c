#include "models/export.h"
#include "models/rows-builder.h"
#include "support/support.h"

static const TokeruColumn columns[] = {
    {"name", "Name", TOKERU_COLUMN_TEXT},
    {"count", "Count", TOKERU_COLUMN_DIGITS},
    {"share", "Share", TOKERU_COLUMN_SHARE, TOKERU_COLUMN_WINDOW_ONLY},
    {NULL},
};

static TokeruTable *small_table_new(void)
{
    static const char *const cells[][2] = {
        {"ラッパ", "100"}, {"ごりら", NULL}, {"=ｺﾞﾏ", "99"}, {"りんご", "100"}};
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
        tokeru_rows_add_text(builder, cells[i][0]);
        tokeru_rows_add_text(builder, cells[i][1]);
        tokeru_rows_add_share(builder, 0.5);
    }
    TokeruTable *table = tokeru_table_new();
    tokeru_table_take_rows(table, tokeru_rows_builder_end(builder));
    return table;
}

static uint64_t number_at(TokeruTable *table, guint position)
{
    g_autoptr(TokeruTableRow) row = g_list_model_get_item(G_LIST_MODEL(table), position);
    return row->number;
}

static void assert_order(TokeruTable *table, const char *expected)
{
    g_autoptr(GString) order = g_string_new(NULL);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(table)); i++)
        g_string_append_c(order, (char)('0' + number_at(table, i)));
    g_assert_cmpstr(order->str, ==, expected);
}

static void test_sorting(void)
{
    TokeruTable *table = small_table_new();
    tokeru_table_sort(table, "name", false);
    assert_order(table, "2103");
    tokeru_table_sort(table, "count", false);
    assert_order(table, "2031");
    tokeru_table_sort(table, "count", true);
    assert_order(table, "0321");
    g_assert_cmpuint(tokeru_table_find_position(table, 2), ==, 2);
    g_assert_finalize_object(table);
}

static void test_export_is_the_table_as_shown(void)
{
    TokeruTable *table = small_table_new();
    tokeru_table_sort(table, "count", true);
    tokeru_table_filter(table, " ゴ ");
    assert_order(table, "321");
    g_autoptr(TokeruExport) export = tokeru_export_new_for_table("table.csv", table);
    g_assert_finalize_object(table);
    g_autofree char *csv = tokeru_write_to_string(export->write, export->data);
    g_assert_cmpstr(csv, ==, "name,count\r\nりんご,100\r\n'=ｺﾞﾏ,99\r\nごりら,\r\n");
}

static void get_computed(const void *data, uint64_t row, int column, TokeruCell *cell)
{
    cell->integer = (int64_t)(row * 7919 % 50000);
}

static void test_large_table_sorts_in_a_job(void)
{
    static const TokeruColumn value[] = {{"value", "Value", TOKERU_COLUMN_INTEGER}, {NULL}};
    TokeruTable *table = tokeru_table_new();
    tokeru_table_take_rows(table,
                           tokeru_rows_new(&(TokeruRowsKind){value, get_computed}, NULL, 50000));
    tokeru_table_sort(table, "value", true);
    tokeru_table_sort(table, "value", false);
    g_assert_cmpuint(number_at(table, 1), ==, 1);
    tokeru_job_wait_for_all();
    for (guint position = 0; position < 50000; position += 999)
        g_assert_cmpuint(number_at(table, position) * 7919 % 50000, ==, position);

    tokeru_table_sort(table, "value", true);
    tokeru_table_take_rows(table, NULL);
    tokeru_job_wait_for_all();
    assert_order(table, "");
    g_assert_finalize_object(table);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/table/sort", test_sorting);
    g_test_add_func("/table/export", test_export_is_the_table_as_shown);
    g_test_add_func("/table/large", test_large_table_sorts_in_a_job);
    return g_test_run();
}

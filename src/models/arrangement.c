#include "models/arrangement.h"

#include <stdlib.h>
#include <utf8proc.h>

#define ROWS_PER_STOP_CHECK 1024
#define HIRAGANA_TO_KATAKANA 0x60

typedef struct {
    union {
        int64_t integer;
        double share;
        const char *text;
    };
    guint32 row;
    bool blank;
} SortItem;

typedef struct {
    const TokeruRows *rows;
    int column_number;
    const TokeruColumn *column;
    bool descending;
    GHashTable *keys; /* cell text to its sort key: columns repeat a few names many times */
} Sort;

static utf8proc_int32_t to_katakana(utf8proc_int32_t character, void *data)
{
    return character >= u'ぁ' && character <= u'ゖ' ? character + HIRAGANA_TO_KATAKANA : character;
}

char *tokeru_search_key(const char *text)
{
    if (g_str_is_ascii(text))
        return g_ascii_strdown(text, -1);
    utf8proc_uint8_t *key = NULL;
    utf8proc_map_custom((const utf8proc_uint8_t *)text, 0, &key,
                        UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD,
                        to_katakana, NULL);
    return key ? (char *)key : g_strdup(text);
}

static bool text_matches(const char *text, const char *filter)
{
    g_autofree char *key = tokeru_search_key(text);
    return strstr(key, filter) != NULL;
}

static bool row_matches(const TokeruRows *rows, guint32 row, const char *filter, TokeruCell *cell)
{
    const TokeruRowsKind *kind = tokeru_rows_get_kind(rows);
    if (kind->matches)
        return kind->matches(tokeru_rows_get_data(rows), row, filter);
    for (int column = 0; kind->columns[column].key; column++) {
        if (kind->columns[column].type != TOKERU_COLUMN_TEXT)
            continue;
        tokeru_rows_get_cell(rows, row, column, cell);
        if (text_matches(cell->text->str, filter) || text_matches(cell->label->str, filter))
            return true;
    }
    return false;
}

static GArray *filter_rows(const TokeruArrangement *arrangement, TokeruProgress *progress)
{
    GArray *order = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_auto(TokeruCell) cell = {0};
    uint64_t count = MIN(tokeru_rows_get_count(arrangement->rows), G_MAXINT32);
    for (guint32 row = 0; row < count; row++) {
        if (row % ROWS_PER_STOP_CHECK == 0 && tokeru_progress_should_stop(progress))
            break;
        if (!arrangement->filter || row_matches(arrangement->rows, row, arrangement->filter, &cell))
            g_array_append_val(order, row);
    }
    return order;
}

static SortItem make_item(Sort *sort, guint32 row, TokeruCell *cell)
{
    SortItem item = {.row = row};
    if (sort->column->compare)
        return item;
    tokeru_rows_get_cell(sort->rows, row, sort->column_number, cell);
    item.blank = cell->blank;
    if (sort->column->type == TOKERU_COLUMN_INTEGER) {
        item.integer = cell->integer;
    } else if (sort->column->type == TOKERU_COLUMN_SHARE) {
        item.share = cell->share;
    } else if (!(item.text = g_hash_table_lookup(sort->keys, cell->text->str))) {
        char *key = tokeru_search_key(cell->text->str);
        g_hash_table_insert(sort->keys, g_strdup(cell->text->str), key);
        item.text = key;
    }
    return item;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_values(const Sort *sort, const SortItem *a, const SortItem *b)
{
    if (sort->column->compare)
        return sort->column->compare(tokeru_rows_get_data(sort->rows), a->row, b->row);
    if (sort->column->type == TOKERU_COLUMN_INTEGER)
        return COMPARE(a->integer, b->integer);
    if (sort->column->type == TOKERU_COLUMN_SHARE)
        return COMPARE(a->share, b->share);
    if (sort->column->type == TOKERU_COLUMN_DIGITS && strlen(a->text) != strlen(b->text))
        return COMPARE(strlen(a->text), strlen(b->text));
    return a->text == b->text ? 0 : strcmp(a->text, b->text);
}

static int compare_items(const void *first, const void *second, void *data)
{
    const Sort *sort = data;
    const SortItem *a = first, *b = second;
    /* Blank cells come last, whichever way the column is sorted. */
    if (a->blank != b->blank)
        return a->blank - b->blank;
    int order = sort->descending ? compare_values(sort, b, a) : compare_values(sort, a, b);
    return order ? order : COMPARE(a->row, b->row);
}

static void sort_rows(Sort *sort, GArray *order, TokeruProgress *progress)
{
    g_auto(TokeruCell) cell = {0};
    g_autofree SortItem *items = g_new(SortItem, order->len);
    for (guint i = 0; i < order->len; i++) {
        if (i % ROWS_PER_STOP_CHECK == 0 && tokeru_progress_should_stop(progress))
            return;
        items[i] = make_item(sort, g_array_index(order, guint32, i), &cell);
    }
    qsort_r(items, order->len, sizeof *items, compare_items, sort);
    for (guint i = 0; i < order->len; i++)
        g_array_index(order, guint32, i) = items[i].row;
}

bool tokeru_arrangement_is_plain(const TokeruArrangement *arrangement)
{
    return !arrangement->rows ||
           (!arrangement->filter &&
            tokeru_rows_find_column(arrangement->rows, arrangement->sort_key) < 0);
}

GArray *tokeru_arrangement_compute(const TokeruArrangement *arrangement, TokeruProgress *progress)
{
    if (tokeru_arrangement_is_plain(arrangement))
        return NULL;
    GArray *order = filter_rows(arrangement, progress);
    int column = tokeru_rows_find_column(arrangement->rows, arrangement->sort_key);
    if (column >= 0 && order->len > 1) {
        g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        Sort sort = {
            .rows = arrangement->rows,
            .column_number = column,
            .column = &tokeru_rows_get_kind(arrangement->rows)->columns[column],
            .descending = arrangement->descending,
            .keys = keys,
        };
        sort_rows(&sort, order, progress);
    }
    return order;
}

TokeruArrangement *tokeru_arrangement_copy(const TokeruArrangement *arrangement)
{
    TokeruArrangement *copy = g_new(TokeruArrangement, 1);
    copy->rows = arrangement->rows ? tokeru_rows_ref(arrangement->rows) : NULL;
    copy->sort_key = g_strdup(arrangement->sort_key);
    copy->descending = arrangement->descending;
    copy->filter = g_strdup(arrangement->filter);
    return copy;
}

void tokeru_arrangement_clear(TokeruArrangement *arrangement)
{
    g_clear_pointer(&arrangement->rows, tokeru_rows_unref);
    g_clear_pointer(&arrangement->sort_key, g_free);
    g_clear_pointer(&arrangement->filter, g_free);
}

void tokeru_arrangement_free(TokeruArrangement *arrangement)
{
    tokeru_arrangement_clear(arrangement);
    g_free(arrangement);
}

void tokeru_arrangement_write(const TokeruArrangement *arrangement, TokeruOrderedWriter write,
                              TokeruWriter *writer)
{
    g_autoptr(GArray) order = tokeru_arrangement_compute(arrangement, writer->progress);
    writer->stopped = order && tokeru_progress_should_stop(writer->progress);
    if (!writer->stopped)
        write(arrangement->rows, order, writer);
}

#include "formats/shiritori/record-table.h"

#include "formats/shiritori/clues.h"

#define LONGEST_KEY 256
#define SAMPLE_RECORDS 200
#define SAMPLE_ITEMS 50
#define MOST_FIELDS_OF_A_GROUP 2 /* a title and a number; a record with more is a thing itself */

/* The fields that an object gives its members: {"東京": "とうきょう"} has both. */
#define KEY_FIELD "key"
#define VALUE_FIELD "value"

/* Fields are numbered in this order. */
typedef enum {
    PART_OWN = 1 << 0,
    PART_GROUP = 1 << 1,
    PART_OTHER_LISTS = 1 << 2,
} Part;

typedef struct {
    const TokeruShiritoriRecordTable *table;
    void (*visit)(const char *key, const char *text, void *user_data);
    void *user_data;
} Visitor;

static const TokeruShiritoriRecord *record_at(const TokeruShiritoriRecordTable *table, guint index)
{
    return &g_array_index(table->records, TokeruShiritoriRecord, index);
}

static void visit_value(const Visitor *visitor, const char *key, const TokeruNode *value)
{
    if (value && value->text)
        visitor->visit(key, value->text, visitor->user_data);
    if (!value || value->kind != TOKERU_NODE_MAPPING)
        return;
    char path[LONGEST_KEY];
    gsize start = strnlen(key, sizeof path) + 1;
    if (start >= sizeof path)
        return;
    stpcpy(stpcpy(path, key), ".");
    gsize room = sizeof path - start;
    for (guint i = 0; i < MIN(value->count, TOKERU_SHIRITORI_MOST_FIELDS); i++) {
        TokeruMember inner = value->members[i];
        if (inner.value->text && g_strlcpy(path + start, inner.key, room) < room)
            visitor->visit(path, inner.value->text, visitor->user_data);
    }
}

static void visit_fields(const Visitor *visitor, const TokeruShiritoriRecord *record, Part parts,
                         guint item)
{
    const TokeruNode *node = record->node;
    if (parts & PART_OWN && record->key && !tokeru_node_lookup(node, KEY_FIELD))
        visitor->visit(KEY_FIELD, record->key, visitor->user_data);
    if (parts & PART_OWN && record->key && node->text)
        visitor->visit(VALUE_FIELD, node->text, visitor->user_data);
    /* Each row of a group looks at its record again, so that must be of a bounded size. */
    guint count = MIN(node->count, TOKERU_SHIRITORI_MOST_FIELDS);
    for (guint i = 0; node->kind == TOKERU_NODE_MAPPING && i < count; i++) {
        TokeruMember member = node->members[i];
        Part part = member.value->kind != TOKERU_NODE_SEQUENCE              ? PART_OWN
                    : g_strcmp0(member.key, visitor->table->group_key) == 0 ? PART_GROUP
                                                                            : PART_OTHER_LISTS;
        if (parts & part)
            visit_value(visitor, member.key,
                        part == PART_OWN
                            ? member.value
                            : tokeru_node_item(member.value, part == PART_GROUP ? item : 0));
    }
}

const TokeruNode *tokeru_shiritori_record_table_group(const TokeruShiritoriRecordTable *table,
                                                      const TokeruShiritoriRecord *record)
{
    const TokeruNode *group =
        table->group_key ? tokeru_node_lookup(record->node, table->group_key) : NULL;
    return tokeru_node_item(group, 0) ? group : NULL;
}

static void note_key(const char *key, const char *text, void *user_data)
{
    TokeruShiritoriRecordTable *table = user_data;
    if (table->keys->len == TOKERU_SHIRITORI_MOST_FIELDS ||
        g_hash_table_contains(table->key_numbers, key))
        return;
    char *copy = g_strdup(key);
    g_ptr_array_add(table->keys, copy);
    g_hash_table_insert(table->key_numbers, copy, GUINT_TO_POINTER(table->keys->len));
}

static void note_keys(TokeruShiritoriRecordTable *table, Part part)
{
    Visitor visitor = {table, note_key, table};
    for (guint i = 0; i < table->records->len; i++) {
        const TokeruShiritoriRecord *record = record_at(table, i);
        const TokeruNode *group = tokeru_shiritori_record_table_group(table, record);
        guint rows = part == PART_GROUP && group ? MIN(group->count, SAMPLE_ITEMS) : 1;
        for (guint item = 0; !record->outside && item < rows; item++)
            visit_fields(&visitor, record, part, item);
    }
}

static bool is_name_key(const char *key)
{
    return tokeru_shiritori_label_of(tokeru_span_of(key)) >= TOKERU_SHIRITORI_LABEL_SOME_NAME;
}

static const char *name_of_item(const TokeruNode *item)
{
    for (guint i = 0; item->kind == TOKERU_NODE_MAPPING && i < MIN(item->count, SAMPLE_ITEMS); i++)
        if (item->members[i].value->text && is_name_key(item->members[i].key))
            return item->members[i].value->text;
    return item->text;
}

/* Members are words, several to a record and nearly all different. Traits such as tags repeat. */
static bool has_members(const TokeruShiritoriRecordTable *table, const char *key)
{
    g_autoptr(GHashTable) words = g_hash_table_new(g_str_hash, g_str_equal);
    guint records = MIN(table->records->len, SAMPLE_RECORDS);
    guint lists = 0;
    guint items = 0;
    for (guint i = 0; i < records; i++) {
        const TokeruNode *list = tokeru_node_lookup(record_at(table, i)->node, key);
        lists += !record_at(table, i)->outside;
        for (guint j = 0; j < SAMPLE_ITEMS && tokeru_node_item(list, j); j++, items++) {
            const char *name = name_of_item(tokeru_node_item(list, j));
            if (tokeru_shiritori_content_of(tokeru_span_of(name)) > TOKERU_SHIRITORI_CONTENT_DATA)
                g_hash_table_add(words, (char *)name);
        }
    }
    return items * 2 >= lists * 3 && g_hash_table_size(words) * 5 >= items * 4;
}

static bool is_within(const char *field, const char *key)
{
    gsize length = strlen(key);
    return g_ascii_strncasecmp(field, key, length) == 0 && (!field[length] || field[length] == '.');
}

static void consider_list(TokeruShiritoriRecordTable *table, TokeruMember list, bool has_own_name)
{
    if (tokeru_shiritori_label_of(tokeru_span_of(list.key)) == TOKERU_SHIRITORI_LABEL_READING ||
        !has_members(table, list.key))
        return;
    bool is_called_so = tokeru_shiritori_is_group_key(list.key);
    bool has_records = list.value->members[0].value->count > 0;
    if (!has_own_name && (is_called_so || has_records) && !table->group_key)
        table->group_key = list.key;
    else if (is_called_so || (!has_own_name && table->keys->len <= MOST_FIELDS_OF_A_GROUP))
        table->may_have_groups = true;
}

/* The first record that has inner lists stands for all. */
static void find_group(TokeruShiritoriRecordTable *table, const char *name_key)
{
    bool has_own_name = false;
    for (guint i = 0; i < table->keys->len; i++)
        has_own_name |= is_name_key(table->keys->pdata[i]);
    bool has_lists = false;
    for (guint i = 0; i < table->records->len && !table->group_key && !has_lists; i++) {
        const TokeruNode *node = record_at(table, i)->node;
        guint count = node->kind == TOKERU_NODE_MAPPING && !record_at(table, i)->outside
                          ? MIN(node->count, TOKERU_SHIRITORI_MOST_FIELDS)
                          : 0;
        for (const TokeruMember *member = node->members; count > 0; member++, count--) {
            if (!tokeru_node_item(member->value, 0))
                continue;
            has_lists = !name_key;
            if (!name_key)
                consider_list(table, *member, has_own_name);
            else if (is_within(name_key, member->key))
                table->group_key = member->key;
        }
    }
}

TokeruShiritoriRecordTable *tokeru_shiritori_record_table_new(const TokeruTree *tree,
                                                              const char *name_key)
{
    TokeruShiritoriRecordTable *table = g_new0(TokeruShiritoriRecordTable, 1);
    table->records = tokeru_shiritori_find_records(tree, name_key);
    table->keys = g_ptr_array_new_with_free_func(g_free);
    table->key_numbers = g_hash_table_new(g_str_hash, g_str_equal);
    note_keys(table, PART_OWN);
    find_group(table, name_key);
    if (table->group_key)
        note_keys(table, PART_GROUP);
    table->candidates = table->keys->len;
    note_keys(table, PART_OTHER_LISTS);
    return table;
}

void tokeru_shiritori_record_table_free(TokeruShiritoriRecordTable *table)
{
    g_array_unref(table->records);
    g_hash_table_unref(table->key_numbers);
    g_ptr_array_unref(table->keys);
    g_free(table);
}

typedef struct {
    GHashTable *key_numbers;
    TokeruSpan *cells;
} Row;

static void fill_cell(const char *key, const char *text, void *user_data)
{
    Row *row = user_data;
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(row->key_numbers, key));
    if (number > 0)
        row->cells[number - 1] = tokeru_span_of(text);
}

guint tokeru_shiritori_record_table_fill(const TokeruShiritoriRecordTable *table,
                                         const TokeruShiritoriRecord *record, guint item,
                                         TokeruSpan cells[TOKERU_SHIRITORI_MOST_FIELDS])
{
    const TokeruNode *node = record->node;
    bool by_position = node->kind == TOKERU_NODE_SEQUENCE && table->keys->len == 0;
    guint count = by_position ? MIN(node->count, TOKERU_SHIRITORI_MOST_FIELDS) : table->keys->len;
    for (guint i = 0; i < count; i++)
        cells[i] = tokeru_span_of(by_position ? node->members[i].value->text : NULL);
    Visitor visitor = {table, fill_cell, &(Row){table->key_numbers, cells}};
    visit_fields(&visitor, record, PART_OWN | PART_GROUP | PART_OTHER_LISTS, item);
    return count;
}

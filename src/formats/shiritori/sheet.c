#include "formats/shiritori/sheet.h"

#include "formats/shiritori/layout.h"
#include "formats/shiritori/records.h"

#define MOST_FIELDS 256
#define LONGEST_KEY 256

/* The fields that an object gives its members: {"東京": "とうきょう"} has both. */
#define KEY_FIELD "key"
#define VALUE_FIELD "value"

typedef void (*FieldVisitor)(const char *key, const char *text, void *user_data);

/* The members of a nested object are fields too, such as name.japanese. */
static void visit_nested_fields(TokeruMember outer, FieldVisitor visit, void *user_data)
{
    char path[LONGEST_KEY];
    gsize start = strnlen(outer.key, sizeof path) + 1;
    if (start >= sizeof path)
        return;
    stpcpy(stpcpy(path, outer.key), ".");
    gsize room = sizeof path - start;
    for (guint i = 0; i < outer.value->count; i++) {
        TokeruMember inner = outer.value->members[i];
        if (inner.value->text && g_strlcpy(path + start, inner.key, room) < room)
            visit(path, inner.value->text, user_data);
    }
}

static void visit_fields(const TokeruShiritoriRecord *record, FieldVisitor visit, void *user_data)
{
    const TokeruNode *node = record->node;
    if (record->key && !tokeru_node_lookup(node, KEY_FIELD))
        visit(KEY_FIELD, record->key, user_data);
    if (record->key && node->text)
        visit(VALUE_FIELD, node->text, user_data);
    for (guint i = 0; node->kind == TOKERU_NODE_MAPPING && i < node->count; i++) {
        TokeruMember member = node->members[i];
        if (member.value->text)
            visit(member.key, member.value->text, user_data);
        else if (member.value->kind == TOKERU_NODE_MAPPING)
            visit_nested_fields(member, visit, user_data);
    }
}

static void note_key(const char *key, const char *text, void *user_data)
{
    TokeruShiritoriSheet *sheet = user_data;
    if (sheet->keys->len == MOST_FIELDS || g_hash_table_contains(sheet->key_numbers, key))
        return;
    char *copy = g_strdup(key);
    g_ptr_array_add(sheet->keys, copy);
    g_hash_table_insert(sheet->key_numbers, copy, GUINT_TO_POINTER(sheet->keys->len));
}

static bool read_records(TokeruShiritoriSheet *sheet, const char *name_key,
                         TokeruProgress *progress, GError **error)
{
    sheet->tree = sheet->layout == TOKERU_SHIRITORI_LAYOUT_JSON
                      ? tokeru_tree_from_json(sheet->text, progress, error)
                      : tokeru_tree_from_yaml(sheet->text, progress, error);
    if (!sheet->tree)
        return false;
    sheet->records = tokeru_shiritori_find_records(sheet->tree, name_key);
    sheet->key_numbers = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < sheet->records->len; i++) {
        const TokeruShiritoriRecord *record =
            &g_array_index(sheet->records, TokeruShiritoriRecord, i);
        if (!record->outside)
            visit_fields(record, note_key, sheet);
    }
    return true;
}

TokeruShiritoriSheet *tokeru_shiritori_sheet_new(const char *file_name, GBytes *bytes,
                                                 const TokeruShiritoriChoices *choices,
                                                 TokeruProgress *progress, GError **error)
{
    if (!tokeru_text_check_size(g_bytes_get_size(bytes), TOKERU_SHIRITORI_SIZE_LIMIT, error))
        return NULL;
    g_autoptr(TokeruShiritoriSheet) sheet = g_new0(TokeruShiritoriSheet, 1);
    sheet->keys = g_ptr_array_new_with_free_func(g_free);
    sheet->text = tokeru_text_decode(bytes, choices->encoding, error);
    if (!sheet->text)
        return NULL;
    sheet->layout = choices->layout ? choices->layout
                                    : tokeru_shiritori_guess_layout(file_name, sheet->text->text);
    bool tree = sheet->layout == TOKERU_SHIRITORI_LAYOUT_JSON ||
                sheet->layout == TOKERU_SHIRITORI_LAYOUT_YAML;
    if (tree && !read_records(sheet, choices->name, progress, error))
        return NULL;
    return g_steal_pointer(&sheet);
}

void tokeru_shiritori_sheet_free(TokeruShiritoriSheet *sheet)
{
    tokeru_text_free(sheet->text);
    tokeru_tree_free(sheet->tree);
    g_clear_pointer(&sheet->records, g_array_unref);
    g_clear_pointer(&sheet->key_numbers, g_hash_table_unref);
    g_ptr_array_unref(sheet->keys);
    g_free(sheet);
}

typedef struct {
    const TokeruShiritoriSheet *sheet;
    TokeruShiritoriRowVisitor visit;
    void *user_data;
    GError **error;
    bool spaces_separate;
    TokeruShiritoriRow row;
    TokeruSpan cells[MOST_FIELDS];
} Walk;

static bool emit(Walk *walk, TokeruShiritoriRowKind kind, const TokeruSpan *cells, guint count)
{
    walk->row.kind = kind;
    walk->row.cells = cells;
    walk->row.count = count;
    return walk->visit(&walk->row, walk->user_data, walk->error);
}

static void move_to(Walk *walk, gsize line, gsize done, gsize total)
{
    walk->row.line = line;
    walk->row.fraction = (double)done / (double)total;
}

static bool emit_separated_name(Walk *walk, TokeruSpan name)
{
    tokeru_text_trim(&name.text, &name.length);
    if (name.length > 1 && name.text[0] == '"' && name.text[name.length - 1] == '"')
        name = (TokeruSpan){name.text + 1, name.length - 2};
    return name.length == 0 || emit(walk, TOKERU_SHIRITORI_ROW_NAME, &name, 1);
}

static gsize gap_size(const Walk *walk, const char *at)
{
    if (!walk->spaces_separate)
        return tokeru_shiritori_separator_size(at);
    return strncmp(at, "　", strlen("　")) == 0 ? strlen("　") : *at == ' ';
}

static bool emit_separated(Walk *walk, TokeruSpan line)
{
    const char *end = line.text + line.length;
    const char *start = line.text;
    bool quoted = false;
    for (const char *at = start; at < end; at++) {
        if (*at == '"')
            quoted = !quoted && memchr(at + 1, '"', end - at - 1);
        gsize size = quoted ? 0 : gap_size(walk, at);
        if (size == 0)
            continue;
        if (!emit_separated_name(walk, (TokeruSpan){start, at - start}))
            return false;
        start = at + size;
    }
    return emit_separated_name(walk, (TokeruSpan){start, end - start});
}

static bool emit_line(Walk *walk, TokeruSpan line)
{
    if (line.text[0] == '#')
        return emit(walk, TOKERU_SHIRITORI_ROW_COMMENT, &line, 1);
    if (walk->sheet->layout == TOKERU_SHIRITORI_LAYOUT_SEPARATED)
        return emit_separated(walk, line);
    if (walk->sheet->layout == TOKERU_SHIRITORI_LAYOUT_LINES)
        return emit(walk, TOKERU_SHIRITORI_ROW_FIELDS, &line, 1);
    tokeru_shiritori_split_pair(line, &walk->cells[0], &walk->cells[1]);
    return emit(walk, TOKERU_SHIRITORI_ROW_FIELDS, walk->cells, 2);
}

static bool walk_lines(Walk *walk)
{
    const TokeruText *text = walk->sheet->text;
    for (TokeruLine line = tokeru_lines(text->text); tokeru_line_next(&line);) {
        move_to(walk, line.number, line.start - text->text, text->length);
        TokeruSpan cell = {line.start, line.length};
        tokeru_text_trim(&cell.text, &cell.length);
        if (cell.length > 0 && !emit_line(walk, cell))
            return false;
    }
    return true;
}

static bool walk_table(Walk *walk)
{
    const TokeruText *text = walk->sheet->text;
    g_autoptr(TokeruDelimited) reader =
        tokeru_delimited_new(text->text, tokeru_delimited_detect(text->text));
    GError *error = NULL;
    for (const TokeruCells *row; (row = tokeru_delimited_next(reader, &error));) {
        if (tokeru_cells_are_blank(row))
            continue;
        move_to(walk, row->line, row->offset, text->length);
        /* A row that only begins with # is data, or a header such as "#,name". */
        const char *start = text->text + row->offset;
        bool comment = start[0] == '#' && (row->count == 1 || start[1] == ' ');
        if (!emit(walk, comment ? TOKERU_SHIRITORI_ROW_COMMENT : TOKERU_SHIRITORI_ROW_FIELDS,
                  row->cells, comment ? 1 : row->count))
            return false;
    }
    if (!error)
        return true;
    g_propagate_error(walk->error, error);
    return false;
}

static void fill_cell(const char *key, const char *text, void *user_data)
{
    Walk *walk = user_data;
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(walk->sheet->key_numbers, key));
    if (number > 0)
        walk->cells[number - 1] = tokeru_span_of(text);
}

static bool emit_record(Walk *walk, const TokeruShiritoriRecord *record)
{
    const TokeruNode *node = record->node;
    if (record->outside || (!record->key && node->count == 0)) {
        TokeruSpan cell = tokeru_span_of(record->outside ? record->key : node->text);
        return emit(walk,
                    record->outside ? TOKERU_SHIRITORI_ROW_OUTSIDE : TOKERU_SHIRITORI_ROW_NAME,
                    &cell, 1);
    }
    bool by_position = node->kind == TOKERU_NODE_SEQUENCE && walk->sheet->keys->len == 0;
    guint count = by_position ? MIN(node->count, MOST_FIELDS) : walk->sheet->keys->len;
    for (guint i = 0; i < count; i++)
        walk->cells[i] = tokeru_span_of(by_position ? node->members[i].value->text : NULL);
    visit_fields(record, fill_cell, walk);
    return emit(walk, TOKERU_SHIRITORI_ROW_FIELDS, walk->cells, count);
}

static bool walk_records(Walk *walk)
{
    GArray *records = walk->sheet->records;
    for (guint i = 0; i < records->len; i++) {
        const TokeruShiritoriRecord *record = &g_array_index(records, TokeruShiritoriRecord, i);
        move_to(walk, record->node->line, i, records->len);
        if (!emit_record(walk, record))
            return false;
    }
    return true;
}

bool tokeru_shiritori_sheet_walk(const TokeruShiritoriSheet *sheet, TokeruShiritoriRowVisitor visit,
                                 void *user_data, GError **error)
{
    Walk walk = {.sheet = sheet, .visit = visit, .user_data = user_data, .error = error};
    walk.spaces_separate = sheet->layout == TOKERU_SHIRITORI_LAYOUT_SEPARATED &&
                           !tokeru_shiritori_has_separator(sheet->text->text);
    if (sheet->records)
        return walk_records(&walk);
    return sheet->layout == TOKERU_SHIRITORI_LAYOUT_TABLE ? walk_table(&walk) : walk_lines(&walk);
}

#include "formats/shiritori/sheet.h"

#include "formats/document/document.h"
#include "formats/document/markdown.h"
#include "formats/document/ruby.h"
#include "formats/shiritori/marks.h"

static bool read_records(TokeruShiritoriSheet *sheet, TokeruProgress *progress, GError **error)
{
    sheet->tree = sheet->form.layout == TOKERU_SHIRITORI_LAYOUT_JSON
                      ? tokeru_tree_from_json(sheet->text, progress, error)
                      : tokeru_tree_from_yaml(sheet->text, progress, error);
    if (sheet->tree)
        sheet->records = tokeru_shiritori_record_table_new(sheet->tree, sheet->choices.name);
    return sheet->tree;
}

TokeruShiritoriSheet *tokeru_shiritori_sheet_new(const char *file_name, GBytes *bytes,
                                                 const TokeruShiritoriChoices *choices,
                                                 TokeruProgress *progress, GError **error)
{
    if (!tokeru_text_check_size(g_bytes_get_size(bytes), TOKERU_SHIRITORI_SIZE_LIMIT, error))
        return NULL;
    g_autoptr(TokeruShiritoriSheet) sheet = g_new0(TokeruShiritoriSheet, 1);
    sheet->choices = *choices;
    TokeruDocumentChoices document = {choices->encoding, choices->sheet, choices->is_html,
                                      .for_names = true};
    sheet->text = tokeru_document_read(bytes, &document, progress, error);
    if (!sheet->text ||
        !tokeru_shiritori_find_form(file_name, sheet->text, choices, &sheet->form, error))
        return NULL;
    bool tree = sheet->form.layout == TOKERU_SHIRITORI_LAYOUT_JSON ||
                sheet->form.layout == TOKERU_SHIRITORI_LAYOUT_YAML;
    return !tree || read_records(sheet, progress, error) ? g_steal_pointer(&sheet) : NULL;
}

void tokeru_shiritori_sheet_free(TokeruShiritoriSheet *sheet)
{
    tokeru_text_free(sheet->text);
    g_clear_pointer(&sheet->records, tokeru_shiritori_record_table_free);
    tokeru_tree_free(sheet->tree);
    g_free(sheet);
}

typedef struct {
    const TokeruShiritoriSheet *sheet;
    TokeruShiritoriRowVisitor visit;
    void *user_data;
    GError **error;
    bool spaces_separate, is_markdown, may_have_ruby;
    TokeruShiritoriRow row;
    TokeruSpan cells[TOKERU_SHIRITORI_MOST_FIELDS];
    GString *line, *name, *reading;
} Walk;

static TokeruSpan keep(GStringChunk *texts, GString *text)
{
    TokeruSpan kept = {g_string_chunk_insert_len(texts, text->str, (gssize)text->len), text->len};
    g_string_truncate(text, 0);
    return kept;
}

static bool visit_without_ruby(Walk *walk)
{
    TokeruSpan cells[TOKERU_SHIRITORI_MOST_FIELDS];
    TokeruSpan readings[TOKERU_SHIRITORI_MOST_FIELDS];
    g_autoptr(GStringChunk) texts = g_string_chunk_new(1);
    g_autoptr(GString) written = g_string_new(NULL);
    g_autoptr(GString) read = g_string_new(NULL);
    TokeruShiritoriRow row = walk->row;
    row.count = MIN(row.count, TOKERU_SHIRITORI_MOST_FIELDS);
    for (guint i = 0; i < row.count; i++) {
        bool has_ruby = tokeru_ruby_is_in(row.cells[i]);
        if (has_ruby)
            tokeru_ruby_split(row.cells[i], written, read);
        cells[i] = has_ruby ? keep(texts, written) : row.cells[i];
        readings[i] = has_ruby ? keep(texts, read) : tokeru_span_of(NULL);
    }
    row.cells = cells;
    row.readings = readings;
    return walk->visit(&row, walk->user_data, walk->error);
}

static bool emit(Walk *walk, TokeruShiritoriRowKind kind, const TokeruSpan *cells, guint count)
{
    walk->row.kind = kind;
    walk->row.cells = cells;
    walk->row.count = count;
    return walk->may_have_ruby ? visit_without_ruby(walk)
                               : walk->visit(&walk->row, walk->user_data, walk->error);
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

static bool emit_pair(Walk *walk, TokeruSpan line)
{
    const TokeruShiritoriChoices *choices = &walk->sheet->choices;
    g_string_append_len(g_string_truncate(walk->line, 0), line.text, (gssize)line.length);
    tokeru_shiritori_drop_footnotes(walk->line);
    line = (TokeruSpan){walk->line->str, walk->line->len};
    TokeruShiritoriBracket bracket =
        tokeru_shiritori_split_bracket(line, &choices->rules, walk->name, walk->reading);
    if (bracket == TOKERU_SHIRITORI_BRACKET_READING || (bracket && choices->layout)) {
        walk->cells[0] = tokeru_span_of(walk->name->str);
        walk->cells[1] = tokeru_span_of(walk->reading->str);
    } else if (bracket) {
        return emit(walk, TOKERU_SHIRITORI_ROW_FIELDS, &line, 1);
    } else {
        tokeru_shiritori_split_pair(line, &walk->cells[0], &walk->cells[1]);
    }
    return emit(walk, TOKERU_SHIRITORI_ROW_FIELDS, walk->cells, 2);
}

static bool ends_with(TokeruSpan line, const char *end)
{
    return line.length > strlen(end) &&
           memcmp(line.text + line.length - strlen(end), end, strlen(end)) == 0;
}

/* 【果物】, "Fruit:" or a line under a title. */
static bool is_title(TokeruSpan line)
{
    return ends_with(line, ":") || ends_with(line, "：") ||
           (line.length > 2 && strspn(line.text, "=") == line.length) ||
           (ends_with(line, "】") && g_str_has_prefix(line.text, "【") &&
            memmem(line.text, line.length, "】", strlen("】")) ==
                line.text + line.length - strlen("】"));
}

static bool emit_line(Walk *walk, TokeruSpan line)
{
    const TokeruShiritoriSheet *sheet = walk->sheet;
    bool as_it_stands = sheet->choices.layout == TOKERU_SHIRITORI_LAYOUT_LINES;
    gsize marker = sheet->form.has_markers ? tokeru_shiritori_marker_size(line) : 0;
    if (line.text[0] == '#' && marker == 0)
        return emit(walk, TOKERU_SHIRITORI_ROW_COMMENT, &line, 1);
    if (sheet->form.has_markers ? marker == 0 : !as_it_stands && is_title(line))
        return emit(walk, TOKERU_SHIRITORI_ROW_TITLE, &line, 1);

    line = (TokeruSpan){line.text + marker, line.length - marker};
    g_autofree char *plain =
        walk->is_markdown && !as_it_stands ? tokeru_markdown_strip(line) : NULL;
    line = plain ? tokeru_span_of(plain) : line;
    if (sheet->form.layout == TOKERU_SHIRITORI_LAYOUT_SEPARATED)
        return emit_separated(walk, line);
    if (sheet->form.layout == TOKERU_SHIRITORI_LAYOUT_PAIRS && line.length > 0)
        return emit_pair(walk, line);
    return emit(walk, TOKERU_SHIRITORI_ROW_FIELDS, &line, 1);
}

static bool walk_lines(Walk *walk)
{
    const TokeruText *text = walk->sheet->text;
    bool has_ruby_tags = strstr(text->text, "<rt>");
    walk->may_have_ruby |= has_ruby_tags;
    walk->is_markdown = walk->sheet->form.has_markers || has_ruby_tags || strstr(text->text, "](");
    walk->spaces_separate = walk->sheet->form.layout == TOKERU_SHIRITORI_LAYOUT_SEPARATED &&
                            !tokeru_shiritori_has_separator(text->text);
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
        tokeru_delimited_new(text->text, walk->sheet->form.delimiter);
    GError *error = NULL;
    for (const TokeruCells *row; (row = tokeru_delimited_next(reader, &error));) {
        if (tokeru_cells_are_blank(row))
            continue;
        move_to(walk, row->line, row->offset, text->length);
        /* A row that only begins with # is data, or a header such as "#,name". */
        const char *start = text->text + row->offset;
        bool comment = (start[0] == '#' && (row->count == 1 || start[1] == ' ')) ||
                       (start[0] == '!' && walk->sheet->form.is_ime);
        if (!emit(walk, comment ? TOKERU_SHIRITORI_ROW_COMMENT : TOKERU_SHIRITORI_ROW_FIELDS,
                  row->cells, comment ? 1 : row->count))
            return false;
    }
    if (!error)
        return true;
    g_propagate_error(walk->error, error);
    return false;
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
    const TokeruShiritoriRecordTable *table = walk->sheet->records;
    const TokeruNode *group = tokeru_shiritori_record_table_group(table, record);
    for (guint i = 0; i < (group ? group->count : 1); i++) {
        walk->row.line = group ? group->members[i].value->line : node->line;
        guint count = tokeru_shiritori_record_table_fill(table, record, i, walk->cells);
        if (!emit(walk, TOKERU_SHIRITORI_ROW_FIELDS, walk->cells, count))
            return false;
    }
    return true;
}

static bool walk_records(Walk *walk)
{
    const GArray *records = walk->sheet->records->records;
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
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GString) reading = g_string_new(NULL);
    Walk walk = {sheet, visit, user_data, error, .line = line, .name = name, .reading = reading};
    walk.may_have_ruby = sheet->text->sheets && strstr(sheet->text->text, TOKERU_RUBY_READING);
    if (sheet->records)
        return walk_records(&walk);
    return sheet->form.layout == TOKERU_SHIRITORI_LAYOUT_TABLE ? walk_table(&walk)
                                                               : walk_lines(&walk);
}

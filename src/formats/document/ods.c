#include "formats/document/ods.h"

#include "formats/document/ruby.h"

#define MANIFEST "META-INF/manifest.xml"

/* A row ends in thousands of repeated empty cells, and a sheet in a million empty rows. Runs
 * longer than this are those, and no part of the table. */
#define LONGEST_EMPTY_RUN 64

/* Equal cells side by side. Their text is a stretch of the row's. */
typedef struct {
    guint column, count;
    gsize start, length;
} Run;

typedef struct {
    TokeruPartReader reader;
    TokeruSheets *sheets;
    TokeruSheet *sheet; /* NULL in one that is not needed */
    int ignored;        /* the depth inside a comment or a drawing */
    guint line, row_count;
    GString *row_text;
    GArray *runs;
    Run run;
    bool in_cell, has_value;
} Content;

static guint count_of(const TokeruElement *element, const char *attribute)
{
    int count = tokeru_element_get_number(element, attribute);
    return CLAMP(count, 1, TOKERU_TEXT_LINE_LIMIT + 1);
}

static bool is_cell(const char *name)
{
    return g_str_equal(name, "table-cell") || g_str_equal(name, "covered-table-cell");
}

static bool start_table(Content *content, const TokeruElement *element, GError **error)
{
    g_autofree char *name = tokeru_element_copy(element, "name");
    TokeruSheet *sheet = tokeru_sheets_add(content->sheets, name, error);
    content->sheet = sheet && tokeru_sheet_is_needed(sheet) ? sheet : NULL;
    content->line = 1;
    return sheet != NULL;
}

/* A number is taken as it is, and not as it is shown, which may be rounded. */
static void start_cell(Content *content, const TokeruElement *element)
{
    TokeruSpan value = tokeru_element_get(element, "value");
    if (value.length == 0)
        value = tokeru_element_get(element, "boolean-value");
    content->run.count = count_of(element, "number-columns-repeated");
    content->run.start = content->row_text->len;
    content->in_cell = true;
    content->has_value = value.length > 0;
    g_string_append_len(content->row_text, value.text, (gssize)value.length);
}

static void start_in_cell(Content *content, const char *name)
{
    static const char *const spaces[] = {"p", "s", "tab", "line-break", NULL};
    bool is_reading = g_str_equal(name, "ruby-text");
    if (g_str_equal(name, "annotation") || g_str_equal(name, "frame") ||
        g_str_equal(name, "custom-shape") || g_str_equal(name, "table") || content->has_value ||
        (is_reading && !content->sheets->for_names)) {
        content->ignored = 1;
    } else if (g_strv_contains(spaces, name)) {
        g_string_append_c(content->row_text, ' ');
    } else if (content->sheets->for_names && (is_reading || g_str_equal(name, "ruby"))) {
        g_string_append(content->row_text, is_reading ? TOKERU_RUBY_READING : TOKERU_RUBY_BASE);
    }
}

static void follow_text(Content *content)
{
    bool takes_text = content->in_cell && !content->ignored && content->sheet;
    content->reader.text = takes_text ? content->row_text : NULL;
}

static bool start_element(TokeruPartReader *reader, const TokeruElement *element, GError **error)
{
    Content *content = (Content *)reader;
    if (content->ignored) {
        content->ignored++;
    } else if (content->in_cell) {
        start_in_cell(content, element->name);
    } else if (is_cell(element->name)) {
        start_cell(content, element);
    } else if (g_str_equal(element->name, "table-row")) {
        content->row_count = count_of(element, "number-rows-repeated");
    } else if (g_str_equal(element->name, "table")) {
        return start_table(content, element, error);
    }
    follow_text(content);
    return true;
}

static void end_cell(Content *content)
{
    Run *run = &content->run;
    TokeruSpan text = {content->row_text->str + run->start, content->row_text->len - run->start};
    tokeru_text_trim(&text.text, &text.length);
    run->start = text.text - content->row_text->str;
    run->length = text.length;
    if (run->length > 0 || (run->count <= LONGEST_EMPTY_RUN && run->column <= LONGEST_EMPTY_RUN))
        g_array_append_val(content->runs, *run);
    run->column = MIN(run->column + run->count, TOKERU_DELIMITED_COLUMN_LIMIT);
    content->in_cell = false;
}

static bool put_row(const Content *content, guint line, bool with_empty_cells, GError **error)
{
    for (guint i = 0; i < content->runs->len; i++) {
        const Run *run = &g_array_index(content->runs, Run, i);
        TokeruSpan cell = {content->row_text->str + run->start, run->length};
        guint first = run->length > 0 ? 0 : with_empty_cells ? run->count - 1 : run->count;
        for (guint j = first; j < run->count; j++)
            if (!tokeru_sheet_put(content->sheet, line, run->column + j, cell, error))
                return false;
    }
    return true;
}

static bool end_row(Content *content, GError **error)
{
    bool is_short = content->row_count <= LONGEST_EMPTY_RUN;
    for (guint i = 0; content->sheet && i < content->row_count; i++) {
        if (!put_row(content, content->line + i, is_short, error))
            return false;
        if (!is_short && content->sheet->last_row < content->line)
            break;
    }
    content->line = MIN(content->line + content->row_count, TOKERU_TEXT_LINE_LIMIT + 1);
    content->run.column = 0;
    g_array_set_size(content->runs, 0);
    g_string_truncate(content->row_text, 0);
    return true;
}

static bool end_element(TokeruPartReader *reader, const char *name, GError **error)
{
    Content *content = (Content *)reader;
    if (content->ignored)
        content->ignored--;
    else if (is_cell(name))
        end_cell(content);
    else if (content->in_cell && content->sheets->for_names && g_str_equal(name, "ruby"))
        g_string_append(content->row_text, TOKERU_RUBY_END);
    else if (!content->in_cell && g_str_equal(name, "table-row"))
        return end_row(content, error);
    follow_text(content);
    return true;
}

static bool refuse_encryption(TokeruPartReader *reader, const TokeruElement *element,
                              GError **error)
{
    return !g_str_equal(element->name, "encryption-data") ||
           tokeru_package_fail_as_encrypted(error);
}

bool tokeru_ods_read(TokeruPackage *package, TokeruSheets *sheets, GError **error)
{
    bool has_manifest = false;
    if (!tokeru_package_find(package, MANIFEST, &has_manifest, error) ||
        (has_manifest &&
         !tokeru_package_read(package, MANIFEST, &(TokeruPartReader){refuse_encryption}, error)))
        return false;
    g_autoptr(GString) row_text = g_string_new(NULL);
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
    Content content = {{start_element, end_element}, sheets, .row_text = row_text, .runs = runs};
    return tokeru_package_read(package, "content.xml", &content.reader, error);
}

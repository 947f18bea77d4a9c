#include "formats/document/xlsx.h"

#include "formats/document/ruby.h"
#include "formats/error.h"
#include "formats/number.h"

#include <glib/gi18n-lib.h>

#define LETTERS 26
#define LAST_IN_ONE_UTF16_UNIT 0xFFFF

/* What one part refers to. */
typedef struct {
    TokeruPartReader reader;
    const char *folder;
    GHashTable *parts; /* by the id of the relation, and by the last word of its type */
} Relations;

static bool add_relation(TokeruPartReader *reader, const TokeruElement *element, GError **error)
{
    Relations *relations = (Relations *)reader;
    g_autofree char *target = tokeru_element_copy(element, "Target");
    g_autofree char *type = tokeru_element_copy(element, "Type");
    g_autofree char *path = g_canonicalize_filename(target, relations->folder);
    g_hash_table_insert(relations->parts, tokeru_element_copy(element, "Id"), g_strdup(path + 1));
    g_hash_table_insert(relations->parts, g_path_get_basename(type), g_strdup(path + 1));
    return g_hash_table_size(relations->parts) < G_MAXUINT16 ||
           tokeru_package_fail_as_damaged(error);
}

static GHashTable *read_relations(TokeruPackage *package, const char *part, GError **error)
{
    g_autofree char *folder = g_strconcat("/", part, NULL);
    char *name = strrchr(folder, '/');
    g_autofree char *path =
        g_strdup_printf("%.*s/_rels%s.rels", (int)(name - folder), folder, name);
    name[1] = '\0';
    g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Relations relations = {{add_relation}, folder, parts};
    return tokeru_package_read(package, path + 1, &relations.reader, error)
               ? g_steal_pointer(&parts)
               : NULL;
}

typedef struct {
    TokeruPartReader reader;
    TokeruSheets *sheets;
    GPtrArray *ids; /* of each sheet's relation */
} Contents;

static bool add_sheet(TokeruPartReader *reader, const TokeruElement *element, GError **error)
{
    Contents *contents = (Contents *)reader;
    if (!g_str_equal(element->name, "sheet"))
        return true;
    g_autofree char *name = tokeru_element_copy(element, "name");
    g_autofree char *state = tokeru_element_copy(element, "state");
    TokeruSheet *sheet = tokeru_sheets_add(contents->sheets, name, error);
    if (!sheet)
        return false;
    sheet->is_hidden = g_str_has_suffix(state, "idden");
    g_ptr_array_add(contents->ids, tokeru_element_copy(element, "id"));
    return true;
}

/* Reads the shared strings while `sheet` is NULL, and then the sheets. */
typedef struct {
    TokeruPartReader reader;
    bool keeps_ruby;
    GString *strings; /* the shared ones, end to end */
    GArray *ends;     /* of each of them, as guint32 */

    GString *written;   /* the string or value that is being read */
    GString *annotated; /* its start, with ruby */
    gsize done;         /* how many bytes of `written` that start covers */
    int units_done;     /* the same in UTF-16 */
    bool in_reading, keeps_reading;

    TokeruSheet *sheet;
    guint line, column, next_column;
    char type; /* 's' for a shared string, 'b' for a truth value */
    bool lacks_value;
} Cells;

static void start_string(Cells *cells)
{
    g_string_truncate(cells->written, 0);
    g_string_truncate(cells->annotated, 0);
    cells->done = 0;
    cells->units_done = 0;
}

static void copy_written_up_to(Cells *cells, int units)
{
    const char *start = cells->written->str + cells->done;
    const char *at = start;
    for (; *at && cells->units_done < units; at = g_utf8_next_char(at))
        cells->units_done += 1 + (g_utf8_get_char(at) > LAST_IN_ONE_UTF16_UNIT);
    g_string_append_len(cells->annotated, start, at - start);
    cells->done += at - start;
}

/* The readings follow the text, each with the stretch of it that it stands over. */
static void start_reading(Cells *cells, const TokeruElement *element)
{
    int from = tokeru_element_get_number(element, "sb");
    int to = tokeru_element_get_number(element, "eb");
    cells->in_reading = true;
    cells->keeps_reading = cells->keeps_ruby && from >= cells->units_done && to > from;
    if (!cells->keeps_reading)
        return;
    copy_written_up_to(cells, from);
    g_string_append(cells->annotated, TOKERU_RUBY_BASE);
    copy_written_up_to(cells, to);
    g_string_append(cells->annotated, TOKERU_RUBY_READING);
}

static TokeruSpan end_string(Cells *cells)
{
    GString *whole = cells->annotated->len == 0
                         ? cells->written
                         : g_string_append(cells->annotated, cells->written->str + cells->done);
    /* Excel spells a carriage return so. */
    if (memchr(whole->str, '_', whole->len)) {
        g_auto(GStrv) lines = g_strsplit(whole->str, "_x000D_", -1);
        g_autofree char *joined = g_strjoinv("", lines);
        g_string_assign(whole, joined);
    }
    return (TokeruSpan){whole->str, whole->len};
}

static void start_cell(Cells *cells, const TokeruElement *element)
{
    TokeruSpan place = tokeru_element_get(element, "r");
    guint number = 0;
    for (gsize i = 0; i < MIN(place.length, 4) && g_ascii_isupper(place.text[i]); i++)
        number = number * LETTERS + (place.text[i] - 'A' + 1);
    cells->column = number ? number - 1 : cells->next_column;
    cells->next_column = cells->column + 1;
    TokeruSpan type = tokeru_element_get(element, "t");
    cells->type = (char)(type.length == 1 ? type.text[0] : '\0');
    cells->lacks_value = false;
    start_string(cells);
}

static bool start_element(TokeruPartReader *reader, const TokeruElement *element, GError **error)
{
    Cells *cells = (Cells *)reader;
    const char *name = element->name;
    if (g_str_equal(name, "c")) {
        start_cell(cells, element);
    } else if (g_str_equal(name, "v") || g_str_equal(name, "t")) {
        reader->text = !cells->in_reading     ? cells->written
                       : cells->keeps_reading ? cells->annotated
                                              : NULL;
    } else if (g_str_equal(name, "row")) {
        int line = tokeru_element_get_number(element, "r");
        cells->line = line > 0 ? (guint)line : cells->line + 1;
        cells->next_column = 0;
    } else if (g_str_equal(name, "si")) {
        start_string(cells);
    } else if (g_str_equal(name, "rPh")) {
        start_reading(cells, element);
    } else if (g_str_equal(name, "f")) {
        cells->lacks_value = true;
    }
    return true;
}

static bool share_string(Cells *cells, GError **error)
{
    TokeruSpan string = end_string(cells);
    guint32 end = g_string_append_len(cells->strings, string.text, (gssize)string.length)->len;
    g_array_append_val(cells->ends, end);
    return end + cells->ends->len * sizeof end <= TOKERU_SHEETS_LIMIT ||
           tokeru_fail_past_limit(error, 0, _("the cells hold more text than the limit of %s MB"),
                                  TOKERU_SHEETS_LIMIT / TOKERU_MEGABYTE);
}

static bool end_cell(Cells *cells, GError **error)
{
    TokeruSpan value = end_string(cells);
    if (cells->type == 's' && value.length > 0) {
        int index = tokeru_take_number(&value.text);
        if (index < 0 || (guint)index >= cells->ends->len)
            return tokeru_package_fail_as_damaged(error);
        guint32 start = index ? g_array_index(cells->ends, guint32, index - 1) : 0;
        value = (TokeruSpan){cells->strings->str + start,
                             g_array_index(cells->ends, guint32, index) - start};
    } else if (cells->lacks_value && value.length == 0) {
        /* A formula that no spreadsheet has worked out yet is not an empty cell. */
        value = tokeru_span_of("#N/A");
    } else if (cells->type == 'b' && value.length > 0) {
        value = tokeru_span_of(value.text[0] == '0' ? "FALSE" : "TRUE");
    }
    return tokeru_sheet_put(cells->sheet, MAX(cells->line, 1), cells->column, value, error);
}

static bool end_element(TokeruPartReader *reader, const char *name, GError **error)
{
    Cells *cells = (Cells *)reader;
    reader->text = NULL;
    if (g_str_equal(name, "c"))
        return !cells->sheet || end_cell(cells, error);
    if (g_str_equal(name, "si"))
        return share_string(cells, error);
    if (g_str_equal(name, "v") && cells->type == '\0')
        cells->lacks_value = false;
    if (g_str_equal(name, "rPh")) {
        g_string_append(cells->annotated, cells->keeps_reading ? TOKERU_RUBY_END : "");
        cells->in_reading = false;
    }
    return true;
}

static bool read_sheets(TokeruPackage *package, const Contents *contents, GHashTable *parts,
                        GError **error)
{
    g_autoptr(GString) strings = g_string_new(NULL);
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(GString) written = g_string_new(NULL);
    g_autoptr(GString) annotated = g_string_new(NULL);
    Cells cells = {{start_element, end_element},
                   contents->sheets->for_names,
                   strings,
                   ends,
                   written,
                   annotated};
    const char *shared = g_hash_table_lookup(parts, "sharedStrings");
    if (shared && !tokeru_package_read(package, shared, &cells.reader, error))
        return false;
    for (guint i = 0; i < contents->ids->len; i++) {
        const char *part = g_hash_table_lookup(parts, contents->ids->pdata[i]);
        cells.sheet = contents->sheets->all->pdata[i];
        cells.line = 0;
        if (tokeru_sheet_is_needed(cells.sheet) &&
            !tokeru_package_read(package, part ? part : "", &cells.reader, error))
            return false;
    }
    return true;
}

bool tokeru_xlsx_read(TokeruPackage *package, TokeruSheets *sheets, GError **error)
{
    g_autoptr(GHashTable) root = read_relations(package, "", error);
    if (!root)
        return false;
    const char *workbook = g_hash_table_lookup(root, "officeDocument");
    if (!workbook)
        return tokeru_package_fail_as_damaged(error);
    if (g_str_has_suffix(workbook, ".bin"))
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("this is a binary workbook (.xlsb): save it as .xlsx or CSV"));
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    Contents contents = {{add_sheet}, sheets, ids};
    if (!tokeru_package_read(package, workbook, &contents.reader, error))
        return false;
    if (ids->len == 0)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("this is a document with no sheets: copy its table, and paste that"));
    g_autoptr(GHashTable) parts = read_relations(package, workbook, error);
    return parts && read_sheets(package, &contents, parts, error);
}

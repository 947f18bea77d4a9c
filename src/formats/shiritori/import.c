#include "formats/shiritori/import.h"

#include "formats/error.h"
#include "formats/shiritori/cleaning.h"
#include "formats/shiritori/clues.h"
#include "formats/shiritori/marks.h"

#include <glib/gi18n-lib.h>

#define ROWS_PER_CHECK 8192
#define MOST_FIELDS_IN_A_MESSAGE 30

static void preview_free(TokeruShiritoriPreview *preview)
{
    g_free(preview->file);
    g_free(preview->encoding);
    g_strfreev(preview->sheets);
    g_free(preview->notice);
    tokeru_shiritori_sample_free(preview->sample);
    g_free(preview);
}

TokeruShiritoriImport *tokeru_shiritori_import_new(void)
{
    TokeruShiritoriImport *import = g_new0(TokeruShiritoriImport, 1);
    import->names = tokeru_shiritori_names_new();
    return import;
}

void tokeru_shiritori_import_free(TokeruShiritoriImport *import)
{
    tokeru_shiritori_names_unref(import->names);
    g_clear_pointer(&import->preview, preview_free);
    g_free(import);
}

bool tokeru_shiritori_preview_has_choice(const TokeruShiritoriPreview *preview)
{
    return preview->encoding_unsure || preview->form.unsure || preview->notice ||
           preview->sample->fields->len > 1 || preview->sample->has_header;
}

char *tokeru_shiritori_preview_list_fields(const TokeruShiritoriPreview *preview)
{
    const GPtrArray *fields = preview->sample->fields;
    GString *list = g_string_new(NULL);
    bool is_cut = false;
    for (guint i = 0; i < fields->len; i++) {
        bool is_shown = i < MOST_FIELDS_IN_A_MESSAGE || preview->fields.is_likely[i] ||
                        i >= preview->sample->candidates ||
                        tokeru_shiritori_label_of(tokeru_span_of(fields->pdata[i])) >=
                            TOKERU_SHIRITORI_LABEL_SOME_NAME;
        g_string_append(list, is_shown || is_cut ? "" : ", …");
        is_cut = !is_shown;
        if (is_cut)
            continue;
        g_autofree char *field = tokeru_excerpt(fields->pdata[i], -1);
        g_string_append_printf(list, "%s%s", i ? ", " : "", field);
        if (!preview->sample->labelled && preview->sample->rows->len > 0) {
            g_autofree char *example =
                tokeru_excerpt(((char **)preview->sample->rows->pdata[0])[i], -1);
            g_string_append_printf(list, " (%s)", example);
        }
    }
    return g_string_free(list, FALSE);
}

static bool find_field(const TokeruShiritoriPreview *preview, const char *text, int *field,
                       GError **error)
{
    *field = text ? tokeru_shiritori_sample_find(preview->sample, text) : -1;
    if (!text || *field >= 0)
        return true;
    g_autofree char *wanted = tokeru_excerpt(text, -1);
    g_autofree char *fields = tokeru_shiritori_preview_list_fields(preview);
    if (!*fields)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("there is no field “%s”: this is a plain list of names"), wanted);
    return tokeru_fail(error, TOKERU_ERROR_INVALID, _("there is no field “%s”; the fields are %s"),
                       wanted, fields);
}

static bool follow_earlier(TokeruShiritoriPreview *preview, const TokeruShiritoriPreview *earlier)
{
    if (!earlier || !earlier->sample->labelled || !preview->sample->labelled ||
        earlier->sample->fields->len < 2)
        return false;
    char **labels = (char **)earlier->sample->fields->pdata;
    TokeruShiritoriFields was = earlier->fields;
    int name = tokeru_shiritori_sample_find(preview->sample, labels[was.name]);
    int reading =
        was.reading < 0 ? -1 : tokeru_shiritori_sample_find(preview->sample, labels[was.reading]);
    if (name < 0)
        return false;
    if (reading < 0 && name == preview->fields.name)
        reading = preview->fields.reading;
    preview->fields = (TokeruShiritoriFields){name, reading};
    return true;
}

static bool choose_fields(TokeruShiritoriPreview *preview, const TokeruShiritoriChoices *choices,
                          const TokeruShiritoriPreview *earlier, GError **error)
{
    /* A plain list beside tables has nothing to choose from. */
    if (earlier && !preview->sample->labelled && preview->sample->fields->len <= 1)
        return true;
    int name = -1;
    int reading = -1;
    if (!find_field(preview, choices->name, &name, error) ||
        !find_field(preview, choices->reading, &reading, error))
        return false;
    if (name >= 0) {
        preview->fields = (TokeruShiritoriFields){name, reading};
        return true;
    }
    if (preview->form.layout == TOKERU_SHIRITORI_LAYOUT_PAIRS && reading < 0) {
        preview->fields.reading = preview->sample->fields->len > 1 ? 1 : -1;
        return true;
    }
    preview->fields = tokeru_shiritori_guess_fields(preview->sample, reading);
    if (reading < 0)
        follow_earlier(preview, earlier);
    return true;
}

typedef struct {
    int field;
    TokeruSpan value;
} Condition;

/* They borrow their values from `where`. */
static GArray *parse_conditions(const TokeruShiritoriPreview *preview, const char *const *where,
                                GError **error)
{
    g_autoptr(GArray) conditions = g_array_new(FALSE, FALSE, sizeof(Condition));
    for (; where && *where; where++) {
        const char *sign = strchr(*where, '=');
        if (!sign) {
            tokeru_fail(error, TOKERU_ERROR_INVALID,
                        _("--where takes FIELD=VALUE, such as language=ja"));
            return NULL;
        }
        g_autofree char *field = g_strstrip(g_strndup(*where, sign - *where));
        Condition condition = {.value = tokeru_span_of(sign + 1)};
        tokeru_text_trim(&condition.value.text, &condition.value.length);
        if (!find_field(preview, field, &condition.field, error))
            return NULL;
        g_array_append_val(conditions, condition);
    }
    return g_steal_pointer(&conditions);
}

typedef struct {
    TokeruShiritoriNames *names;
    const TokeruShiritoriPreview *preview;
    const GArray *conditions;
    const TokeruShiritoriRules *rules;
    TokeruProgress *progress;
    guint rows;
    guint rows_of_fields;
    guint rows_left_out; /* by the conditions */
} Reader;

static TokeruSpan trimmed_cell(const TokeruShiritoriRow *row, int field)
{
    if (field < 0 || (guint)field >= row->count)
        return tokeru_span_of(NULL);
    TokeruSpan cell = row->cells[field];
    tokeru_text_trim(&cell.text, &cell.length);
    return cell;
}

/* What Excel keeps for 品川（しながわ） would hold the reading twice. */
static TokeruSpan ruby_of(const Reader *reader, const TokeruShiritoriRow *row, int field)
{
    if (!row->readings)
        return tokeru_span_of(NULL);
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GString) reading = g_string_new(NULL);
    bool has_own = tokeru_shiritori_split_bracket(trimmed_cell(row, field), reader->rules, name,
                                                  reading) == TOKERU_SHIRITORI_BRACKET_READING;
    return has_own ? tokeru_span_of(NULL) : row->readings[field];
}

static bool has_value(const TokeruShiritoriRow *row, Condition condition)
{
    TokeruSpan cell = trimmed_cell(row, condition.field);
    return cell.length == condition.value.length &&
           g_ascii_strncasecmp(cell.text, condition.value.text, cell.length) == 0;
}

/* Every field that is named must have one of the values that are given for it. */
static bool meets(const TokeruShiritoriRow *row, const GArray *conditions)
{
    const Condition *all = (const Condition *)conditions->data;
    for (guint i = 0; i < conditions->len; i++) {
        bool is_met = false;
        for (guint j = 0; j < conditions->len; j++)
            is_met |= all[j].field == all[i].field && has_value(row, all[j]);
        if (!is_met)
            return false;
    }
    return true;
}

/* An export puts an apostrophe before what a spreadsheet would take for a formula. */
static TokeruSpan unguarded(TokeruSpan cell)
{
    bool guarded = cell.length > 1 && cell.text[0] == '\'' &&
                   g_utf8_strchr("=+-@＝＋－＠", -1, g_utf8_get_char(cell.text + 1));
    return guarded ? (TokeruSpan){cell.text + 1, cell.length - 1} : cell;
}

static bool skip_row(Reader *reader, const TokeruShiritoriRow *row,
                     TokeruShiritoriSkipReason reason, GError **error)
{
    TokeruSpan text = tokeru_span_of(NULL);
    for (guint i = 0; i < row->count && text.length == 0; i++)
        text = trimmed_cell(row, (int)i);
    return tokeru_shiritori_names_skip(reader->names, row->line, text, reason, error);
}

/* Tables that were joined repeat their header. */
static bool repeats_header(const TokeruShiritoriSample *sample, const TokeruShiritoriRow *row)
{
    if (!sample->has_header || sample->fields->len < 2)
        return false;
    for (int i = 0; i < 2; i++) {
        TokeruSpan cell = trimmed_cell(row, i);
        const char *heading = sample->fields->pdata[i];
        if (strncmp(heading, cell.text, cell.length) != 0 || heading[cell.length])
            return false;
    }
    return true;
}

static bool read_fields(Reader *reader, const TokeruShiritoriRow *row, GError **error)
{
    const TokeruShiritoriPreview *preview = reader->preview;
    guint index = reader->rows_of_fields++;
    if (index == preview->sample->titles && preview->sample->has_header)
        return !preview->sample->header_is_guess ||
               skip_row(reader, row, TOKERU_SHIRITORI_SKIP_TITLE, error);
    if (index < preview->sample->titles || repeats_header(preview->sample, row))
        return skip_row(reader, row, TOKERU_SHIRITORI_SKIP_TITLE, error);
    if (!meets(row, reader->conditions)) {
        reader->rows_left_out++;
        return true;
    }

    TokeruSpan name = trimmed_cell(row, preview->fields.name);
    TokeruSpan reading = trimmed_cell(row, preview->fields.reading);
    if (name.length == 0)
        return skip_row(reader, row, TOKERU_SHIRITORI_SKIP_NO_NAME, error);
    if (reading.length == 0)
        reading = ruby_of(reader, row, preview->fields.name);
    if (preview->form.layout == TOKERU_SHIRITORI_LAYOUT_TABLE) {
        name = unguarded(name);
        reading = unguarded(reading);
    }
    return tokeru_shiritori_names_add(reader->names, row->line, name, reading, error);
}

static bool read_row(const TokeruShiritoriRow *row, void *user_data, GError **error)
{
    Reader *reader = user_data;
    if (reader->rows++ % ROWS_PER_CHECK == 0) {
        tokeru_progress_set_fraction(reader->progress, row->fraction);
        if (!tokeru_text_check_running(reader->progress, error))
            return false;
    }
    if (row->kind == TOKERU_SHIRITORI_ROW_FIELDS)
        return read_fields(reader, row, error);
    if (row->kind == TOKERU_SHIRITORI_ROW_COMMENT)
        return skip_row(reader, row, TOKERU_SHIRITORI_SKIP_COMMENT, error);
    if (row->kind == TOKERU_SHIRITORI_ROW_TITLE)
        return skip_row(reader, row, TOKERU_SHIRITORI_SKIP_TITLE, error);
    if (row->kind == TOKERU_SHIRITORI_ROW_OUTSIDE)
        return skip_row(reader, row, TOKERU_SHIRITORI_SKIP_OUTSIDE, error);
    TokeruSpan name = trimmed_cell(row, 0);
    if (name.length == 0)
        return skip_row(reader, row, TOKERU_SHIRITORI_SKIP_NO_NAME, error);
    return tokeru_shiritori_names_add(reader->names, row->line, name, ruby_of(reader, row, 0),
                                      error);
}

/* A last row called "Total" is no name where the table has numbers to add up. */
static bool drop_total(TokeruShiritoriNames *names, const TokeruShiritoriPreview *preview,
                       GError **error)
{
    guint last = names->entries->len - 1;
    if (preview->form.layout != TOKERU_SHIRITORI_LAYOUT_TABLE || preview->sample->rows->len < 2 ||
        names->entries->len == 0)
        return true;
    bool has_numbers = false;
    for (char **cell = preview->sample->rows->pdata[0]; *cell; cell++)
        has_numbers |=
            tokeru_shiritori_content_of(tokeru_span_of(*cell)) == TOKERU_SHIRITORI_CONTENT_DATA;
    TokeruShiritoriEntry entry = g_array_index(names->entries, TokeruShiritoriEntry, last);
    TokeruShiritoriOrigin origin = g_array_index(names->origins, TokeruShiritoriOrigin, last);
    /* Excel keeps a reading with 合計 too. */
    if (!has_numbers || (entry.reading && preview->fields.reading >= 0) ||
        origin.file + 1 != names->files->len ||
        !tokeru_shiritori_is_total(tokeru_span_of(entry.name)))
        return true;
    g_array_set_size(names->entries, last);
    g_array_set_size(names->origins, last);
    return tokeru_shiritori_names_skip(names, origin.line, tokeru_span_of(entry.name),
                                       TOKERU_SHIRITORI_SKIP_TITLE, error);
}

static int doubt_of(const TokeruShiritoriPreview *preview)
{
    if (!preview)
        return -1;
    if (preview->fields.ambiguous || preview->form.unsure)
        return 3;
    return preview->encoding_unsure ? 2 : tokeru_shiritori_preview_has_choice(preview);
}

static TokeruShiritoriPreview *preview_new(const char *file_name, const TokeruShiritoriSheet *sheet)
{
    TokeruShiritoriPreview preview = {
        .file = g_strdup(file_name),
        .encoding = g_strdup(sheet->text->encoding),
        .encoding_unsure = sheet->text->unsure,
        .sheets = g_strdupv(sheet->text->sheets),
        .sheet = sheet->text->sheet,
        .notice = g_strdup(sheet->text->notice),
        .form = sheet->form,
        .sample = tokeru_shiritori_sample_new(sheet),
        .fields = {.name = 0, .reading = -1},
    };
    return g_memdup2(&preview, sizeof preview);
}

static bool read_names(TokeruShiritoriImport *import, const TokeruShiritoriSheet *sheet,
                       const TokeruShiritoriPreview *preview, TokeruProgress *progress,
                       GError **error)
{
    TokeruShiritoriNames *names = import->names;
    g_autoptr(GArray) conditions = parse_conditions(preview, sheet->choices.where, error);
    guint first = names->entries->len;
    Reader reader = {names, preview, conditions, &sheet->choices.rules, progress};
    bool read = conditions && tokeru_shiritori_sheet_walk(sheet, read_row, &reader, error) &&
                drop_total(names, preview, error) &&
                (sheet->choices.layout == TOKERU_SHIRITORI_LAYOUT_LINES ||
                 tokeru_shiritori_clean(names, first, sheet->text->text, &sheet->choices.rules,
                                        progress, error));
    import->rows_left_out += reader.rows_left_out;
    return read;
}

bool tokeru_shiritori_import_add(TokeruShiritoriImport *import, const char *file_name,
                                 GBytes *bytes, const TokeruShiritoriChoices *choices,
                                 TokeruProgress *progress, GError **error)
{
    g_autoptr(TokeruShiritoriSheet) sheet =
        tokeru_shiritori_sheet_new(file_name, bytes, choices, progress, error);
    if (!sheet)
        return false;
    TokeruShiritoriPreview *preview = preview_new(file_name, sheet);
    tokeru_shiritori_names_start_file(import->names, file_name);
    bool read = choose_fields(preview, choices, import->preview, error) &&
                read_names(import, sheet, preview, progress, error);
    preview->fields.ambiguous |= sheet->records && sheet->records->may_have_groups;

    if (doubt_of(preview) > doubt_of(import->preview)) {
        g_clear_pointer(&import->preview, preview_free);
        import->preview = preview;
    } else {
        preview_free(preview);
    }
    return read;
}

bool tokeru_shiritori_import_finish(const TokeruShiritoriImport *import, GError **error)
{
    return import->names->entries->len > 0 ||
           tokeru_fail(error, TOKERU_ERROR_INVALID,
                       import->rows_left_out > 0 ? _("no row has the value that was asked for")
                                                 : _("no names were found"));
}

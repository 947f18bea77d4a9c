#include "formats/shiritori/layout.h"

#include "formats/shiritori/clues.h"
#include "formats/text/text.h"

#define SAMPLE_LINES 200
#define SAMPLE_LINE_BYTES 4096

static TokeruShiritoriLayout layout_by_ending(const char *file_name)
{
    static const struct {
        const char *ending;
        TokeruShiritoriLayout layout;
    } endings[] = {
        {".txt", TOKERU_SHIRITORI_LAYOUT_LINES},  {".csv", TOKERU_SHIRITORI_LAYOUT_TABLE},
        {".tsv", TOKERU_SHIRITORI_LAYOUT_TABLE},  {".json", TOKERU_SHIRITORI_LAYOUT_JSON},
        {".jsonl", TOKERU_SHIRITORI_LAYOUT_JSON}, {".yml", TOKERU_SHIRITORI_LAYOUT_YAML},
        {".yaml", TOKERU_SHIRITORI_LAYOUT_YAML},
    };
    const char *ending = strrchr(file_name, '.');
    for (gsize i = 0; ending && i < G_N_ELEMENTS(endings); i++)
        if (g_ascii_strcasecmp(ending, endings[i].ending) == 0)
            return endings[i].layout;
    return TOKERU_SHIRITORI_LAYOUT_GUESS;
}

bool tokeru_shiritori_is_list_file(const char *file_name)
{
    return file_name[0] != '.' && layout_by_ending(file_name) != TOKERU_SHIRITORI_LAYOUT_GUESS &&
           g_ascii_strncasecmp(file_name, "readme", strlen("readme")) != 0 &&
           g_ascii_strncasecmp(file_name, "licen", strlen("licen")) != 0;
}

gsize tokeru_shiritori_separator_size(const char *at)
{
    static const char *const separators[] = {",", "\t", ";", "、", "，", "､", "→"};
    for (gsize i = 0; i < G_N_ELEMENTS(separators); i++)
        if (*at == separators[i][0] && strncmp(at, separators[i], strlen(separators[i])) == 0)
            return strlen(separators[i]);
    return 0;
}

static bool is_gap(const char *at)
{
    gunichar character = g_utf8_get_char(at);
    return tokeru_shiritori_separator_size(at) || g_unichar_isspace(character) ||
           character == U'：';
}

void tokeru_shiritori_split_pair(TokeruSpan line, TokeruSpan *name, TokeruSpan *reading)
{
    const char *end = line.text + line.length;
    gunichar last = g_utf8_get_char(g_utf8_prev_char(end));
    gunichar opening = last == ')' ? '(' : last == U'）' ? U'（' : 0;
    end = opening ? g_utf8_prev_char(end) : end;

    const char *cut = NULL;
    for (const char *at = line.text; at < end; at = g_utf8_next_char(at))
        if (opening ? g_utf8_get_char(at) == opening : is_gap(at))
            cut = at;
    const char *after = cut ? g_utf8_next_char(cut) : end;
    *reading = (TokeruSpan){after, end - after};
    bool read = tokeru_shiritori_content_of(*reading) == TOKERU_SHIRITORI_CONTENT_KANA;
    *name = read ? (TokeruSpan){line.text, cut - line.text} : line;
    reading->length = read ? reading->length : 0;
}

bool tokeru_shiritori_has_separator(const char *text)
{
    while (*text && !tokeru_shiritori_separator_size(text))
        text++;
    return *text != '\0';
}

/* What the first lines look like, blank ones and comments aside. */
typedef struct {
    guint lines;
    guint separated; /* have a separator before their end */
    guint pairs;     /* a name, and kana that could be its reading */
    guint yaml;      /* an item of a sequence, a key that opens a block, or a document's start */
    guint separated_pairs;
    guint kanji;     /* have some */
    guint cut;       /* would lose their end as a reading, be it one or not */
    guint bracketed; /* pairs with kanji, and the reading in brackets */
    guint spaces;
    bool starts_as_yaml;
} Survey;

static bool has_inner_separator(TokeruSpan line)
{
    const char *end = line.text + MIN(line.length, SAMPLE_LINE_BYTES);
    for (const char *at = line.text; at < end; at++) {
        gsize size = tokeru_shiritori_separator_size(at);
        if (size && at + size < end)
            return true;
    }
    return false;
}

static void survey_pair(Survey *survey, TokeruSpan line)
{
    if (line.length > SAMPLE_LINE_BYTES)
        return;
    TokeruSpan name;
    TokeruSpan reading;
    tokeru_shiritori_split_pair(line, &name, &reading);
    bool kanji = tokeru_shiritori_content_of(name) == TOKERU_SHIRITORI_CONTENT_KANJI;
    survey->kanji += kanji;
    survey->cut += reading.length > 0;
    if (!tokeru_shiritori_could_be_reading(name, reading) || has_inner_separator(name))
        return;
    survey->pairs++;
    survey->separated_pairs += has_inner_separator(line);
    survey->bracketed += kanji && reading.text + reading.length < line.text + line.length;
}

/* People often give a reading only where a name needs one. */
static bool has_pairs(const Survey *survey)
{
    return survey->pairs * 10 >= survey->lines * 9 ||
           (survey->separated > 1 && survey->separated_pairs == survey->separated) ||
           (survey->bracketed == survey->cut && survey->bracketed * 2 > survey->kanji);
}

static bool is_yaml(TokeruSpan line)
{
    return strncmp(line.text, "- ", 2) == 0 || strncmp(line.text, "---\n", 4) == 0 ||
           strncmp(line.text, "%YAML", 5) == 0 || line.text[line.length - 1] == ':' ||
           memmem(line.text, line.length, ": ", 2);
}

static Survey survey_lines(const char *text)
{
    Survey survey = {0};
    for (TokeruLine line = tokeru_lines(text);
         survey.lines < SAMPLE_LINES && tokeru_line_next(&line);) {
        TokeruSpan cell = {line.start, line.length};
        tokeru_text_trim(&cell.text, &cell.length);
        if (cell.length == 0 || cell.text[0] == '#')
            continue;
        if (survey.lines++ == 0)
            survey.starts_as_yaml = is_yaml(cell);
        survey.yaml += is_yaml(cell);
        survey.separated += has_inner_separator(cell);
        survey_pair(&survey, cell);
        for (gsize i = 0; i < MIN(cell.length, SAMPLE_LINE_BYTES); i++)
            survey.spaces += cell.text[i] == ' ' || strncmp(cell.text + i, "　", strlen("　")) == 0;
    }
    return survey;
}

/* Cells that are all alike, in one row or in rows of any length, are names and not columns. */
static bool is_run_of_names(const char *text, char delimiter, bool called_table)
{
    g_autoptr(TokeruDelimited) reader = tokeru_delimited_new(text, delimiter);
    guint rows = 0;
    guint narrowest = G_MAXUINT;
    guint widest = 0;
    bool has_columns = false;
    for (const TokeruCells *row;
         rows < SAMPLE_LINES && (row = tokeru_delimited_next(reader, NULL));) {
        if (tokeru_cells_are_blank(row) || (row->cells[0].length && row->cells[0].text[0] == '#'))
            continue;
        narrowest = MIN(narrowest, row->count);
        widest = MAX(widest, row->count);
        has_columns |= row->count == 1 && rows == 0; /* a title */
        rows++;
        for (guint i = 0; i < row->count; i++)
            has_columns |=
                tokeru_shiritori_content_of(row->cells[i]) == TOKERU_SHIRITORI_CONTENT_DATA ||
                (rows == 1 && tokeru_shiritori_label_of(row->cells[i]));
    }
    if (rows == 1)
        return !called_table || (widest > 2 && !has_columns);
    return !called_table && !has_columns && delimiter == ',' && widest > 2 && narrowest < widest;
}

static TokeruShiritoriLayout layout_by_brackets(const char *text)
{
    const char *start = text + strspn(text, " \t\n");
    char first = start[strspn(start, "[{ \t\n")];
    if (*start != '[' && *start != '{')
        return TOKERU_SHIRITORI_LAYOUT_GUESS;
    if (first == '"')
        return TOKERU_SHIRITORI_LAYOUT_JSON;
    /* A list printed by a script, ['a', 'b'] or [a, b], happens to be YAML. */
    TokeruSpan whole = tokeru_span_of(start);
    tokeru_text_trim(&whole.text, &whole.length);
    bool one_list = *start == '[' && strchr(start, ']') == start + whole.length - 1;
    return first == '\'' || one_list ? TOKERU_SHIRITORI_LAYOUT_YAML : TOKERU_SHIRITORI_LAYOUT_GUESS;
}

TokeruShiritoriLayout tokeru_shiritori_guess_layout(const char *file_name, const char *text)
{
    TokeruShiritoriLayout named = layout_by_ending(file_name);
    if (named == TOKERU_SHIRITORI_LAYOUT_JSON || named == TOKERU_SHIRITORI_LAYOUT_YAML)
        return named;
    TokeruShiritoriLayout bracketed = layout_by_brackets(text);
    if (bracketed != TOKERU_SHIRITORI_LAYOUT_GUESS)
        return bracketed;

    bool called_table = named == TOKERU_SHIRITORI_LAYOUT_TABLE;
    Survey survey = survey_lines(text);
    if (!called_table && survey.starts_as_yaml && survey.lines > 1 &&
        survey.yaml * 2 > survey.lines)
        return TOKERU_SHIRITORI_LAYOUT_YAML;

    char delimiter = tokeru_delimited_detect(text);
    if (delimiter && (survey.separated > 0 || called_table))
        return is_run_of_names(text, delimiter, called_table) ? TOKERU_SHIRITORI_LAYOUT_SEPARATED
                                                              : TOKERU_SHIRITORI_LAYOUT_TABLE;
    if (survey.lines > 1 && has_pairs(&survey))
        return TOKERU_SHIRITORI_LAYOUT_PAIRS;
    if (delimiter || (survey.separated > 0 && survey.separated * 2 >= survey.lines) ||
        (survey.lines == 1 && survey.spaces > 1))
        return TOKERU_SHIRITORI_LAYOUT_SEPARATED;
    return called_table ? TOKERU_SHIRITORI_LAYOUT_TABLE : TOKERU_SHIRITORI_LAYOUT_LINES;
}

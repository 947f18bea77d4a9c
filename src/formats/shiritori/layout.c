#include "formats/shiritori/layout.h"

#include "formats/error.h"
#include "formats/shiritori/clues.h"
#include "formats/shiritori/marks.h"

#include <glib/gi18n-lib.h>

#define SAMPLE_LINES 200
#define SAMPLE_LINE_BYTES 4096
#define MOST_WORDS_IN_A_PAIR 16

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

static bool is_kana(TokeruSpan text)
{
    return tokeru_shiritori_content_of(text) == TOKERU_SHIRITORI_CONTENT_KANA;
}

/* These are also found within names, as in ジャン＝ポール. */
static bool is_weak_gap(gunichar character)
{
    return g_utf8_strchr(":|｜/／=＝", -1, character);
}

static bool is_sign_of_gap(const char *at)
{
    gunichar character = g_utf8_get_char(at);
    return tokeru_shiritori_separator_size(at) || character == U'：' || is_weak_gap(character) ||
           strncmp(at, " - ", 3) == 0;
}

static bool cut_pair(TokeruSpan line, const char *gap, TokeruSpan *name, TokeruSpan *reading)
{
    const char *after = strncmp(gap, " - ", 3) == 0 ? gap + 2 : g_utf8_next_char(gap);
    *name = (TokeruSpan){line.text, gap - line.text};
    *reading = (TokeruSpan){after, line.text + line.length - after};
    return is_kana(*reading);
}

void tokeru_shiritori_split_pair(TokeruSpan line, TokeruSpan *name, TokeruSpan *reading)
{
    const char *sign = NULL;
    const char *spaces[MOST_WORDS_IN_A_PAIR];
    guint count = 0;
    bool after_space = false;
    for (const char *at = line.text; at < line.text + line.length; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool is_letter = character >= U'ぁ' && character <= U'鿿';
        bool is_space = !is_letter && g_unichar_isspace(character);
        sign = !is_letter && is_sign_of_gap(at) ? at : sign;
        if (is_space && !after_space) {
            count = MIN(count + 1, MOST_WORDS_IN_A_PAIR);
            spaces[count - 1] = at;
        }
        after_space = is_space;
    }
    if (sign && cut_pair(line, sign, name, reading) &&
        (!is_weak_gap(g_utf8_get_char(sign)) || tokeru_shiritori_could_be_reading(*name, *reading)))
        return;
    /* 山田 太郎 やまだ たろう parts in the middle. */
    if (count > 1 && count % 2 == 1 && cut_pair(line, spaces[count / 2], name, reading) &&
        tokeru_shiritori_could_be_reading(*name, *reading))
        return;
    if (count > 0 && cut_pair(line, spaces[count - 1], name, reading))
        return;
    *name = line;
    *reading = tokeru_span_of(NULL);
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
    guint cut; /* would lose their last word as a reading, be it one or not */
    guint spaces;
    guint kana_runs;    /* three kana words or more */
    guint with_bars;    /* as many bars as the first line, which has some */
    guint close_commas; /* a comma with no space after it, as prose would have */
    guint markdown;     /* a link, bold text or a box to tick */
    bool starts_as_yaml;
    TokeruShiritoriBrackets brackets;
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

static void survey_pair(Survey *survey, TokeruSpan line, const TokeruShiritoriRules *rules)
{
    guint read_before = survey->brackets.read;
    tokeru_shiritori_brackets_count(&survey->brackets, line, rules);
    TokeruSpan name;
    TokeruSpan reading;
    tokeru_shiritori_split_pair(line, &name, &reading);
    bool is_pair = tokeru_shiritori_could_be_reading(name, reading) && !has_inner_separator(name);
    survey->pairs += is_pair || survey->brackets.read > read_before;
    survey->cut += reading.length > 0 && survey->brackets.read == read_before;
    survey->separated_pairs += is_pair && has_inner_separator(line);
}

static bool has_pairs(const Survey *survey)
{
    return survey->pairs * 10 >= survey->lines * 9 ||
           (survey->separated > 1 && survey->separated_pairs == survey->separated) ||
           (survey->cut == 0 && tokeru_shiritori_brackets_are_readings(&survey->brackets));
}

static bool is_yaml(TokeruSpan line)
{
    return strncmp(line.text, "- ", 2) == 0 || strncmp(line.text, "---\n", 4) == 0 ||
           strncmp(line.text, "%YAML", 5) == 0 || line.text[line.length - 1] == ':' ||
           memmem(line.text, line.length, ": ", 2);
}

static guint count_of(const char *part, TokeruSpan line)
{
    guint count = 0;
    const char *end = line.text + MIN(line.length, SAMPLE_LINE_BYTES);
    for (const char *at = line.text; (at = memmem(at, end - at, part, strlen(part))); at++)
        count++;
    return count;
}

static void survey_line(Survey *survey, TokeruSpan line, const TokeruShiritoriRules *rules)
{
    if (survey->lines++ == 0)
        survey->starts_as_yaml = is_yaml(line);
    survey->yaml += is_yaml(line);
    survey->separated += has_inner_separator(line);
    survey->close_commas += count_of(",", line) > count_of(", ", line);
    survey->markdown += count_of("](", line) + count_of("**", line) + count_of("- [ ] ", line) +
                        count_of("- [x] ", line);
    guint spaces = count_of(" ", line) + count_of("　", line);
    survey->spaces += spaces;
    if (line.length > SAMPLE_LINE_BYTES)
        return;
    survey_pair(survey, line, rules);
    survey->kana_runs += spaces > 1 && is_kana(line);
}

/* The next line that is not blank or a comment, trimmed. #1 is a number and no comment. */
static bool next_line(TokeruLine *line, TokeruSpan *text)
{
    while (tokeru_line_next(line)) {
        *text = (TokeruSpan){line->start, line->length};
        tokeru_text_trim(&text->text, &text->length);
        if (text->length > 0 && (text->text[0] != '#' || g_ascii_isdigit(text->text[1])))
            return true;
    }
    return false;
}

static bool lines_have_markers(const char *text)
{
    TokeruShiritoriMarkers markers = {0};
    TokeruSpan cell;
    for (TokeruLine line = tokeru_lines(text);
         markers.names < SAMPLE_LINES && next_line(&line, &cell);)
        tokeru_shiritori_markers_count(&markers, cell);
    return tokeru_shiritori_markers_are_usual(&markers);
}

static Survey survey_lines(const char *text, bool has_markers, const TokeruShiritoriRules *rules)
{
    Survey survey = {0};
    guint bars = 0;
    TokeruSpan cell;
    for (TokeruLine line = tokeru_lines(text);
         survey.lines < SAMPLE_LINES && next_line(&line, &cell);) {
        gsize marker = has_markers ? tokeru_shiritori_marker_size(cell) : 0;
        if (has_markers ? marker == 0 : cell.text[0] == '#')
            continue;
        bars = survey.lines == 0 ? count_of("|", cell) : bars;
        survey.with_bars += bars > 0 && count_of("|", cell) == bars;
        survey_line(&survey, (TokeruSpan){cell.text + marker, cell.length - marker}, rules);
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
    /* The first row has more cells than a table may have. */
    if (rows == 0)
        return !called_table || !strchr(text, '\n') || !strchr(text, '\n')[1];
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

static TokeruShiritoriLayout layout_of_lines(const Survey *survey, char delimiter,
                                             TokeruShiritoriLayout otherwise)
{
    if (survey->lines > 1 && has_pairs(survey))
        return TOKERU_SHIRITORI_LAYOUT_PAIRS;
    if (delimiter || (survey->separated > 0 && survey->separated * 2 >= survey->lines) ||
        (survey->lines == 1 && survey->spaces > 1))
        return TOKERU_SHIRITORI_LAYOUT_SEPARATED;
    return otherwise;
}

/* "Korea, South" above "Oman" may be one name, two, or a row of a table. */
static bool has_prose_commas(const Survey *survey, char delimiter)
{
    return delimiter == ',' && survey->close_commas == 0 && survey->separated < survey->lines &&
           survey->separated_pairs == 0 && survey->separated * 4 <= survey->lines * 3;
}

static void guess_rows(const char *text, bool called_table, const Survey *survey,
                       TokeruShiritoriForm *form)
{
    if (form->delimiter && (survey->separated > 0 || called_table)) {
        bool is_run = is_run_of_names(text, form->delimiter, called_table);
        form->unsure = !is_run && !called_table && has_prose_commas(survey, form->delimiter);
        form->layout = is_run         ? TOKERU_SHIRITORI_LAYOUT_SEPARATED
                       : form->unsure ? TOKERU_SHIRITORI_LAYOUT_LINES
                                      : TOKERU_SHIRITORI_LAYOUT_TABLE;
    } else if (survey->lines > 1 && survey->with_bars == survey->lines) {
        *form = (TokeruShiritoriForm){TOKERU_SHIRITORI_LAYOUT_TABLE, .delimiter = '|'};
    } else {
        form->layout = layout_of_lines(survey, form->delimiter,
                                       called_table ? TOKERU_SHIRITORI_LAYOUT_TABLE
                                                    : TOKERU_SHIRITORI_LAYOUT_LINES);
        /* The last line of a run of words may be a short one. */
        form->unsure = survey->kana_runs >= MAX(survey->lines - 1, 2) && survey->separated == 0 &&
                       form->layout != TOKERU_SHIRITORI_LAYOUT_PAIRS;
        form->layout = form->unsure ? TOKERU_SHIRITORI_LAYOUT_SEPARATED : form->layout;
    }
}

static void guess_form(TokeruShiritoriLayout named, const char *text,
                       const TokeruShiritoriRules *rules, TokeruShiritoriForm *form)
{
    bool called_table = named == TOKERU_SHIRITORI_LAYOUT_TABLE;
    form->layout = named == TOKERU_SHIRITORI_LAYOUT_JSON || named == TOKERU_SHIRITORI_LAYOUT_YAML
                       ? named
                       : layout_by_brackets(text);
    if (form->layout)
        return;
    Survey survey = survey_lines(text, false, rules);
    if (!called_table && survey.starts_as_yaml && survey.lines > 1 &&
        survey.yaml * 2 > survey.lines && (survey.markdown == 0 || !form->has_markers)) {
        form->layout = TOKERU_SHIRITORI_LAYOUT_YAML;
    } else if (form->has_markers) {
        survey = survey_lines(text, true, rules);
        /* Each item is one name, whatever commas it has. */
        form->layout =
            has_pairs(&survey) ? TOKERU_SHIRITORI_LAYOUT_PAIRS : TOKERU_SHIRITORI_LAYOUT_LINES;
    } else {
        guess_rows(text, called_table, &survey, form);
    }
}

/* Markup is never played as words. */
static bool check_format(const char *text, GError **error)
{
    static const char *const refusals[][2] = {
        {"<!DOCTYPE plist|<plist",
         N_("this is a property list (plist): save its words as CSV or JSON")},
        {"\\A\\s*(<\\?xml|<(\\w+)[^<>]*>\\s*<\\w+[^<>]*>(?s:.*)</)",
         N_("this is XML: save its words as CSV or JSON")},
        {"\\A(;.*\n|\n)*(\\S+ /.+/\n){2}", N_("this is an SKK dictionary: save its words as CSV")},
        {"^\\{\\|.*\n[|!]",
         N_("this is the source of a wiki’s table: copy the table from the page")},
    };
    g_autofree char *start = g_strndup(text, 4 * SAMPLE_LINE_BYTES);
    for (gsize i = 0; strpbrk(start, "</|") && i < G_N_ELEMENTS(refusals); i++)
        if (g_regex_match_simple(refusals[i][0], start, G_REGEX_RAW | G_REGEX_MULTILINE, 0))
            return tokeru_fail(error, TOKERU_ERROR_INVALID, "%s", _(refusals[i][1]));
    return true;
}

bool tokeru_shiritori_find_form(const char *file_name, const TokeruText *text,
                                const TokeruShiritoriChoices *choices, TokeruShiritoriForm *form,
                                GError **error)
{
    const char *first_tab = strchr(text->text, '\t');
    bool is_ime =
        text->text[0] == '!' && first_tab && first_tab > text->text + strcspn(text->text, "\n");
    *form = (TokeruShiritoriForm){choices->layout, .is_ime = is_ime};
    form->delimiter = text->is_table || is_ime ? '\t' : tokeru_delimited_detect(text->text);
    form->has_markers = !form->delimiter && choices->layout != TOKERU_SHIRITORI_LAYOUT_LINES &&
                        lines_have_markers(text->text);
    if (form->layout)
        return true;
    if (text->is_table || is_ime) {
        form->layout = is_run_of_names(text->text, '\t', true) && !text->has_header
                           ? TOKERU_SHIRITORI_LAYOUT_SEPARATED
                           : TOKERU_SHIRITORI_LAYOUT_TABLE;
        return true;
    }
    guess_form(layout_by_ending(file_name), text->text, &choices->rules, form);
    return form->layout == TOKERU_SHIRITORI_LAYOUT_JSON ||
           form->layout == TOKERU_SHIRITORI_LAYOUT_YAML || check_format(text->text, error);
}

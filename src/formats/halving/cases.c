#include "formats/halving/cases.h"

#include "formats/error.h"
#include "formats/halving/groups.h"
#include "formats/halving/records.h"
#include "formats/number.h"
#include "formats/text/delimited.h"
#include "formats/text/labels.h"
#include "formats/text/titles.h"

#include <glib/gi18n-lib.h>

/* A quiz file has a line with the count of cases, and one with the count of each case. */
#define MOST_COUNTS (TOKERU_HALVING_MOST_CASES + 1)

/* A stretch of the numbers: a line that holds some, or a case. */
typedef struct {
    guint start, count;
    guint line;
} Stretch;

struct TokeruHalvingCases {
    GArray *numbers;
    GArray *stretches;
    char *warning;
};

static const Stretch *stretch_at(const GArray *stretches, guint index)
{
    return &g_array_index(stretches, Stretch, index);
}

static bool check_size(guint cases, guint numbers, guint allowance, gsize line, GError **error)
{
    if (cases > TOKERU_HALVING_MOST_CASES + allowance)
        return tokeru_fail_past_limit(error, line, _("a file may hold up to %s cases"),
                                      TOKERU_HALVING_MOST_CASES);
    return numbers <= TOKERU_HALVING_MOST_IN_A_FILE + allowance ||
           tokeru_fail_past_limit(error, line, _("a file may hold up to %s numbers"),
                                  TOKERU_HALVING_MOST_IN_A_FILE);
}

/* Takes `sentence`, which may be NULL. */
static void warn(TokeruHalvingCases *cases, char *sentence)
{
    g_autofree char *old = cases->warning;
    cases->warning = old ? g_strjoin(" ", old, sentence, NULL) : g_strdup(sentence);
    g_free(sentence);
}

static bool add_stretch(TokeruHalvingCases *lines, const TokeruLine *line, bool one_case,
                        TokeruCommas commas, GError **error)
{
    guint start = lines->numbers->len;
    if (!tokeru_halving_read_line(line, commas, lines->numbers, one_case ? 0 : start, error))
        return tokeru_blame_line(line->number, error);
    Stretch stretch = {start, lines->numbers->len - start, line->number};
    if (stretch.count > 0 || strncmp(line->start + strspn(line->start, " "), "[]", 2) == 0)
        g_array_append_val(lines->stretches, stretch);
    return check_size(one_case ? 0 : lines->stretches->len, lines->numbers->len, MOST_COUNTS,
                      line->number, error);
}

/* The start of the second list of [10, 21], [5]; or NULL. */
static char *find_next_list(const TokeruLine *line)
{
    char *end = memchr(line->start, ']', line->length);
    char *next = end ? end + strspn(end, "], ;") : NULL;
    return next && *next == '[' ? next : NULL;
}

static bool add_line(TokeruHalvingCases *lines, TokeruLine line, TokeruLayout layout,
                     TokeruCommas commas, GError **error)
{
    bool one_case = layout == TOKERU_LAYOUT_ONE_CASE;
    if (layout == TOKERU_LAYOUT_DETECT && tokeru_halving_has_groups(&line))
        return tokeru_fail_at_line(
            error, TOKERU_ERROR_AMBIGUOUS, line.number,
            _("this could be one case or several: give each a line, or set the file’s layout with --input"));
    for (char *next; (next = find_next_list(&line)); line.start = next) {
        TokeruLine list = {line.start, next - line.start, line.number};
        line.length -= list.length;
        /* The reader of numbers runs to a line's end. */
        *next = '\n';
        bool added = add_stretch(lines, &list, one_case, commas, error);
        *next = '[';
        if (!added)
            return false;
    }
    return add_stretch(lines, &line, one_case, commas, error);
}

/* Python's (10, 21) and C's {10, 21}. Without a comma, (10) may be an accountant's -10. */
static void square_brackets(const TokeruLine *line)
{
    char *first = (char *)line->start + strspn(line->start, " ");
    char *last = *first == '(' || *first == '{' ? first + strcspn(first, ")}\n") : first;
    if ((*last == ')' || *last == '}') && memchr(first, ',', last - first)) {
        *first = '[';
        *last = ']';
    }
}

static bool read_lines(TokeruHalvingCases *lines, char *text, TokeruLayout layout,
                       TokeruCommas commas, GError **error)
{
    TokeruTitles titles = {0};
    for (TokeruLine line = tokeru_lines(text); tokeru_line_next(&line);) {
        if (line.number == 1 && tokeru_delimited_declared(text))
            continue;
        square_brackets(&line);
        if (lines->numbers->len == 0 && tokeru_titles_admit(&titles, &line) &&
            tokeru_halving_is_title(&line))
            tokeru_titles_add(&titles, &line);
        else if (!add_line(lines, line, layout, commas, error))
            return false;
    }
    /* Words with no numbers below them are no title, and reading them gives the error. */
    if (lines->numbers->len == 0 && titles.count > 0)
        return add_line(lines, titles.first, layout, commas, error);
    warn(lines, tokeru_titles_describe(&titles));
    return true;
}

/* With `doubtful`, the user is told where several lists have become one. */
static void join_lines(TokeruHalvingCases *lines, bool doubtful)
{
    guint lists = 0;
    for (guint i = 0; i < lines->stretches->len; i++)
        lists += stretch_at(lines->stretches, i)->count > 1;
    if (doubtful && lists > 1)
        warn(lines,
             g_strdup(_("Several lists are read as one case. In a file, each line is a case.")));
    g_array_set_size(lines->stretches, 0);
    g_array_append_vals(lines->stretches, &(Stretch){.count = lines->numbers->len}, 1);
}

static bool read_count(const TokeruHalvingCases *lines, guint index, uint64_t *count,
                       GError **error)
{
    const Stretch *line = stretch_at(lines->stretches, index);
    *count = line->count > 0 ? g_array_index(lines->numbers, uint64_t, line->start) : 0;
    return line->count == 1 ||
           tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, line->line,
                               _("a quiz file has one count here, not %u numbers"), line->count);
}

static bool refuse_count(const Stretch *line, uint64_t stated, guint found, bool of_cases,
                         GError **error)
{
    g_autofree char *count = tokeru_format_count(stated);
    return tokeru_fail_at_line(error, TOKERU_ERROR_INVALID, line->line,
                               of_cases ? _("the count of cases is “%s”, but the file has %u")
                                        : _("the count of numbers is “%s”, but the case has %u"),
                               count, found);
}

static bool find_quiz_cases(const TokeruHalvingCases *lines, GArray *cases, GError **error)
{
    uint64_t case_count = 0, count = 0;
    if (!read_count(lines, 0, &case_count, error))
        return false;
    for (guint i = 1; i < lines->stretches->len; i++) {
        const Stretch *count_line = stretch_at(lines->stretches, i);
        if (!read_count(lines, i, &count, error))
            return false;
        /* An empty case has a blank line, and those are not among the stretches. */
        Stretch found = {0};
        if (count > 0 && i + 1 < lines->stretches->len)
            found = *stretch_at(lines->stretches, ++i);
        if (found.count != count)
            return refuse_count(count_line, count, found.count, false, error);
        g_array_append_val(cases, found);
    }
    return cases->len == case_count ||
           refuse_count(stretch_at(lines->stretches, 0), case_count, cases->len, true, error);
}

/* Lines of one number stand where the counts would, and either the first count is right or some
 * line has several numbers, which a plain column of numbers has not. */
static bool looks_like_quiz(const TokeruHalvingCases *lines)
{
    uint64_t count = 0;
    if (lines->stretches->len < 3 || !read_count(lines, 0, &count, NULL) ||
        !read_count(lines, 1, &count, NULL))
        return false;
    if (count == stretch_at(lines->stretches, 2)->count)
        return true;
    bool several = false;
    for (guint i = 2; i < lines->stretches->len && !several; i++) {
        several = stretch_at(lines->stretches, i)->count > 1;
        if (several && i % 2 == 1)
            return false;
    }
    return several;
}

static bool apply_layout(TokeruHalvingCases *lines, TokeruLayout layout, GError **error)
{
    if (lines->stretches->len == 0)
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("there are no numbers"));
    g_autoptr(GArray) cases = g_array_new(FALSE, FALSE, sizeof(Stretch));
    g_autoptr(GError) cause = NULL;
    if (layout != TOKERU_LAYOUT_PLAIN && find_quiz_cases(lines, cases, &cause)) {
        g_array_unref(lines->stretches);
        lines->stretches = g_steal_pointer(&cases);
    } else if (layout == TOKERU_LAYOUT_QUIZ || (cause && looks_like_quiz(lines))) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    guint numbers = 0;
    for (guint i = 0; i < lines->stretches->len; i++)
        numbers += stretch_at(lines->stretches, i)->count;
    return check_size(lines->stretches->len, numbers, 0, 0, error);
}

static TokeruHalvingCases *cases_new(void)
{
    TokeruHalvingCases *cases = g_atomic_rc_box_new0(TokeruHalvingCases);
    cases->numbers = g_array_sized_new(FALSE, FALSE, sizeof(uint64_t), 1);
    cases->stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
    return cases;
}

/* A list in brackets is one case, however its lines are broken. */
static bool is_one_list(const char *text)
{
    const char *start = text + strspn(text, " \t\n");
    const char *end = *start == '[' ? strpbrk(start + 1, "[]") : NULL;
    return end && *end == ']' && end[1 + strspn(end + 1, " \t\n;")] == '\0';
}

/* A column such as 1, 1, 5 is also a quiz of one case, so it takes two cases to count as one. */
static bool is_quiz_of_several(const TokeruHalvingCases *lines)
{
    g_autoptr(GArray) cases = g_array_new(FALSE, FALSE, sizeof(Stretch));
    return lines->stretches->len > 0 && find_quiz_cases(lines, cases, NULL) && cases->len > 1;
}

static bool lay_out_pasted(TokeruHalvingCases *lines, GError **error)
{
    if (is_quiz_of_several(lines))
        return apply_layout(lines, TOKERU_LAYOUT_QUIZ, error);
    join_lines(lines, true);
    return lines->numbers->len <= TOKERU_HALVING_MOST_NUMBERS ||
           tokeru_fail_past_limit(error, 0, _("a case can have at most %s numbers"),
                                  TOKERU_HALVING_MOST_NUMBERS);
}

TokeruHalvingCases *tokeru_halving_cases_read_text(TokeruText *text, TokeruLayout layout,
                                                   TokeruCommas commas, GError **error)
{
    if (!tokeru_halving_unwrap_objects(text, error) ||
        !tokeru_halving_settle_groups(text->text, commas, error))
        return NULL;
    text->length = tokeru_text_fold_width(text->text);
    g_autoptr(TokeruHalvingCases) cases = cases_new();
    bool is_open = layout == TOKERU_LAYOUT_DETECT || layout == TOKERU_LAYOUT_PASTED;
    if (is_open && text->is_nested) {
        layout = TOKERU_LAYOUT_PLAIN;
    } else if (is_open && is_one_list(text->text)) {
        layout = TOKERU_LAYOUT_ONE_CASE;
    } else if (is_open || layout == TOKERU_LAYOUT_PLAIN) {
        warn(cases, tokeru_halving_blank_other_columns(text->text));
        warn(cases, tokeru_labels_blank(text->text, false));
    }
    if (!read_lines(cases, text->text, layout, commas, error))
        return NULL;
    if (layout == TOKERU_LAYOUT_ONE_CASE)
        join_lines(cases, strpbrk(text->text, "[]") && !is_one_list(text->text));
    else if (!(layout == TOKERU_LAYOUT_PASTED ? lay_out_pasted(cases, error)
                                              : apply_layout(cases, layout, error)))
        return NULL;
    return g_steal_pointer(&cases);
}

TokeruHalvingCases *tokeru_halving_cases_read(const char *text, TokeruLayout layout,
                                              TokeruCommas commas, GError **error)
{
    g_autoptr(TokeruText) copy = tokeru_text_new(g_string_new(text), NULL);
    return tokeru_halving_cases_read_text(copy, layout, commas, error);
}

TokeruHalvingCases *tokeru_halving_cases_replace(const TokeruHalvingCases *cases, guint index,
                                                 TokeruHalvingNumbers numbers, GError **error)
{
    g_autoptr(TokeruHalvingCases) next = cases_new();
    for (guint i = 0; i < cases->stretches->len; i++) {
        TokeruHalvingNumbers kept = i == index ? numbers : tokeru_halving_cases_get(cases, i);
        g_array_append_vals(next->stretches, &(Stretch){next->numbers->len, kept.count}, 1);
        g_array_append_vals(next->numbers, kept.values, kept.count);
    }
    return check_size(next->stretches->len, next->numbers->len, 0, 0, error)
               ? g_steal_pointer(&next)
               : NULL;
}

TokeruHalvingCases *tokeru_halving_cases_ref(TokeruHalvingCases *cases)
{
    return g_atomic_rc_box_acquire(cases);
}

static void clear_cases(void *box)
{
    TokeruHalvingCases *cases = box;
    g_array_unref(cases->numbers);
    g_array_unref(cases->stretches);
    g_free(cases->warning);
}

void tokeru_halving_cases_unref(TokeruHalvingCases *cases)
{
    g_atomic_rc_box_release_full(cases, clear_cases);
}

guint tokeru_halving_cases_count(const TokeruHalvingCases *cases)
{
    return cases->stretches->len;
}

gsize tokeru_halving_cases_measure(const TokeruHalvingCases *cases)
{
    return cases->numbers->len * sizeof(uint64_t) + cases->stretches->len * sizeof(Stretch);
}

const char *tokeru_halving_cases_get_warning(const TokeruHalvingCases *cases)
{
    return cases->warning;
}

TokeruHalvingNumbers tokeru_halving_cases_get(const TokeruHalvingCases *cases, guint index)
{
    Stretch stretch =
        index < cases->stretches->len ? *stretch_at(cases->stretches, index) : (Stretch){0};
    return (TokeruHalvingNumbers){&g_array_index(cases->numbers, uint64_t, stretch.start),
                                  stretch.count};
}

void tokeru_halving_append_numbers(GString *text, TokeruHalvingNumbers numbers)
{
    for (gsize i = 0; i < numbers.count; i++) {
        if (i > 0)
            g_string_append_c(text, ' ');
        tokeru_append_unsigned(text, numbers.values[i]);
    }
}

void tokeru_halving_cases_write(const void *cases, TokeruWriter *writer)
{
    guint count = tokeru_halving_cases_count(cases);
    g_string_append_printf(writer->text, "%u\n", count);
    for (guint i = 0; i < count && tokeru_writer_continue(writer); i++) {
        TokeruHalvingNumbers numbers = tokeru_halving_cases_get(cases, i);
        g_string_append_printf(writer->text, "%zu\n", numbers.count);
        tokeru_halving_append_numbers(writer->text, numbers);
        g_string_append_c(writer->text, '\n');
    }
}

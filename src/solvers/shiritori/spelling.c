#include "solvers/shiritori/spelling.h"

#include <utf8proc.h>

#define HIRAGANA_TO_KATAKANA (U'ァ' - U'ぁ')
#define NFKC (UTF8PROC_STABLE | UTF8PROC_COMPAT | UTF8PROC_COMPOSE)
#define LONGEST_CASE_FOLDING 4
#define MOST_MARKS_IN_A_ROW 30
#define GRAPHEME_JOINER 0x034F

static void reserve(TokeruSpelling *spelling, size_t length)
{
    if (length < spelling->capacity)
        return;
    spelling->capacity = 2 * length + 1;
    spelling->points = g_renew(int32_t, spelling->points, spelling->capacity);
}

/* Kana, kanji and Hangul syllables: they have no case, and NFKC leaves any run of them alone. */
static bool is_plain(uint32_t point)
{
    return (point >= U'ァ' && point <= U'ヾ') || (point >= U'ぁ' && point <= U'ゖ') ||
           (point >= U'一' && point <= 0x9FFF) || (point >= U'가' && point <= U'힣') ||
           point == U'々';
}

/* Nearly all real words are plain or ASCII, and decoding them is many times faster than NFKC. */
static bool decode_plain(TokeruSpelling *spelling, const uint8_t *bytes)
{
    int32_t *next = spelling->points;
    while (*bytes) {
        if (*bytes < 0x80) {
            *next++ = *bytes++;
            continue;
        }
        if ((bytes[0] & 0xF0) != 0xE0 || (bytes[1] & 0xC0) != 0x80 || (bytes[2] & 0xC0) != 0x80)
            return false;
        *next = (bytes[0] & 0x0F) << 12 | (bytes[1] & 0x3F) << 6 | (bytes[2] & 0x3F);
        if (!is_plain(*next++))
            return false;
        bytes += 3;
    }
    spelling->length = next - spelling->points;
    return true;
}

/* Normalising sorts each run of marks, in time that grows with the square of its length. As in
 * Unicode's stream-safe format, an unseen joiner breaks up a run that no language has. */
static char *break_runs_of_marks(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *broken = g_string_sized_new(strlen(valid));
    int marks = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar point = g_utf8_get_char(at);
        marks = g_unichar_ismark(point) || point == U'ﾞ' || point == U'ﾟ' ? marks + 1 : 0;
        if (marks > MOST_MARKS_IN_A_ROW) {
            g_string_append_unichar(broken, GRAPHEME_JOINER);
            marks = 1;
        }
        g_string_append_unichar(broken, point);
    }
    return g_string_free(broken, FALSE);
}

static void decode_nfkc(TokeruSpelling *spelling, const char *text)
{
    g_autofree char *valid = break_runs_of_marks(text);
    utf8proc_ssize_t length = 0;
    do {
        reserve(spelling, length);
        length = utf8proc_decompose((const uint8_t *)valid, 0, spelling->points,
                                    (utf8proc_ssize_t)spelling->capacity, NFKC | UTF8PROC_NULLTERM);
    } while (length > (utf8proc_ssize_t)spelling->capacity);
    spelling->length = length > 0 ? utf8proc_normalize_utf32(spelling->points, length, NFKC) : 0;
}

void tokeru_spelling_set(TokeruSpelling *spelling, const char *text)
{
    reserve(spelling, strlen(text));
    if (!decode_plain(spelling, (const uint8_t *)text))
        decode_nfkc(spelling, text);
    for (size_t i = 0; i < spelling->length; i++) {
        uint32_t point = spelling->points[i];
        if ((point >= U'ぁ' && point <= U'ゖ') || point == U'ゝ' || point == U'ゞ')
            spelling->points[i] += HIRAGANA_TO_KATAKANA;
    }
    tokeru_spelling_trim(spelling);
}

void tokeru_spelling_clear(TokeruSpelling *spelling)
{
    g_free(spelling->points);
    *spelling = (TokeruSpelling){0};
}

void tokeru_spelling_append(TokeruSpelling *spelling, const int32_t *points, size_t length)
{
    reserve(spelling, spelling->length + length);
    if (length > 0)
        memcpy(spelling->points + spelling->length, points, length * sizeof *points);
    spelling->length += length;
}

static bool is_space(int32_t point)
{
    return !is_plain(point) && g_unichar_isspace(point);
}

void tokeru_spelling_trim(TokeruSpelling *spelling)
{
    while (spelling->length > 0 && is_space(spelling->points[spelling->length - 1]))
        spelling->length--;
    size_t start = 0;
    while (start < spelling->length && is_space(spelling->points[start]))
        start++;
    spelling->length -= start;
    if (start > 0)
        memmove(spelling->points, spelling->points + start, spelling->length * sizeof(int32_t));
}

static size_t fold_point(int32_t point, int32_t folded[LONGEST_CASE_FOLDING])
{
    folded[0] = point;
    if (is_plain(point))
        return 1;
    utf8proc_ssize_t length =
        utf8proc_decompose_char(point, folded, LONGEST_CASE_FOLDING, UTF8PROC_CASEFOLD, NULL);
    return CLAMP(length, 1, LONGEST_CASE_FOLDING);
}

int32_t tokeru_spelling_folded_point(int32_t point)
{
    int32_t folded[LONGEST_CASE_FOLDING];
    fold_point(point, folded);
    return folded[0];
}

/* A folding can be longer than its source, as ß becomes ss, so it is built after the text. */
void tokeru_spelling_fold_case(TokeruSpelling *spelling)
{
    size_t end = spelling->length, start = 0;
    while (start < end && is_plain(spelling->points[start]))
        start++;
    if (start == end)
        return;
    for (size_t i = start; i < end; i++) {
        int32_t folded[LONGEST_CASE_FOLDING];
        tokeru_spelling_append(spelling, folded, fold_point(spelling->points[i], folded));
    }
    size_t added = spelling->length - end;
    memmove(spelling->points + start, spelling->points + end, added * sizeof(int32_t));
    spelling->length = start + added;
}

bool tokeru_spelling_has_at(const TokeruSpelling *spelling, const TokeruSpelling *part,
                            size_t offset)
{
    if (offset > spelling->length || part->length > spelling->length - offset)
        return false;
    for (size_t i = 0; i < part->length; i++)
        if (spelling->points[offset + i] != part->points[i])
            return false;
    return true;
}

bool tokeru_spelling_equal(const TokeruSpelling *a, const TokeruSpelling *b)
{
    return a->length == b->length && tokeru_spelling_has_at(a, b, 0);
}

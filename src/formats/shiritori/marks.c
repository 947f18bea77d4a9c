#include "formats/shiritori/marks.h"

#include "formats/shiritori/clues.h"
#include "formats/text/text.h"
#include "solvers/shiritori/kana.h"

#define LONGEST_MARKED_BYTES 4096

#define NUMBER "\\d{1,7}"
#define BULLET "[-*+]\\s+(?:\\[[ xX]]\\s)?|[・･•●○◎■□◆◇▪▫‣◦–—★☆▶►]"
#define ORDINAL                                                                                    \
    "[①-⑳㉑-㉟㊱-㊿❶-❿]|[(（]" NUMBER "[)）]|(?:[Nn][Oo]\\.?\\s*|[#＃№])" NUMBER                   \
    "(?!\\d)[.:：]?|" NUMBER "(?:[.．:：](?!\\d)|[)）、]|(?:位|番|\\s[-–])\\s)"
#define NOTE_WORD "(?:注釈?|脚注|※|[*＊]|note|nb?|fn|lower-alpha)"

enum {
    MARKER,
    FOOTNOTE,
    INLINE_READING,
    PATTERN_COUNT
};

static const char *const patterns[PATTERN_COUNT] = {
    [MARKER] = "^(?:" BULLET "|" ORDINAL "|(" NUMBER ")\\s)\\s*+(?=.)",
    [FOOTNOTE] = "(?i)\\s*+(?:[[［](?:\\d{1,3}|[a-z]{1,2}|" NOTE_WORD
                 "\\s*\\d*|citation needed|要出典)[]］]|[(（](?:注|※|[*＊])\\s*\\d*[)）]|"
                 "(?:※\\d*|[†‡]|(?<!\\d)[*＊]\\d*|[*＊])++(?=\\s*(?:$|[(（])))",
    [INLINE_READING] = "｜?([\\x{3400}-\\x{9FFF}々][\\x{3400}-\\x{9FFF}々ヶ]*+)"
                       "[(（《]([ぁ-ゖァ-ヺー]++)[)）》]",
};

static const GRegex *pattern(int index)
{
    static GRegex *compiled[PATTERN_COUNT];
    if (g_once_init_enter(&compiled[index]))
        g_once_init_leave(&compiled[index],
                          g_regex_new(patterns[index], G_REGEX_OPTIMIZE, 0, NULL));
    return compiled[index];
}

/* `bare_number` is that of a marker with nothing but a space after it, and else -1. */
static gsize match_marker(TokeruSpan text, double *bare_number)
{
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    *bare_number = -1;
    if (text.length > LONGEST_MARKED_BYTES ||
        !g_regex_match_full(pattern(MARKER), text.text, (gssize)text.length, 0, 0, &match, NULL))
        return 0;
    g_autofree char *digits = g_match_info_fetch(match, 1);
    if (digits && *digits) {
        tokeru_text_fold_width(digits);
        *bare_number = g_ascii_strtod(digits, NULL);
    }
    g_match_info_fetch_pos(match, 0, NULL, &end);
    return end;
}

gsize tokeru_shiritori_marker_size(TokeruSpan text)
{
    double number = 0;
    return match_marker(text, &number);
}

/* Bare numbers must rise, as those of 21 Jump Street and 12 Angry Men do not. */
void tokeru_shiritori_markers_count(TokeruShiritoriMarkers *tally, TokeruSpan text)
{
    double number = 0;
    tally->names++;
    if (match_marker(text, &number) == 0)
        return;
    tally->marked += number < 0 || tally->marked == 0 || number > tally->last_number;
    tally->last_number = number;
}

bool tokeru_shiritori_markers_are_usual(const TokeruShiritoriMarkers *tally)
{
    return tally->marked > 1 && tally->marked * 3 >= tally->names * 2;
}

static bool may_have_bracket(TokeruSpan text)
{
    /* EF begins the full-width forms, and E3 80 the Japanese brackets. */
    static const bool begins_bracket[256] = {
        ['('] = true, ['['] = true, ['<'] = true, ['{'] = true, [0xEF] = true};
    const guint8 *bytes = (const guint8 *)text.text;
    for (gsize i = 0; i < text.length; i++)
        if (begins_bracket[bytes[i]] || (bytes[i] == 0xE3 && bytes[i + 1] == 0x80))
            return text.length <= LONGEST_MARKED_BYTES;
    return false;
}

static bool has_letter(const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_isalnum(g_utf8_get_char(text)))
            return true;
    return false;
}

bool tokeru_shiritori_may_have_footnotes(const char *text)
{
    static const char *const signs[] = {"[", "*", "［", "＊", "※", "†", "‡", "(注", "（注"};
    /* Their first bytes are rare in Japanese, and the search for bytes is quick. */
    for (const char *at = text; (at = strpbrk(at, "[*(\xE2\xEF")); at++)
        for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
            if (strncmp(at, signs[i], strlen(signs[i])) == 0)
                return true;
    return false;
}

void tokeru_shiritori_drop_footnotes(GString *text)
{
    bool has_sign = tokeru_shiritori_may_have_footnotes(text->str);
    /* A mark at the end may stand before another, and shows as last only when that has gone. */
    for (int round = 0; has_sign && round < 2; round++) {
        g_autofree char *rest =
            g_regex_replace_literal(pattern(FOOTNOTE), text->str, -1, 0, "", 0, NULL);
        if (rest && has_letter(rest))
            g_string_assign(text, rest);
    }
}

static void assign_trimmed(GString *string, const char *start, const char *end)
{
    gsize length = end - start;
    tokeru_text_trim(&start, &length);
    g_string_append_len(g_string_truncate(string, 0), start, (gssize)length);
}

static TokeruSpan span_of(const GString *string)
{
    return (TokeruSpan){string->str, string->len};
}

static bool split_last_bracket(TokeruSpan text, GString *name, GString *reading)
{
    static const char openings[] = "(（<＜【《〈[［〔{｛";
    const char *last = g_utf8_prev_char(text.text + text.length);
    gunichar opening = 0;
    if (!g_unichar_get_mirror_char(g_utf8_get_char(last), &opening) ||
        !g_utf8_strchr(openings, -1, opening))
        return false;
    /* People mix the two widths of round brackets. */
    bool is_round = opening == '(' || opening == U'（';
    const char *cut = NULL;
    for (const char *at = g_utf8_next_char(text.text); at < last; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == opening || (is_round && (character == '(' || character == U'（')))
            cut = at;
    }
    if (!cut)
        return false;
    assign_trimmed(name, text.text, cut);
    assign_trimmed(reading, g_utf8_next_char(cut), last);
    return tokeru_shiritori_content_of(span_of(reading)) == TOKERU_SHIRITORI_CONTENT_KANA;
}

/* Succeeds where every kanji has its reading after it. */
static bool split_inline(TokeruSpan text, GString *name, GString *reading)
{
    if (!tokeru_has_kanji(text.text, text.length))
        return false;
    const GRegex *regex = pattern(INLINE_READING);
    g_autofree char *read =
        g_regex_replace(regex, text.text, (gssize)text.length, 0, "\\2", 0, NULL);
    if (!read || tokeru_has_kanji(read, strlen(read)))
        return false;
    g_autofree char *written =
        g_regex_replace(regex, text.text, (gssize)text.length, 0, "\\1", 0, NULL);
    g_string_assign(name, written);
    g_string_assign(reading, read);
    return true;
}

TokeruShiritoriBracket tokeru_shiritori_split_bracket(TokeruSpan text,
                                                      const TokeruShiritoriRules *rules,
                                                      GString *name, GString *reading)
{
    if (!may_have_bracket(text))
        return TOKERU_SHIRITORI_BRACKET_NONE;
    bool ends_so = split_last_bracket(text, name, reading);
    bool spells = ends_so && tokeru_shiritori_could_be_reading(span_of(name), span_of(reading));
    if (ends_so && tokeru_shiritori_content_of(span_of(name)) == TOKERU_SHIRITORI_CONTENT_KANA) {
        if (rules->ignore_brackets)
            return TOKERU_SHIRITORI_BRACKET_NONE;
        /* キュアブラック（ブラック） says which part of the name is played. */
        return spells || strstr(name->str, reading->str) ? TOKERU_SHIRITORI_BRACKET_READING
                                                         : TOKERU_SHIRITORI_BRACKET_ASIDE;
    }
    return spells || split_inline(text, name, reading) || ends_so ? TOKERU_SHIRITORI_BRACKET_READING
                                                                  : TOKERU_SHIRITORI_BRACKET_NONE;
}

void tokeru_shiritori_brackets_count(TokeruShiritoriBrackets *tally, TokeruSpan text,
                                     const TokeruShiritoriRules *rules)
{
    g_autoptr(GString) whole = g_string_new_len(text.text, (gssize)text.length);
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GString) reading = g_string_new(NULL);
    tokeru_shiritori_drop_footnotes(whole);
    bool read = tokeru_shiritori_split_bracket(span_of(whole), rules, name, reading) ==
                TOKERU_SHIRITORI_BRACKET_READING;
    bool kanji = tokeru_has_kanji(whole->str, whole->len);
    tally->names++;
    tally->read += read;
    tally->kanji_names += kanji;
    tally->kanji_read += kanji && read;
}

/* People often give a reading only where a name needs one. */
bool tokeru_shiritori_brackets_are_readings(const TokeruShiritoriBrackets *tally)
{
    return (tally->read > 0 && tally->read * 10 >= tally->names * 9) ||
           tally->kanji_read * 2 > tally->kanji_names;
}

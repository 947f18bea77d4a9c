#include "formats/text/text.h"

#include "formats/error.h"
#include "formats/text/encoding.h"

#include <glib/gi18n-lib.h>

#define BOM "\xEF\xBB\xBF"
#define NEXT_LINE "\xC2\x85"
#define FENCE "```"
#define END_OF_FILE_MARK '\x1A' /* DOS programs end a file with it */
#define CHARACTERS_PER_STRAY_CONTROL 50
#define FULL_WIDTH_FIRST 0xFF01
#define FULL_WIDTH_LAST 0xFF5E
#define MINUS_SIGN 0x2212

const char *const *tokeru_text_encodings(void)
{
    static const char *const encodings[] = {
        "UTF-8",        "CP932",        "EUC-JP",       "UTF-16LE",     "UTF-16BE",
        "Windows-1252", "CP949",        "ISO-2022-JP",  "GB18030",      "Big5",
        "Windows-1250", "Windows-1251", "KOI8-R",       "Windows-1253", "Windows-1254",
        "Windows-1255", "Windows-1256", "Windows-1257", "Windows-1258", "CP874",
        "Macintosh",    NULL,
    };
    return encodings;
}

bool tokeru_text_check_size(guint64 size, gsize limit, GError **error)
{
    return size <= limit ||
           tokeru_fail(error, TOKERU_ERROR_LIMIT, _("the file is larger than the limit of %zu MB"),
                       limit / TOKERU_MEGABYTE);
}

bool tokeru_text_check_running(TokeruProgress *progress, GError **error)
{
    return !tokeru_progress_should_stop(progress) ||
           tokeru_fail(error, TOKERU_ERROR_STOPPED, _("the reading was stopped"));
}

static bool starts_with(const char *bytes, gsize size, const char *signature)
{
    return size >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}

static bool fail_as_binary(GError **error)
{
    return tokeru_fail(error, TOKERU_ERROR_INVALID, _("this is a binary file, not text"));
}

static bool fail_as_empty(GError **error)
{
    return tokeru_fail(error, TOKERU_ERROR_INVALID, _("the file is empty"));
}

/* Names the formats that people try, and says what to do instead. */
static bool check_signature(const char *bytes, gsize size, GError **error)
{
    static const char *const refusals[][2] = {
        {"\xD0\xCF\x11\xE0",
         N_("this is an old Office file, such as .xls: save it as .xlsx or CSV")},
        {"\x1F\x8B", N_("this is a compressed file: unpack it")},
        {"\xFFRenLib", N_("this is a RenLib library (.lib): export its games as SGF")},
        {"bplist", N_("this is a property list (plist): save its words as CSV or JSON")},
        {"%PDF-", N_("this is a PDF file: copy its text, and paste that")},
        {"{\\rtf", N_("this is rich text (RTF): save it as plain text")},
    };
    /* Excel wraps a workbook that has a password in its old format, as a part with this name. */
    static const char encrypted[] = "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k";
    if (starts_with(bytes, size, refusals[0][0]) &&
        memmem(bytes, size, encrypted, sizeof encrypted))
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("the workbook is encrypted: save a copy without a password"));
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++)
        if (starts_with(bytes, size, refusals[i][0]))
            return tokeru_fail(error, TOKERU_ERROR_INVALID, "%s", _(refusals[i][1]));
    return true;
}

static bool is_control(guint8 byte)
{
    return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r' && byte != '\f';
}

static bool has_many_controls(const char *bytes, gsize size)
{
    gsize controls = 0;
    for (gsize i = 0; i < size; i++)
        controls += is_control(bytes[i]);
    return controls > 1 + size / CHARACTERS_PER_STRAY_CONTROL;
}

static bool is_at(const char *at, const char *word)
{
    for (; *word; at++, word++)
        if (*at != *word)
            return false;
    return true;
}

/* The size of the line ending at `at`, or 0. A file that was converted twice has CR CR LF. */
static gsize line_ending_size(const char *at)
{
    if (*at == '\r')
        return is_at(at, "\r\r\n") ? 3 : 1 + (at[1] == '\n');
    if (is_at(at, "\u2028") || is_at(at, "\u2029"))
        return strlen("\u2028");
    return is_at(at, NEXT_LINE) ? strlen(NEXT_LINE) : *at == '\n';
}

/* Files that were joined have a BOM at the start of each part, so all of them go. */
static void normalise(GString *text)
{
    /* What a BOM, or a line ending other than \n, can start with. */
    static const char leads[] = "\r\xC2\xE2\xEF";
    char *to = text->str;
    for (const char *from = text->str; *from;) {
        gsize ending = line_ending_size(from);
        if (ending) {
            *to++ = '\n';
            from += ending;
        } else if (is_at(from, BOM)) {
            from += strlen(BOM);
        } else {
            gsize run = 1 + strcspn(from + 1, leads);
            if (to != from)
                memmove(to, from, run);
            to += run;
            from += run;
        }
    }
    if (to > text->str && to[-1] == END_OF_FILE_MARK)
        to--;
    g_string_truncate(text, to - text->str);
}

static bool check_lines(const GString *text, GError **error)
{
    return text->len <= TOKERU_TEXT_LINE_LIMIT ||
           tokeru_text_line_at(text->str, text->len - 1) <= TOKERU_TEXT_LINE_LIMIT ||
           tokeru_fail_past_limit(error, 0, _("the file has more lines than the limit of %s"),
                                  TOKERU_TEXT_LINE_LIMIT);
}

/* An earlier program's misreading leaves replacement characters, or the kanji and accents that
 * UTF-8 kana turn into under CP932 and Windows-1252. */
static bool looks_garbled(const char *text, gsize length)
{
    static const char *const traces[] = {"\uFFFD", "縺", "繧", "ãƒ", "ã‚", "Ã©"};
    gsize sample = MIN(length, 4096);
    for (gsize i = 0; i < G_N_ELEMENTS(traces); i++)
        if (memmem(text, sample, traces[i], strlen(traces[i])))
            return true;
    return false;
}

/* Sets `encoding` where it is NULL. */
static GString *convert(const char *bytes, gsize size, const char **encoding, bool *unsure,
                        GError **error)
{
    bool guessed = !*encoding;
    bool plain = guessed && tokeru_encoding_is_plain_utf8(bytes, size);
    if (guessed)
        *encoding = plain ? "UTF-8" : tokeru_encoding_guess(bytes, size, unsure);
    if (size > TOKERU_TEXT_CONVERSION_LIMIT && !g_str_equal(*encoding, "UTF-8")) {
        tokeru_fail(error, TOKERU_ERROR_LIMIT,
                    _("the file is not UTF-8, and the limit for other encodings is %zu MB"),
                    TOKERU_TEXT_CONVERSION_LIMIT / TOKERU_MEGABYTE);
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    g_autoptr(GString) text = plain ? g_string_new_len(bytes, (gssize)size)
                                    : tokeru_encoding_convert(bytes, size, *encoding, &cause);
    gsize sample = MIN(text ? text->len : size, TOKERU_MEGABYTE / 16);
    bool binary = text ? strlen(text->str) < text->len || has_many_controls(text->str, sample)
                       : guessed && has_many_controls(bytes, sample);
    if (binary) {
        fail_as_binary(error);
        return NULL;
    }
    /* A guess that fails says nothing about the file, unless the file was plainly meant so. */
    if (!text && guessed && *unsure)
        tokeru_fail(error, TOKERU_ERROR_ENCODING, _("the encoding of the text could not be told"));
    else if (!text)
        g_propagate_error(error, g_steal_pointer(&cause));
    return g_steal_pointer(&text);
}

/* Text copied from a chat or a wiki comes between two lines of ```. Lines keep their numbers. */
static void drop_code_fence(GString *text)
{
    if (!is_at(text->str, FENCE))
        return;
    const char *start = text->str;
    gsize length = text->len;
    tokeru_text_trim(&start, &length);
    gsize opening = strcspn(text->str, "\n");
    gsize closing_size = strlen("\n" FENCE);
    if (length < opening + closing_size ||
        memcmp(start + length - closing_size, "\n" FENCE, closing_size) != 0)
        return;
    g_string_truncate(text, length - strlen(FENCE));
    g_string_erase(text, 0, (gssize)opening);
}

static bool is_blank(const char *text, gsize length)
{
    tokeru_text_trim(&text, &length);
    return length == 0;
}

TokeruText *tokeru_text_new(GString *text, const char *encoding)
{
    TokeruText *self = g_new0(TokeruText, 1);
    self->length = text->len;
    /* A GString holds up to twice the room that it uses. */
    self->text = g_realloc(g_string_free(text, FALSE), self->length + 1);
    self->encoding = g_strdup(encoding);
    return self;
}

TokeruText *tokeru_text_decode(GBytes *bytes, const char *encoding, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0) {
        fail_as_empty(error);
        return NULL;
    }
    if (!tokeru_text_check_size(size, TOKERU_TEXT_LIMIT, error) ||
        !check_signature(data, size, error))
        return NULL;

    bool unsure = false;
    const char *name = encoding ? tokeru_encoding_canonical(encoding) : NULL;
    g_autoptr(GString) converted = convert(data, size, &name, &unsure, error);
    if (!converted)
        return NULL;
    normalise(converted);
    if (!check_lines(converted, error))
        return NULL;
    drop_code_fence(converted);
    if (is_blank(converted->str, converted->len)) {
        fail_as_empty(error);
        return NULL;
    }

    TokeruText *text = tokeru_text_new(g_steal_pointer(&converted), name);
    text->unsure = unsure || (!encoding && looks_garbled(text->text, text->length));
    return text;
}

void tokeru_text_free(TokeruText *text)
{
    if (!text)
        return;
    g_free(text->text);
    g_free(text->encoding);
    g_strfreev(text->sheets);
    g_free(text->notice);
    g_free(text);
}

TokeruLine tokeru_lines(const char *text)
{
    return (TokeruLine){.rest = text};
}

bool tokeru_line_next(TokeruLine *line)
{
    if (!*line->rest)
        return false;
    line->start = line->rest;
    line->length = strcspn(line->start, "\n");
    line->number++;
    line->rest += line->length + (line->start[line->length] == '\n');
    return true;
}

gsize tokeru_text_line_at(const char *text, gsize offset)
{
    gsize line = 1;
    for (gsize i = 0; i < offset; i++)
        line += text[i] == '\n';
    return line;
}

static bool is_zero_width(gunichar character)
{
    return (character >= 0x200B && character <= 0x200F) || character == 0x2060 ||
           character == 0xFEFF || character == 0xAD;
}

static inline bool is_space_at(const char *at)
{
    /* Of the characters past ASCII, only those with these first bytes can be spaces. */
    guint8 lead = *at;
    if (lead < 0x80)
        return g_ascii_isspace(lead);
    if (lead == 0xE3)
        return (guint8)at[1] == 0x80 && (guint8)at[2] == 0x80;
    if (lead != 0xC2 && lead != 0xE2)
        return false;
    gunichar character = g_utf8_get_char(at);
    return g_unichar_isspace(character) || is_zero_width(character);
}

void tokeru_text_trim(const char **start, gsize *length)
{
    const char *from = *start;
    const char *end = from + *length;
    while (from < end && is_space_at(from))
        from = g_utf8_next_char(from);
    while (end > from) {
        const char *last = end - 1;
        while ((*last & 0xC0) == 0x80)
            last--;
        if (!is_space_at(last))
            break;
        end = last;
    }
    *start = from;
    *length = end - from;
}

/* The length of the ASCII that the text starts with, in whole machine words. */
static gsize ascii_length(const char *text)
{
    gsize length = strlen(text), at = 0;
    for (guint64 word; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, text + at, sizeof word);
        if (word & G_GUINT64_CONSTANT(0x8080808080808080))
            break;
    }
    return at;
}

gsize tokeru_text_fold_width(char *text)
{
    char *to = text + ascii_length(text);
    for (const char *from = to; *from;) {
        if ((guint8)*from < 0x80) {
            *to++ = *from++;
            continue;
        }
        gunichar character = g_utf8_get_char(from);
        from = g_utf8_next_char(from);
        if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
            *to++ = (char)(character - FULL_WIDTH_FIRST + '!');
        else if (character == MINUS_SIGN)
            *to++ = '-';
        else if (g_unichar_isspace(character))
            *to++ = ' ';
        else if (!is_zero_width(character))
            to += g_unichar_to_utf8(character, to);
    }
    *to = '\0';
    return to - text;
}

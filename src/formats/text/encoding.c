#include "formats/text/encoding.h"

#include "formats/error.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

#define SAMPLE_BYTES 16384
#define CHUNK_BYTES 16384
#define REPLACEMENT_CHARACTER 0xFFFD
#define FIRST_RARE_KANJI_ROW 0xD0 /* in EUC-JP, where the second level of JIS X 0208 starts */

/* A reading of the bytes costs about as many bits as its characters are surprising in a list of
 * words. The cheapest reading wins, and is sure when no other comes within SURE_MARGIN. */
enum {
    COST_ASCII = 5,
    COST_KANA = 6,
    COST_ACCENTED = 9,
    COST_HANGUL = 10,
    COST_PUNCTUATION = 10,
    COST_KANJI = 11,
    COST_ODD = 14,
    COST_RARE = 17,
    COST_INVALID = 32,
    COST_MIXED_SCRIPTS = 6,
    SURE_MARGIN = 8,
};

typedef struct {
    const char *name;
    int handicap;    /* how unusual such a file is */
    bool wide;       /* two bytes a unit */
    bool uses_kanji; /* as everyday letters */
} Candidate;

static const Candidate candidates[] = {
    {"UTF-8", 0, false, true},         {"CP932", 0, false, true},   {"EUC-JP", 2, false, true},
    {"Windows-1252", 0, false, false}, {"CP949", 12, false, false}, {"UTF-16LE", 16, true, true},
    {"UTF-16BE", 20, true, true},
};

const char *tokeru_encoding_canonical(const char *name)
{
    static const char *const aliases[][2] = {
        {"utf8", "UTF-8"},          {"utf8sig", "UTF-8"},       {"utf16", "UTF-16"},
        {"utf16le", "UTF-16LE"},    {"utf16be", "UTF-16BE"},    {"cp932", "CP932"},
        {"shiftjis", "CP932"},      {"sjis", "CP932"},          {"ms932", "CP932"},
        {"windows31j", "CP932"},    {"eucjp", "EUC-JP"},        {"windows1252", "Windows-1252"},
        {"cp1252", "Windows-1252"}, {"latin1", "Windows-1252"}, {"cp949", "CP949"},
        {"euckr", "CP949"},         {"gb2312", "GB18030"},      {"xsjis", "CP932"},
    };
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = name; *at; at++)
        if (g_ascii_isalnum(*at))
            g_string_append_c(plain, g_ascii_tolower(*at));
    for (gsize i = 0; i < G_N_ELEMENTS(aliases); i++)
        if (g_str_equal(plain->str, aliases[i][0]))
            return aliases[i][1];
    return name;
}

static bool is_open(GIConv converter)
{
    return (gintptr)converter != -1;
}

static GIConv open_decoder(const char *encoding)
{
    /* Files from Windows have ① and ㈱, which plain EUC-JP lacks. */
    if (g_str_equal(encoding, "EUC-JP")) {
        GIConv extended = g_iconv_open("UTF-8", "EUC-JP-MS");
        if (is_open(extended))
            return extended;
    }
    return g_iconv_open("UTF-8", encoding);
}

/* Appends to `text` up to the first invalid byte, and returns how many bytes it read. */
static gsize convert_valid(GIConv decoder, const char *bytes, gsize size, GString *text)
{
    char *input = (char *)bytes;
    gsize left = size;
    while (left > 0) {
        char chunk[CHUNK_BYTES];
        char *output = chunk;
        gsize room = sizeof chunk;
        bool stuck = g_iconv(decoder, &input, &left, &output, &room) == (gsize)-1 && errno != E2BIG;
        g_string_append_len(text, chunk, output - chunk);
        if (stuck)
            break;
    }
    return size - left;
}

/* Returns how many bytes it read, or -1 for an unknown encoding. */
static gssize append_converted(const char *bytes, gsize size, const char *encoding, GString *text)
{
    if (g_str_equal(encoding, "UTF-8")) {
        const char *end = NULL;
        g_utf8_validate_len(bytes, size, &end);
        g_string_append_len(text, bytes, end - bytes);
        return end - bytes;
    }
    GIConv decoder = open_decoder(encoding);
    if (!is_open(decoder))
        return -1;
    gsize read = convert_valid(decoder, bytes, size, text);
    g_iconv_close(decoder);
    return (gssize)read;
}

GString *tokeru_encoding_convert(const char *bytes, gsize size, const char *encoding,
                                 GError **error)
{
    g_autoptr(GString) text = g_string_sized_new(size);
    gssize read = *encoding ? append_converted(bytes, size, encoding, text) : -1;
    if (read == (gssize)size)
        return g_steal_pointer(&text);

    g_autofree char *name = tokeru_excerpt(encoding, -1);
    gsize line = 1;
    for (gsize i = 0; i < text->len; i++)
        line += text->str[i] == '\n';
    if (read < 0)
        tokeru_fail(error, TOKERU_ERROR_ENCODING, _("“%s” is not a known encoding"), name);
    else
        tokeru_fail_at_line(error, TOKERU_ERROR_ENCODING, line,
                            _("this is not valid %s: the file is damaged, or in another encoding"),
                            name);
    return NULL;
}

/* The first byte of `character` in a two-byte encoding, or 0 where it has no such code. */
static guint8 row_of(GIConv encoder, gunichar character)
{
    char utf8[6];
    char code[2];
    char *input = utf8;
    char *output = code;
    gsize left = g_unichar_to_utf8(character, utf8);
    gsize room = sizeof code;
    if (!is_open(encoder) || g_iconv(encoder, &input, &left, &output, &room) == (gsize)-1)
        return 0;
    return room == 0 ? code[0] : 0;
}

/* The national character sets, which tell everyday kanji and Hangul from rare ones. */
typedef struct {
    GIConv japanese;
    GIConv korean;
} Repertoires;

static int kanji_cost(const Repertoires *repertoires, gunichar character)
{
    guint8 row = row_of(repertoires->japanese, character);
    return row && row < FIRST_RARE_KANJI_ROW ? COST_KANJI : COST_RARE;
}

static int character_cost(const Repertoires *repertoires, const Candidate *candidate,
                          gunichar character, gunichar previous)
{
    if (character == REPLACEMENT_CHARACTER)
        return COST_INVALID;
    if (character < 0x80)
        return g_ascii_isprint(character) || g_ascii_isspace(character) ? COST_ASCII : COST_INVALID;
    switch (g_unichar_get_script(character)) {
    case G_UNICODE_SCRIPT_HIRAGANA:
    case G_UNICODE_SCRIPT_KATAKANA:
        return COST_KANA;
    case G_UNICODE_SCRIPT_HAN:
        return candidate->uses_kanji ? kanji_cost(repertoires, character) : COST_RARE;
    case G_UNICODE_SCRIPT_HANGUL:
        return g_unichar_break_type(character) != G_UNICODE_BREAK_IDEOGRAPHIC &&
                       row_of(repertoires->korean, character)
                   ? COST_HANGUL
                   : COST_RARE;
    case G_UNICODE_SCRIPT_LATIN:
        if (g_unichar_iswide(character))
            return COST_PUNCTUATION;
        return previous < 0x80 ? COST_ACCENTED : COST_ODD;
    default:
        break;
    }
    if (g_utf8_strchr("ーｰﾞﾟ", -1, character))
        return COST_KANA;
    if (g_utf8_strchr("、。・「」（）　，！？○●◯×■□＋０１２３４５６７８９‘’“”–—…\u00a0", -1,
                      character))
        return COST_PUNCTUATION;
    return g_unichar_isgraph(character) ? COST_ODD : COST_INVALID;
}

/* Misread Western text shows as lone kanji or half-width kana inside Latin words. */
static bool mixes_scripts(gunichar a, gunichar b)
{
    gunichar low = MIN(a, b);
    gunichar high = MAX(a, b);
    return low < 0x80 && g_ascii_isalpha(low) && high >= 0x3000 && g_unichar_isalpha(high);
}

/* Each invalid byte becomes a replacement character, so that a file with one damaged spot is
 * still known for what it is, and is not read as something else. */
static GString *convert_leniently(const Candidate *candidate, const char *bytes, gsize size)
{
    GIConv decoder = open_decoder(candidate->name);
    if (!is_open(decoder))
        return NULL;
    GString *text = g_string_new(NULL);
    for (gsize at = 0; at < size; at += candidate->wide ? 2 : 1) {
        at += convert_valid(decoder, bytes + at, size - at, text);
        if (at < size)
            g_string_append_unichar(text, REPLACEMENT_CHARACTER);
    }
    g_iconv_close(decoder);
    return text;
}

typedef struct {
    const char *encoding;
    long cost;
    bool odd; /* much of it is characters that words seldom have */
} Reading;

static Reading read_as(const Repertoires *repertoires, const Candidate *candidate,
                       const char *bytes, gsize size)
{
    g_autoptr(GString) text = convert_leniently(candidate, bytes, size);
    if (!text)
        return (Reading){candidate->name, G_MAXLONG, true};

    long total = candidate->handicap;
    long foreign = 0;
    long odd = 0;
    gunichar previous = ' ';
    for (const char *at = text->str; at < text->str + text->len; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        int cost = character_cost(repertoires, candidate, character, previous);
        total += cost + (mixes_scripts(previous, character) ? COST_MIXED_SCRIPTS : 0);
        foreign += character >= 0x80;
        odd += cost >= COST_ODD;
        previous = character;
    }
    return (Reading){candidate->name, total, odd * 3 > foreign};
}

static const char *cheapest_encoding(const char *bytes, gsize size, bool *unsure)
{
    Repertoires repertoires = {g_iconv_open("EUC-JP", "UTF-8"), g_iconv_open("EUC-KR", "UTF-8")};
    Reading best = {"UTF-8", G_MAXLONG, true};
    long second_cost = G_MAXLONG;
    for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++) {
        Reading reading = read_as(&repertoires, &candidates[i], bytes, size);
        second_cost = MIN(second_cost, MAX(reading.cost, best.cost));
        if (reading.cost < best.cost)
            best = reading;
    }
    if (is_open(repertoires.japanese))
        g_iconv_close(repertoires.japanese);
    if (is_open(repertoires.korean))
        g_iconv_close(repertoires.korean);
    *unsure = second_cost - best.cost < SURE_MARGIN || best.odd;
    return best.encoding;
}

static const char *encoding_by_mark(const char *bytes, gsize size)
{
    static const struct {
        const char *mark;
        gsize size;
        const char *encoding;
    } marks[] = {
        {"\xEF\xBB\xBF", 3, "UTF-8"},    {"\xFF\xFE\0\0", 4, "UTF-32LE"},
        {"\0\0\xFE\xFF", 4, "UTF-32BE"}, {"\xFF\xFE", 2, "UTF-16LE"},
        {"\xFE\xFF", 2, "UTF-16BE"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
        if (size >= marks[i].size && memcmp(bytes, marks[i].mark, marks[i].size) == 0)
            return marks[i].encoding;
    return NULL;
}

bool tokeru_encoding_is_plain_utf8(const char *bytes, gsize size)
{
    const char *escape = memchr(bytes, '\x1B', size);
    return g_utf8_validate_len(bytes, size, NULL) && !(escape && memmem(bytes, size, "\x1B$B", 3));
}

const char *tokeru_encoding_guess(const char *bytes, gsize size, bool *unsure)
{
    *unsure = false;
    const char *marked = encoding_by_mark(bytes, size);
    if (marked)
        return marked;
    if (memchr(bytes, '\0', size))
        return cheapest_encoding(bytes, MIN(size, SAMPLE_BYTES), unsure);
    if (g_utf8_validate_len(bytes, size, NULL))
        return "ISO-2022-JP";

    /* ASCII tells nothing, so the sample starts just before the first other byte. */
    gsize start = 0;
    while ((guint8)bytes[start] < 0x80)
        start++;
    start = start < 2 ? 0 : (start - 1) & ~(gsize)1;
    return cheapest_encoding(bytes + start, MIN(size - start, SAMPLE_BYTES), unsure);
}

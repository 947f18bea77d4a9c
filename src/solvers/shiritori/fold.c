#include "solvers/shiritori/fold.h"

#include <utf8proc.h>

#include "solvers/shiritori/accents.h"
#include "solvers/shiritori/kana.h"

#define FIRST_KATAKANA ((int32_t)U'ァ')
#define KATAKANA_COUNT ((int32_t)(U'ヺ' - U'ァ' + 1))

struct TokeruShiritoriFolder {
    TokeruShiritoriRules rules;                       /* without its text lists */
    GArray *prefixes, *suffixes, *endings, *readings; /* TokeruSpelling */
    int32_t katakana_letters[KATAKANA_COUNT];
    TokeruSpelling text, spare;
};

/* Part of the folder's text; `end` is one past its last code point. */
typedef struct {
    const int32_t *start, *end;
} Span;

static GArray *spell_all(GStrv texts)
{
    GArray *spellings = g_array_new(false, false, sizeof(TokeruSpelling));
    g_array_set_clear_func(spellings, (GDestroyNotify)tokeru_spelling_clear);
    for (; texts && *texts; texts++) {
        TokeruSpelling spelling = {0};
        tokeru_spelling_set(&spelling, *texts);
        g_array_append_val(spellings, spelling);
    }
    return spellings;
}

static void add_read_as(TokeruShiritoriFolder *folder, const char *text)
{
    TokeruSpelling ending = {0}, reading = {0};
    if (!tokeru_shiritori_split_read_as(text, &ending, &reading))
        ending.length = 0;
    g_array_append_val(folder->endings, ending);
    g_array_append_val(folder->readings, reading);
}

TokeruShiritoriFolder *tokeru_shiritori_folder_new(const TokeruShiritoriRules *rules)
{
    TokeruShiritoriFolder *folder = g_new0(TokeruShiritoriFolder, 1);
    folder->rules = *rules;
    folder->rules.prefixes = folder->rules.suffixes = folder->rules.read_as = NULL;
    folder->prefixes = spell_all(rules->prefixes);
    folder->suffixes = spell_all(rules->suffixes);
    folder->endings = spell_all(NULL);
    folder->readings = spell_all(NULL);
    for (GStrv text = rules->read_as; text && *text; text++)
        add_read_as(folder, *text);
    for (int32_t i = 0; i < KATAKANA_COUNT; i++) {
        int32_t point = FIRST_KATAKANA + i;
        if (rules->dakuten == TOKERU_SHIRITORI_DAKUTEN_IGNORE)
            point = tokeru_kana_unvoiced(point);
        folder->katakana_letters[i] = tokeru_kana_enlarged(point);
    }
    return folder;
}

void tokeru_shiritori_folder_free(TokeruShiritoriFolder *folder)
{
    g_array_unref(folder->prefixes);
    g_array_unref(folder->suffixes);
    g_array_unref(folder->endings);
    g_array_unref(folder->readings);
    tokeru_spelling_clear(&folder->text);
    tokeru_spelling_clear(&folder->spare);
    g_free(folder);
}

typedef enum {
    KIND_LETTER,
    KIND_MODIFIER, /* ー and 々 */
    KIND_DIGIT,
    KIND_SYMBOL,
    KIND_MARK,
} Kind;

static Kind kind_of(int32_t point)
{
    if (point >= FIRST_KATAKANA && point < FIRST_KATAKANA + KATAKANA_COUNT)
        return KIND_LETTER;
    switch (utf8proc_category(point)) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_LO:
        return KIND_LETTER;
    case UTF8PROC_CATEGORY_LM:
        return KIND_MODIFIER;
    case UTF8PROC_CATEGORY_ND:
    case UTF8PROC_CATEGORY_NL:
    case UTF8PROC_CATEGORY_NO:
        return KIND_DIGIT;
    case UTF8PROC_CATEGORY_SM:
    case UTF8PROC_CATEGORY_SC:
    case UTF8PROC_CATEGORY_SK:
    case UTF8PROC_CATEGORY_SO:
        return point == '~' ? KIND_MARK : KIND_SYMBOL; /* NFKC turns the wave ～ into ~ */
    default:
        return KIND_MARK;
    }
}

static bool can_link(const TokeruShiritoriFolder *folder, int32_t point)
{
    Kind kind = kind_of(point);
    if (kind == KIND_DIGIT || kind == KIND_SYMBOL)
        return folder->rules.symbols == TOKERU_SHIRITORI_SYMBOLS_KEEP;
    return kind == KIND_LETTER;
}

static Span whole(const TokeruSpelling *spelling)
{
    return (Span){spelling->points, spelling->points + spelling->length};
}

static Span strip_marks(const TokeruShiritoriFolder *folder, Span span)
{
    while (span.start < span.end && !can_link(folder, span.start[0]))
        span.start++;
    while (span.start < span.end && !can_link(folder, span.end[-1]))
        span.end--;
    return span;
}

static bool has_letter(const TokeruShiritoriFolder *folder, Span span)
{
    span = strip_marks(folder, span);
    return span.start < span.end;
}

static bool replace_ending(TokeruShiritoriFolder *folder)
{
    TokeruSpelling *text = &folder->text;
    for (guint i = 0; i < folder->endings->len; i++) {
        const TokeruSpelling *ending = &g_array_index(folder->endings, TokeruSpelling, i);
        const TokeruSpelling *reading = &g_array_index(folder->readings, TokeruSpelling, i);
        if (ending->length && tokeru_spelling_has_at(text, ending, text->length - ending->length)) {
            text->length -= ending->length;
            tokeru_spelling_append(text, reading->points, reading->length);
            return true;
        }
    }
    return false;
}

/* A bracket that never closes is only punctuation, and a word wholly in brackets stays. */
static void drop_brackets(TokeruShiritoriFolder *folder)
{
    TokeruSpelling *rest = &folder->spare;
    size_t depth = 0, opened_at = 0;
    rest->length = 0;
    for (size_t i = 0; i < folder->text.length; i++) {
        utf8proc_category_t category = utf8proc_category(folder->text.points[i]);
        if (category == UTF8PROC_CATEGORY_PS && depth++ == 0)
            opened_at = rest->length;
        tokeru_spelling_append(rest, &folder->text.points[i], 1);
        if (category == UTF8PROC_CATEGORY_PE && depth > 0 && --depth == 0)
            rest->length = opened_at;
    }
    tokeru_spelling_trim(rest);
    if (rest->length > 0 && has_letter(folder, whole(rest))) {
        folder->text.length = 0;
        tokeru_spelling_append(&folder->text, rest->points, rest->length);
    }
}

static Span drop_affix(const TokeruShiritoriFolder *folder, Span span, bool at_start)
{
    const GArray *affixes = at_start ? folder->prefixes : folder->suffixes;
    for (guint i = 0; i < affixes->len; i++) {
        const TokeruSpelling *affix = &g_array_index(affixes, TokeruSpelling, i);
        size_t length = affix->length;
        if (length == 0 || length >= (size_t)(span.end - span.start))
            continue;
        const int32_t *place = at_start ? span.start : span.end - length;
        Span rest = at_start ? (Span){place + length, span.end} : (Span){span.start, place};
        if (memcmp(place, affix->points, length * sizeof *place) == 0 && has_letter(folder, rest))
            return rest;
    }
    return span;
}

static bool has_kana(Span span)
{
    for (const int32_t *point = span.start; point < span.end; point++)
        if (tokeru_kana_is_letter(*point))
            return true;
    return false;
}

static inline TokeruShiritoriEnd end_for(const TokeruShiritoriFolder *folder, int32_t point,
                                         Span core)
{
    if (point >= FIRST_KATAKANA && point < FIRST_KATAKANA + KATAKANA_COUNT)
        return (TokeruShiritoriEnd){.point = folder->katakana_letters[point - FIRST_KATAKANA]};
    if (tokeru_kana_is_letter(point))
        return (TokeruShiritoriEnd){.point = tokeru_kana_enlarged(point)};
    int32_t folded = tokeru_spelling_folded_point(point);
    bool plain = folder->rules.accents == TOKERU_SHIRITORI_ACCENTS_IGNORE;
    return (TokeruShiritoriEnd){
        .point = plain ? tokeru_without_accents(folded) : folded,
        .odd = kind_of(point) != KIND_LETTER ||
               g_unichar_get_script(point) == G_UNICODE_SCRIPT_HAN || has_kana(core),
    };
}

static TokeruShiritoriEnd head_of(const TokeruShiritoriFolder *folder, Span core)
{
    TokeruShiritoriEnd head = end_for(folder, core.start[0], core);
    if (folder->rules.small == TOKERU_SHIRITORI_SMALL_UNIT && core.end - core.start > 1 &&
        tokeru_kana_is_glide(core.start[1]))
        head.glide = core.start[1];
    return head;
}

static TokeruShiritoriEnd tail_of(const TokeruShiritoriFolder *folder, Span core, bool lengthened)
{
    int32_t last = core.end[-1];
    if (lengthened && folder->rules.long_vowel == TOKERU_SHIRITORI_LONG_VOWEL &&
        tokeru_kana_vowel(last))
        return (TokeruShiritoriEnd){.point = tokeru_kana_vowel(last)};
    if (folder->rules.small == TOKERU_SHIRITORI_SMALL_UNIT && core.end - core.start > 1 &&
        tokeru_kana_is_glide(last) && can_link(folder, core.end[-2])) {
        TokeruShiritoriEnd unit = end_for(folder, core.end[-2], core);
        unit.glide = last;
        return unit;
    }
    if (folder->rules.small == TOKERU_SHIRITORI_SMALL_DROP)
        for (const int32_t *after = core.end; after > core.start; after--)
            if (tokeru_kana_enlarged(after[-1]) == after[-1] && can_link(folder, after[-1]))
                return end_for(folder, after[-1], core);
    return end_for(folder, last, core);
}

static uint32_t count_characters(const TokeruSpelling *reading)
{
    uint32_t count = 0;
    for (size_t i = 0; i < reading->length; i++) {
        Kind kind = kind_of(reading->points[i]);
        count += kind != KIND_SYMBOL && kind != KIND_MARK;
    }
    return count;
}

bool tokeru_shiritori_fold(TokeruShiritoriFolder *folder, const TokeruSpelling *reading,
                           TokeruShiritoriEnds *ends)
{
    folder->text.length = 0;
    tokeru_spelling_append(&folder->text, reading->points, reading->length);
    /* An ending may hold brackets, or stand before them. */
    bool replaced = replace_ending(folder);
    if (folder->rules.ignore_brackets) {
        drop_brackets(folder);
        if (!replaced)
            replace_ending(folder);
    }
    Span rest = drop_affix(folder, drop_affix(folder, whole(&folder->text), true), false);
    Span core = strip_marks(folder, rest);
    if (core.start == core.end)
        return false;
    ends->head = head_of(folder, core);
    ends->tail = tail_of(folder, core, core.end < rest.end && core.end[0] == U'ー');
    ends->characters = count_characters(reading);
    return true;
}

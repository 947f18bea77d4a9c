#include "solvers/shiritori/kana.h"

#include <glib.h>
#include <utf8proc.h>

#define FIRST_AINU_KANA U'ㇰ'
#define LAST_AINU_KANA U'ㇿ'

static const uint32_t SMALL[] = U"ァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ";
static const uint32_t LARGE[] = U"アイウエオツヤユヨワカケクシストヌハヒフヘホムラリルレロ";

/* Each begins with its vowel. */
static const uint32_t *const VOWEL_ROWS[] = {
    U"アカサタナハマヤラワ", U"イキシチニヒミリヰ",   U"ウクスツヌフムユル",
    U"エケセテネヘメレヱ",   U"オコソトノホモヨロヲ",
};

static bool is_katakana(uint32_t point)
{
    return point >= U'ァ' && point <= U'ヺ';
}

bool tokeru_kana_is_letter(int32_t point)
{
    return is_katakana(point) ||
           ((uint32_t)point >= FIRST_AINU_KANA && (uint32_t)point <= LAST_AINU_KANA);
}

int32_t tokeru_kana_unvoiced(int32_t point)
{
    int32_t parts[2] = {point};
    if (is_katakana(point))
        utf8proc_decompose_char(point, parts, G_N_ELEMENTS(parts), UTF8PROC_DECOMPOSE, NULL);
    return parts[0];
}

int32_t tokeru_kana_enlarged(int32_t point)
{
    for (int i = 0; SMALL[i] && SMALL[i] <= (uint32_t)point; i++)
        if (SMALL[i] == (uint32_t)point)
            return (int32_t)LARGE[i];
    return point;
}

bool tokeru_kana_is_glide(int32_t point)
{
    return tokeru_kana_enlarged(point) != point && point != U'ッ' && point != U'ヵ' &&
           point != U'ヶ';
}

int32_t tokeru_kana_vowel(int32_t point)
{
    uint32_t plain = tokeru_kana_unvoiced(tokeru_kana_enlarged(point));
    for (size_t i = 0; i < G_N_ELEMENTS(VOWEL_ROWS); i++)
        for (const uint32_t *kana = VOWEL_ROWS[i]; *kana; kana++)
            if (*kana == plain)
                return (int32_t)VOWEL_ROWS[i][0];
    return 0;
}

int32_t tokeru_kana_hiragana(int32_t point)
{
    return point >= (int32_t)U'ァ' && point <= (int32_t)U'ヴ' ? point - (int32_t)(U'ァ' - U'ぁ')
                                                              : point;
}

bool tokeru_has_kanji(const char *text, size_t size)
{
    for (const char *at = text; at < text + size; at = g_utf8_next_char(at))
        if (g_unichar_get_script(g_utf8_get_char(at)) == G_UNICODE_SCRIPT_HAN)
            return true;
    return false;
}

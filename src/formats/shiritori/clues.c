#include "formats/shiritori/clues.h"

#include "formats/text/text.h"

#define LONGEST_HEADING_BYTES 120
#define LONGEST_USUAL_NAME_BYTES 180
#define HIRAGANA_TO_KATAKANA 0x60

/* Each list is searched for " word ". */
static const char name_words[] =
    " name names word words title term 名前 なまえ 名称 氏名 単語 言葉 ことば 語句 見出し 見出し語 表記 "
    "漢字 タイトル 이름 단어 ";
static const char some_name_words[] =
    " city town station country prefecture pokemon surname nom nombre 駅名 国名 県名 地名 人名 品名 "
    "曲名 町名 和名 英名 都道府県 市区町村 市町村 ";
static const char reading_words[] =
    " reading readings kana yomi yomigana furigana hiragana katakana ruby pronunciation 読み よみ ヨミ "
    "かな カナ 仮名 ルビ ひらがな カタカナ ";
static const char other_words[] =
    " id no number code index type category date year url note notes address 番号 コード 種類 分類 備考 "
    "住所 人口 ";

/* What stands before "name" in one word. Suriname is no heading. */
static const char name_stems[] =
    " first last full user nick file given family common short long official native local display "
    "item product song place pref english japanese en ja jp char character ";
static const char group_words[] =
    " members items entries list children names words メンバー 一覧 リスト 単語 ";

static const char *const reading_parts[] = {
    "読み",     "よみがな", "よみかた", "ヨミガナ", "ふりがな", "フリガナ",
    "仮名",     "名かな",   "名カナ",   "名よみ",   "カナ名",   "citykana",
    "prefkana", "namekana", "kananame", "nameyomi", NULL,
};

static bool is_listed(const char *list, const char *word)
{
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    return *word && strstr(list, spaced);
}

static bool is_kind_of_name(const char *word)
{
    if (!g_str_has_suffix(word, "name"))
        return false;
    g_autofree char *stem = g_strndup(word, strlen(word) - strlen("name"));
    return is_listed(name_stems, stem) || is_listed(some_name_words, stem);
}

/* Everyday words make a heading only `alone`: Ghost Town and Magic Number are names. */
static TokeruShiritoriLabel label_of_word(const char *word, bool alone)
{
    if (is_listed(reading_words, word))
        return TOKERU_SHIRITORI_LABEL_READING;
    for (const char *const *part = reading_parts; *part; part++)
        if (strstr(word, *part))
            return TOKERU_SHIRITORI_LABEL_READING;
    if (is_listed(name_words, word))
        return TOKERU_SHIRITORI_LABEL_NAME;
    /* Short words that end in 名, such as 桑名 and 海老名, are more often places than headings. */
    if ((alone && is_listed(some_name_words, word)) || is_kind_of_name(word) ||
        (g_str_has_suffix(word, "名") && g_utf8_strlen(word, -1) > 3))
        return TOKERU_SHIRITORI_LABEL_SOME_NAME;
    return alone && is_listed(other_words, word) ? TOKERU_SHIRITORI_LABEL_OTHER
                                                 : TOKERU_SHIRITORI_LABEL_UNKNOWN;
}

TokeruShiritoriLabel tokeru_shiritori_label_of(TokeruSpan heading)
{
    tokeru_text_trim(&heading.text, &heading.length);
    if (heading.length == 0 || heading.length > LONGEST_HEADING_BYTES)
        return TOKERU_SHIRITORI_LABEL_UNKNOWN;
    g_autofree char *plain =
        g_utf8_normalize(heading.text, (gssize)heading.length, G_NORMALIZE_NFKC);
    g_autofree char *lower = g_ascii_strdown(plain, -1);
    g_auto(GStrv) words = g_strsplit_set(lower, " _-.()[]/\n", -1);

    TokeruShiritoriLabel label = TOKERU_SHIRITORI_LABEL_UNKNOWN;
    for (char **word = words; *word; word++) {
        TokeruShiritoriLabel own = label_of_word(*word, !strchr(lower, ' '));
        label = MAX(label, own);
    }
    bool is_camel_case = g_str_has_suffix(plain, "Name") && !g_str_equal(plain, "Name");
    if ((label == TOKERU_SHIRITORI_LABEL_NAME && words[1]) || (!label && is_camel_case))
        return TOKERU_SHIRITORI_LABEL_SOME_NAME;
    return label;
}

bool tokeru_shiritori_is_heading_of_names(const char *cell)
{
    g_autofree char *lower = g_ascii_strdown(cell, -1);
    return !strchr(lower, ' ') &&
           (is_listed(name_words, lower) || is_listed(some_name_words, lower) ||
            is_listed(reading_words, lower));
}

bool tokeru_shiritori_is_group_key(const char *key)
{
    g_autofree char *lower = g_ascii_strdown(key, -1);
    return is_listed(group_words, lower);
}

bool tokeru_shiritori_is_total(TokeruSpan cell)
{
    g_autofree char *lower = g_ascii_strdown(cell.text, (gssize)cell.length);
    return is_listed(" total totals sum 合計 総計 計 ", lower);
}

static bool is_kana(gunichar character)
{
    GUnicodeScript script = g_unichar_get_script(character);
    return script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA;
}

static bool is_data_word(TokeruSpan cell)
{
    static const char *const words[] = {"true", "false", "null"};
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        if (cell.length == strlen(words[i]) &&
            !g_ascii_strncasecmp(cell.text, words[i], cell.length))
            return true;
    return memmem(cell.text, cell.length, "://", 3);
}

TokeruShiritoriContent tokeru_shiritori_content_of(TokeruSpan cell)
{
    tokeru_text_trim(&cell.text, &cell.length);
    if (cell.length == 0)
        return TOKERU_SHIRITORI_CONTENT_EMPTY;
    if (cell.length > LONGEST_USUAL_NAME_BYTES || is_data_word(cell))
        return TOKERU_SHIRITORI_CONTENT_DATA;

    guint kana = 0;
    guint kanji = 0;
    guint other = 0;
    guint digits = 0;
    for (const char *at = cell.text; at < cell.text + cell.length; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (is_kana(character))
            kana++;
        else if (g_unichar_get_script(character) == G_UNICODE_SCRIPT_HAN)
            kanji++;
        else if (g_unichar_isdigit(character))
            digits++;
        else if (g_unichar_isalpha(character))
            other += g_unichar_type(character) != G_UNICODE_MODIFIER_LETTER;
    }
    if (digits >= kana + kanji + other)
        return TOKERU_SHIRITORI_CONTENT_DATA;
    if (kanji)
        return TOKERU_SHIRITORI_CONTENT_KANJI;
    return other ? TOKERU_SHIRITORI_CONTENT_OTHER : TOKERU_SHIRITORI_CONTENT_KANA;
}

static gunichar katakana_at(const char *at)
{
    gunichar character = g_utf8_get_char(at);
    bool hiragana = g_unichar_get_script(character) == G_UNICODE_SCRIPT_HIRAGANA;
    return hiragana ? character + HIRAGANA_TO_KATAKANA : character;
}

bool tokeru_shiritori_could_be_reading(TokeruSpan name, TokeruSpan reading)
{
    if (name.length == 0 || name.length > LONGEST_USUAL_NAME_BYTES ||
        tokeru_shiritori_content_of(reading) != TOKERU_SHIRITORI_CONTENT_KANA)
        return false;
    const char *letter = name.text;
    while (letter < name.text + name.length &&
           g_unichar_get_script(g_utf8_get_char(letter)) == G_UNICODE_SCRIPT_HAN)
        letter = g_utf8_next_char(letter);
    /* Kanji alone could be read in any way, and normalising is slow. */
    if (letter == name.text + name.length)
        return true;
    g_autofree char *written = g_utf8_normalize(name.text, (gssize)name.length, G_NORMALIZE_NFKC);
    g_autofree char *read =
        g_utf8_normalize(reading.text, (gssize)reading.length, G_NORMALIZE_NFKC);
    const char *rest = read;
    for (const char *at = written; *at; at = g_utf8_next_char(at)) {
        /* These are read as が or か, as in 霞ヶ関. */
        if (!is_kana(g_utf8_get_char(at)) || g_utf8_strchr("ヶヵ", -1, g_utf8_get_char(at)))
            continue;
        while (*rest && katakana_at(rest) != katakana_at(at))
            rest = g_utf8_next_char(rest);
        if (!*rest)
            return false;
        rest = g_utf8_next_char(rest);
    }
    return true;
}

/* Facts about katakana. Any other code point passes through unchanged. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool tokeru_kana_is_letter(int32_t point);

/* ガ and パ give カ and ハ. */
int32_t tokeru_kana_unvoiced(int32_t point);

/* ャ gives ヤ. */
int32_t tokeru_kana_enlarged(int32_t point);

/* A small kana that makes one sound with the letter before it, as in シャ; not ッ, ヵ or ヶ. */
bool tokeru_kana_is_glide(int32_t point);

/* ル and ュ give ウ. 0 where there is none: for ン, and for all that is not kana. */
int32_t tokeru_kana_vowel(int32_t point);

/* ア gives あ. */
int32_t tokeru_kana_hiragana(int32_t point);

/* Of `size` bytes of UTF-8. 々 counts as one. */
bool tokeru_has_kanji(const char *text, size_t size);

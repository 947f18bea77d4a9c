/* Text in the form that the rules compare: NFKC, hiragana as katakana, trimmed, as code points. A
 * spelling keeps its buffer, so one can serve a whole list. All zeros is the empty spelling. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t *points;
    size_t length, capacity;
} TokeruSpelling;

/* Bytes that are not UTF-8 become U+FFFD. */
void tokeru_spelling_set(TokeruSpelling *spelling, const char *text);
void tokeru_spelling_clear(TokeruSpelling *spelling);

/* `points` must not lie in the spelling itself. */
void tokeru_spelling_append(TokeruSpelling *spelling, const int32_t *points, size_t length);
void tokeru_spelling_trim(TokeruSpelling *spelling);
void tokeru_spelling_fold_case(TokeruSpelling *spelling);

/* The first code point of the case folding of `point`. */
int32_t tokeru_spelling_folded_point(int32_t point);

/* Whether `part` stands at `offset`, which may lie outside. */
bool tokeru_spelling_has_at(const TokeruSpelling *spelling, const TokeruSpelling *part,
                            size_t offset);
bool tokeru_spelling_equal(const TokeruSpelling *a, const TokeruSpelling *b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TokeruSpelling, tokeru_spelling_clear)

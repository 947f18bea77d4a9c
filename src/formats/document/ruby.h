/* Readings that stand above a part of a text: HTML's ruby and a workbook's furigana. They travel
 * inside the text, between Unicode's three marks for interlinear annotation:
 *
 *     BASE 自由 READING じゆう END が BASE 丘 READING おか END
 */
#pragma once

#include "formats/text/delimited.h"

#define TOKERU_RUBY_BASE "\uFFF9"
#define TOKERU_RUBY_READING "\uFFFA"
#define TOKERU_RUBY_END "\uFFFB"

bool tokeru_ruby_is_in(TokeruSpan text);

/* Appends the text as it is written, 自由が丘, and as it is read, じゆうがおか. */
void tokeru_ruby_split(TokeruSpan text, GString *written, GString *read);

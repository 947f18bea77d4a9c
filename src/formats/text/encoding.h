/* Names, guesses and converts character encodings, for the text decoder. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The name that this program uses for an encoding that the user typed: "sjis" is "CP932". A name
 * that it does not know comes back as it is. */
const char *tokeru_encoding_canonical(const char *name);

/* Whether the bytes are UTF-8 as they stand, and need neither a guess nor a conversion. */
bool tokeru_encoding_is_plain_utf8(const char *bytes, gsize size);

/* For any other bytes. Goes by the BOM, or else picks the encoding under which the bytes
 * read most like Japanese, Korean or Western words. */
const char *tokeru_encoding_guess(const char *bytes, gsize size, bool *unsure);

/* UTF-8, which may hold NULs. The error names the line of the first invalid byte. */
GString *tokeru_encoding_convert(const char *bytes, gsize size, const char *encoding,
                                 GError **error);

#include "formats/document/ruby.h"

#define MARK_SIZE (sizeof TOKERU_RUBY_BASE - 1)

bool tokeru_ruby_is_in(TokeruSpan text)
{
    return memmem(text.text, text.length, TOKERU_RUBY_READING, MARK_SIZE);
}

void tokeru_ruby_split(TokeruSpan text, GString *written, GString *read)
{
    bool in_base = false;
    bool in_reading = false;
    const char *end = text.text + text.length;
    for (const char *at = text.text; at < end;) {
        /* The three marks differ only in their last byte. */
        const char *mark = memmem(at, end - at, TOKERU_RUBY_BASE, MARK_SIZE - 1);
        const char *after = mark ? mark + MARK_SIZE : end;
        bool is_mark = mark && memcmp(mark, TOKERU_RUBY_BASE, MARK_SIZE) >= 0 &&
                       memcmp(mark, TOKERU_RUBY_END, MARK_SIZE) <= 0;
        gssize length = (is_mark ? mark : after) - at;
        if (!in_reading)
            g_string_append_len(written, at, length);
        if (!in_base)
            g_string_append_len(read, at, length);
        if (is_mark) {
            in_base = memcmp(mark, TOKERU_RUBY_BASE, MARK_SIZE) == 0;
            in_reading = memcmp(mark, TOKERU_RUBY_READING, MARK_SIZE) == 0;
        }
        at = after;
    }
}

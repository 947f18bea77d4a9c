#include "formats/csv.h"

#include "formats/number.h"

static GString *begin_field(TokeruWriter *writer)
{
    if (writer->separator_due)
        g_string_append_c(writer->text, ',');
    writer->separator_due = true;
    return writer->text;
}

static bool looks_like_formula(const char *text)
{
    static const char *const full_width_signs[] = {"＝", "＋", "－", "＠"};
    if (g_ascii_isalnum(*text) || !*text)
        return false;
    if (strchr("=+-@\t\r\n", *text))
        return true;
    for (gsize i = 0; i < G_N_ELEMENTS(full_width_signs); i++)
        if (strncmp(text, full_width_signs[i], strlen(full_width_signs[i])) == 0)
            return true;
    return false;
}

void tokeru_csv_text(TokeruWriter *writer, const char *text)
{
    GString *out = begin_field(writer);
    gsize plain = strcspn(text, ",\"\r\n");
    bool quoted = text[plain] != '\0';
    if (quoted)
        g_string_append_c(out, '"');
    if (looks_like_formula(text))
        g_string_append_c(out, '\'');
    g_string_append_len(out, text, (gssize)plain);
    for (const char *at = text + plain; *at; at++) {
        if (*at == '"')
            g_string_append_c(out, '"');
        g_string_append_c(out, *at);
    }
    if (quoted)
        g_string_append_c(out, '"');
}

void tokeru_csv_integer(TokeruWriter *writer, int64_t value)
{
    tokeru_append_integer(begin_field(writer), value);
}

void tokeru_csv_real(TokeruWriter *writer, double value)
{
    tokeru_append_real(begin_field(writer), value);
}

bool tokeru_csv_end_row(TokeruWriter *writer)
{
    g_string_append_c(writer->text, '\r');
    g_string_append_c(writer->text, '\n');
    writer->separator_due = false;
    return tokeru_writer_continue(writer);
}

#include "formats/json.h"

#include "formats/number.h"

static void append_quoted(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    const guchar *at = (const guchar *)text;
    while (*at >= ' ' && *at != '"' && *at != '\\')
        at++;
    g_string_append_len(out, text, (const char *)at - text);
    for (; *at; at++) {
        if (*at == '\n') {
            g_string_append(out, "\\n");
        } else if (*at < ' ') {
            g_string_append_printf(out, "\\u%04x", *at);
        } else {
            if (*at == '"' || *at == '\\')
                g_string_append_c(out, '\\');
            g_string_append_c(out, (char)*at);
        }
    }
    g_string_append_c(out, '"');
}

static GString *begin_value(TokeruWriter *writer, const char *key)
{
    if (writer->separator_due) {
        g_string_append_c(writer->text, ',');
        g_string_append_c(writer->text, ' ');
    }
    if (key) {
        append_quoted(writer->text, key);
        g_string_append(writer->text, ": ");
    }
    writer->separator_due = true;
    return writer->text;
}

static void open_container(TokeruWriter *writer, const char *key, char bracket)
{
    GString *out = begin_value(writer, key);
    g_string_append_c(out, bracket);
    writer->separator_due = false;
}

static void close_container(TokeruWriter *writer, char bracket)
{
    g_string_append_c(writer->text, bracket);
    writer->separator_due = true;
}

void tokeru_json_begin_object(TokeruWriter *writer, const char *key)
{
    open_container(writer, key, '{');
}

void tokeru_json_end_object(TokeruWriter *writer)
{
    close_container(writer, '}');
}

void tokeru_json_begin_array(TokeruWriter *writer, const char *key)
{
    open_container(writer, key, '[');
}

void tokeru_json_end_array(TokeruWriter *writer)
{
    close_container(writer, ']');
}

void tokeru_json_string(TokeruWriter *writer, const char *key, const char *value)
{
    GString *out = begin_value(writer, key);
    if (value)
        append_quoted(out, value);
    else
        g_string_append(out, "null");
}

void tokeru_json_integer(TokeruWriter *writer, const char *key, int64_t value)
{
    tokeru_append_integer(begin_value(writer, key), value);
}

void tokeru_json_real(TokeruWriter *writer, const char *key, double value)
{
    tokeru_append_real(begin_value(writer, key), value);
}

void tokeru_json_boolean(TokeruWriter *writer, const char *key, bool value)
{
    GString *out = begin_value(writer, key);
    g_string_append(out, value ? "true" : "false");
}

void tokeru_json_count(TokeruWriter *writer, const char *key, uint64_t value)
{
    GString *out = begin_value(writer, key);
    g_string_append_c(out, '"');
    tokeru_append_unsigned(out, value);
    g_string_append_c(out, '"');
}

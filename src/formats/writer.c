#include "formats/writer.h"

#define PIECE_SIZE (64 * 1024)

bool tokeru_writer_continue(TokeruWriter *writer)
{
    if (!writer->stopped && writer->drain && writer->text->len >= PIECE_SIZE)
        writer->stopped = !writer->drain(writer) || tokeru_progress_should_stop(writer->progress);
    return !writer->stopped;
}

char *tokeru_write_to_string(TokeruWriteFunction write, const void *data)
{
    TokeruWriter writer = {.text = g_string_new(NULL)};
    write(data, &writer);
    return g_string_free(writer.text, FALSE);
}

void tokeru_write_plain_text(const void *text, TokeruWriter *writer)
{
    g_string_append(writer->text, text);
}

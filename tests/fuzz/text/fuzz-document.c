#include "formats/document/document.h"
#include "fuzz/fuzz.h"

#include <archive.h>
#include <archive_entry.h>

#define ROOM_FOR_HEADERS 4096
#define MOST_PARTS 8

/* A checksum would stop every changed workbook at the door, so an input that starts with a form
 * feed is packed here: each form feed starts a part, whose first line is its name. */
static GBytes *pack(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data + 1, size - 1);
    g_auto(GStrv) parts = g_strsplit(text, "\f", MOST_PARTS);
    size_t room = 2 * size + ROOM_FOR_HEADERS;
    size_t used = 0;
    void *buffer = g_malloc(room);
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_zip_set_compression_store(zip);
    archive_write_set_bytes_per_block(zip, 0);
    archive_write_open_memory(zip, buffer, room, &used);
    for (char **part = parts; *part; part++) {
        char *content = strchr(*part, '\n');
        if (!content || content == *part)
            continue;
        *content++ = '\0';
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, *part);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, (la_int64_t)strlen(content));
        archive_write_header(zip, entry);
        archive_write_data(zip, content, strlen(content));
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return g_bytes_new_take(buffer, used);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes =
        size > 0 && data[0] == '\f' ? pack(data, size) : g_bytes_new_static(data, size);
    for (int for_names = 0; for_names < 2; for_names++) {
        TokeruDocumentChoices choices = {.sheet = size % 7 ? NULL : "2", .for_names = for_names};
        g_autoptr(GError) error = NULL;
        g_autoptr(TokeruText) text = tokeru_document_read(bytes, &choices, NULL, &error);
        g_assert_true(!text != !error);
        g_assert_true(!text || g_utf8_validate_len(text->text, text->length, NULL));
        g_assert_true(!error || g_utf8_validate(error->message, -1, NULL));
    }
    return 0;
}

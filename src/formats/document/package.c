#include "formats/document/package.h"

#include "formats/error.h"
#include "formats/number.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>
#include <libxml/parser.h>

#define CHUNK_BYTES 65536
#define MOST_PARTS 20000
#define DEEPEST_NESTING 256

/* For each attribute libxml2 gives these. */
enum {
    ATTRIBUTE_NAME,
    ATTRIBUTE_VALUE = 3,
    ATTRIBUTE_VALUE_END,
    ATTRIBUTE_FIELDS
};

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

bool tokeru_package_fail_as_damaged(GError **error)
{
    return tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("the workbook is damaged: open it in a spreadsheet, and save it again"));
}

bool tokeru_package_fail_as_encrypted(GError **error)
{
    return tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("the workbook is encrypted: save a copy without a password"));
}

/* Leaves the archive at the part. `entry` is NULL where there is none. */
static bool seek(Archive *archive, const TokeruPackage *package, const char *part,
                 struct archive_entry **entry, GError **error)
{
    gsize size = 0;
    const void *bytes = g_bytes_get_data(package->bytes, &size);
    archive_read_support_format_zip_seekable(archive);
    if (archive_read_open_memory(archive, bytes, size) != ARCHIVE_OK)
        return tokeru_package_fail_as_damaged(error);
    for (int parts = 0; parts < MOST_PARTS; parts++) {
        int status = archive_read_next_header(archive, entry);
        if (status == ARCHIVE_EOF) {
            *entry = NULL;
            return true;
        }
        if (status < ARCHIVE_WARN)
            return tokeru_package_fail_as_damaged(error);
        const char *path = archive_entry_pathname(*entry);
        if (path && g_ascii_strcasecmp(path, part) == 0)
            return !archive_entry_is_encrypted(*entry) || tokeru_package_fail_as_encrypted(error);
    }
    return tokeru_fail_past_limit(error, 0, _("the workbook has more parts than the limit of %s"),
                                  MOST_PARTS);
}

bool tokeru_package_find(const TokeruPackage *package, const char *part, bool *found,
                         GError **error)
{
    g_autoptr(Archive) archive = archive_read_new();
    struct archive_entry *entry = NULL;
    bool sought = seek(archive, package, part, &entry, error);
    *found = sought && entry;
    return sought;
}

typedef struct {
    xmlParserCtxt *context;
    TokeruPartReader *reader;
    GError *error;
    int depth;
} Parse;

static void go_on_if(Parse *parse, bool condition)
{
    if (condition)
        return;
    if (!parse->error)
        tokeru_package_fail_as_damaged(&parse->error);
    xmlStopParser(parse->context);
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *space,
                     int space_count, const xmlChar **spaces, int attribute_count, int defaulted,
                     const xmlChar **attributes)
{
    Parse *parse = data;
    TokeruPartReader *reader = parse->reader;
    TokeruElement element = {(const char *)name, (const char *const *)attributes, attribute_count};
    go_on_if(parse, !parse->error && ++parse->depth <= DEEPEST_NESTING &&
                        (!reader->start || reader->start(reader, &element, &parse->error)));
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *space)
{
    Parse *parse = data;
    TokeruPartReader *reader = parse->reader;
    parse->depth--;
    go_on_if(parse, !parse->error &&
                        (!reader->end || reader->end(reader, (const char *)name, &parse->error)));
}

static void on_characters(void *data, const xmlChar *characters, int length)
{
    GString *text = ((Parse *)data)->reader->text;
    if (text)
        g_string_append_len(text, (const char *)characters, length);
}

static void on_document_type(void *data, const xmlChar *name, const xmlChar *id,
                             const xmlChar *path)
{
    go_on_if(data, false);
}

static bool check_size(guint64 unpacked, GError **error)
{
    return unpacked <= TOKERU_PACKAGE_LIMIT ||
           tokeru_fail_past_limit(error, 0,
                                  _("the workbook unpacks to more than the limit of %s MB"),
                                  TOKERU_PACKAGE_LIMIT / TOKERU_MEGABYTE);
}

/* The size that the directory states gives a quick refusal, but may be untrue. */
static void feed(Parse *parse, TokeruPackage *package, Archive *archive, guint64 stated)
{
    g_autofree char *chunk = g_malloc(CHUNK_BYTES);
    guint64 start = package->unpacked;
    la_ssize_t size = check_size(start + stated, &parse->error);
    while (size > 0 && !parse->error && check_size(package->unpacked, &parse->error) &&
           tokeru_text_check_running(package->progress, &parse->error)) {
        size = archive_read_data(archive, chunk, CHUNK_BYTES);
        package->unpacked += MAX(size, 0);
        tokeru_progress_set_fraction(package->progress,
                                     (double)(package->unpacked - start) / (double)MAX(stated, 1));
        go_on_if(parse,
                 size >= 0 && xmlParseChunk(parse->context, chunk, (int)size, size == 0) == 0);
    }
}

/* Its second parameter is const in later versions of libxml2. */
static void ignore_error(void)
{
}

bool tokeru_package_read(TokeruPackage *package, const char *part, TokeruPartReader *reader,
                         GError **error)
{
    g_autoptr(Archive) archive = archive_read_new();
    struct archive_entry *entry = NULL;
    if (!seek(archive, package, part, &entry, error))
        return false;
    if (!entry)
        return tokeru_package_fail_as_damaged(error);

    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_characters,
        .ignorableWhitespace = on_characters,
        .internalSubset = on_document_type,
        .serror = (xmlStructuredErrorFunc)ignore_error,
    };
    Parse parse = {.reader = reader};
    xmlInitParser();
    g_autoptr(xmlParserCtxt) context = xmlCreatePushParserCtxt(&handler, &parse, NULL, 0, NULL);
    parse.context = context;
    /* With no document type there are only the five entities of XML itself, such as &amp;. */
    xmlCtxtUseOptions(context, XML_PARSE_NONET | XML_PARSE_NOENT);
    feed(&parse, package, archive, MAX(archive_entry_size(entry), 0));
    if (!parse.error)
        return true;
    g_propagate_error(error, parse.error);
    return false;
}

TokeruSpan tokeru_element_get(const TokeruElement *element, const char *attribute)
{
    for (gsize i = 0; i < (gsize)element->attribute_count; i++) {
        const char *const *fields = element->attributes + i * ATTRIBUTE_FIELDS;
        if (g_str_equal(fields[ATTRIBUTE_NAME], attribute))
            return (TokeruSpan){fields[ATTRIBUTE_VALUE],
                                fields[ATTRIBUTE_VALUE_END] - fields[ATTRIBUTE_VALUE]};
    }
    return tokeru_span_of(NULL);
}

char *tokeru_element_copy(const TokeruElement *element, const char *attribute)
{
    TokeruSpan value = tokeru_element_get(element, attribute);
    return g_strndup(value.text, value.length);
}

int tokeru_element_get_number(const TokeruElement *element, const char *attribute)
{
    /* The value ends in its quotation mark or a NUL, so in no digit. */
    const char *digits = tokeru_element_get(element, attribute).text;
    return tokeru_take_number(&digits);
}

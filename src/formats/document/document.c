#include "formats/document/document.h"

#include "formats/document/html.h"
#include "formats/document/lists.h"
#include "formats/document/markdown.h"
#include "formats/document/ods.h"
#include "formats/document/xlsx.h"
#include "formats/error.h"

#include <glib/gi18n-lib.h>

#define DECLARATION_BYTES 2048

/* As SGF, XML, HTML and Emacs have it. */
#define DECLARATION                                                                                \
    "(?:^\\s*\\(\\s*;(?s:.*?)(?<![A-Z])CA\\s*\\[|<\\?xml[^>]*encoding=[\"']|"                      \
    "<meta[^>]*charset=[\"']?|-\\*-.*coding: *)\\s*([\\w-]+)"

static bool is_package(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size >= 4 && memcmp(data, "PK\x03\x04", 4) == 0;
}

static bool read_workbook(GBytes *bytes, TokeruSheets *sheets, GError **error)
{
    TokeruPackage package = {bytes, sheets->progress};
    sheets->is_workbook = true;
    bool is_xlsx = false;
    bool is_ods = false;
    if (!tokeru_package_find(&package, TOKERU_XLSX_ROOT, &is_xlsx, error) ||
        !tokeru_package_find(&package, TOKERU_ODS_ROOT, &is_ods, error))
        return false;
    if (is_xlsx || is_ods)
        return (is_xlsx ? tokeru_xlsx_read : tokeru_ods_read)(&package, sheets, error);
    return tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("this is a compressed file, and no .xlsx or .ods workbook: unpack it"));
}

/* Editors save a file as UTF-8 and leave its declaration as it was, so valid UTF-8 wins. */
static char *declared_encoding(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    gsize head = MIN(size, DECLARATION_BYTES);
    if (size == 0 ||
        (!memchr(data, '<', head) && !memchr(data, ';', head) && !memchr(data, '*', head)))
        return NULL;
    g_autoptr(GRegex) regex = g_regex_new(DECLARATION, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match_full(regex, data, (gssize)head, 0, 0, &match, NULL) ||
        g_utf8_validate_len(data, size, NULL))
        return NULL;
    g_autofree char *name = g_match_info_fetch(match, 1);
    /* The bytes have just shown that to be untrue. */
    return g_ascii_strncasecmp(name, "utf", strlen("utf")) == 0 ? NULL : g_steal_pointer(&name);
}

static TokeruText *read_text(GBytes *bytes, const TokeruDocumentChoices *choices,
                             TokeruSheets *sheets, GError **error)
{
    g_autofree char *declared = choices->encoding ? NULL : declared_encoding(bytes);
    g_autoptr(TokeruText) text =
        tokeru_text_decode(bytes, declared ? declared : choices->encoding, error);
    if (!text || (!choices->is_html && !tokeru_markdown_read(text->text, sheets, error)))
        return NULL;
    if (!sheets->all && (choices->is_html || tokeru_html_begins(text->text)) &&
        !tokeru_html_read(text, sheets, error))
        return NULL;
    if (!sheets->all && choices->sheet) {
        tokeru_fail(error, TOKERU_ERROR_INVALID, _("this file has no sheets to choose from"));
        return NULL;
    }
    if (!sheets->all)
        return tokeru_lists_unwrap(text, choices->for_names, error) ? g_steal_pointer(&text) : NULL;

    TokeruText *table = tokeru_sheets_take(sheets, error);
    if (table) {
        table->encoding = g_steal_pointer(&text->encoding);
        table->unsure = text->unsure;
    }
    return table;
}

TokeruText *tokeru_document_read(GBytes *bytes, const TokeruDocumentChoices *choices,
                                 TokeruProgress *progress, GError **error)
{
    g_auto(TokeruSheets) sheets = {choices->sheet, choices->for_names, progress};
    if (!is_package(bytes))
        return read_text(bytes, choices, &sheets, error);
    return read_workbook(bytes, &sheets, error) ? tokeru_sheets_take(&sheets, error) : NULL;
}

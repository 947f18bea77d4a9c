#include "cli/answer.h"

#include "cli/terminal.h"
#include "formats/json.h"
#include "models/output.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const TokeruCliPrinter *printer;
    const void *answer;
    TokeruCliFormat format;
} Printing;

void tokeru_cli_write_line(TokeruWriter *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(writer->text, format, arguments);
    va_end(arguments);
    g_string_append_c(writer->text, '\n');
}

bool tokeru_cli_get_format(const TokeruCli *cli, TokeruCliFormat *format, GError **error)
{
    static const char *const names[] = {"text", "csv", "json", NULL};
    int choice = TOKERU_CLI_TEXT;
    bool known = tokeru_cli_get_choice(cli, "format", names, &choice, error);
    *format = choice;
    return known;
}

void tokeru_cli_mark_unfinished(TokeruCli *cli, const char *why)
{
    cli->unfinished = true;
    tokeru_cli_warn("%s", why ? why : _("stopped, so the answer is not proved"));
}

static void write_answer(const void *data, TokeruWriter *writer)
{
    const Printing *printing = data;
    const TokeruCliPrinter *printer = printing->printer;
    if (printing->format == TOKERU_CLI_TEXT) {
        printer->text(printing->answer, writer);
    } else if (printing->format == TOKERU_CLI_JSON) {
        tokeru_json_begin_object(writer, NULL);
        printer->json(printing->answer, writer);
        tokeru_json_end_object(writer);
        g_string_append_c(writer->text, '\n');
    } else if (printer->csv) {
        printer->csv(printing->answer, writer);
    } else {
        g_autoptr(TokeruRows) rows = printer->rows(printing->answer);
        tokeru_rows_write_csv(rows, NULL, writer);
    }
}

bool tokeru_cli_print(TokeruCli *cli, const TokeruCliPrinter *printer, const void *answer,
                      GError **error)
{
    Printing printing = {printer, answer};
    if (!tokeru_cli_get_format(cli, &printing.format, error))
        return false;
    const char *path = tokeru_cli_get_text(cli, "output");
    if (g_strcmp0(path, "-") == 0)
        path = NULL;
    bool marked = path && printing.format == TOKERU_CLI_CSV;

    /* The Stop that ended a search must not also end the printing of what it found. */
    g_autoptr(TokeruProgress) fresh = tokeru_progress_new();
    TokeruProgress *progress = printer->streams ? cli->progress : fresh;
    tokeru_terminal_watch(progress, path != NULL);
    bool written = tokeru_output_write(path, marked ? TOKERU_BYTE_ORDER_MARK : NULL, write_answer,
                                       &printing, progress, error);
    tokeru_terminal_watch(NULL, false);
    return written;
}

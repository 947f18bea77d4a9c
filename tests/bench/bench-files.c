/* How whole commands grow: each reader on a large file, and on one ten times that size. */
#include "bench/bench.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gstdio.h>

#define GROWTH 10
/* A little more than the input grows, for caches that the larger file no longer fits. */
#define MOST_GROWTH 15
#define BOARD_WIDTH 1000
#define LETTERS 40
#define RELATION(kind, target)                                                                     \
    "<Relationships><Relationship Id='1' Type='/" kind "' Target='" target "'/></Relationships>"
#define ROUND "12345678,12345679,11112345,11112345,s1,113,2p,3p,431,1p,2p,315"

/* A file is its head, so many copies of `row`, and its tail. In the row, NAME stands for a random
 * word, NUMBER for a random number and BITS for a row of lights. */
typedef struct {
    const char *name, *command;
    int rows;
    const char *head, *row, *tail;
} Input;

static const Input inputs[] = {
    {"names.txt", "shiritori longest", 200000, "", "NAME\n", ""},
    {"names.csv", "shiritori longest", 100000, "id,name,reading\n", "NUMBER,NAME,NAME\n", ""},
    {"names.json", "shiritori longest", 20000, "[", "{\"name\": \"NAME\"},\n", "{}]"},
    {"names.yaml", "shiritori longest", 20000, "", "- name: NAME\n", ""},
    {"marked.txt", "shiritori longest", 20000, "", "1. 駅NAME[1]（えきNAME）\n", ""},
    {"names.md", "shiritori longest", 20000, "| id | name |\n|---|---|\n", "| NUMBER | NAME |\n",
     ""},
    {"names.html", "shiritori longest", 20000, "<table>", "<tr><td>NUMBER<td>NAME\n", "</table>"},
    {"names.xlsx", "shiritori longest", 20000, "<worksheet><sheetData>",
     "<row><c><v>NUMBER</v></c><c t='inlineStr'><is><t>NAME</t></is></c></row>",
     "</sheetData></worksheet>"},
    {"names.ods", "shiritori longest", 20000,
     "<document xmlns:table='urn:oasis:names:tc:opendocument:xmlns:table:1.0' "
     "xmlns:text='urn:oasis:names:tc:opendocument:xmlns:text:1.0'><spreadsheet><table:table>",
     "<table:table-row><table:table-cell><text:p>NAME</text:p></table:table-cell></table:table-row>",
     "</table:table></spreadsheet></document>"},
    {"cases.json", "halving solve", 10000, "[", "[NUMBER, NUMBER, NUMBER],\n", "[1]]"},
    {"board.txt", "lights solve --any", 400, "", "BITS\n", ""},
    {"diagrams.txt", "gomoku judge", 10000, "", "XXOXO\nOXOXX\nOOOOO\nOXOX.\nXOXXO\n\n", ""},
    {"games.sgf", "gomoku replay", 10000, "", "(;GM[4]SZ[15];B[hh];W[ii];B[hi];W[jj])\n", ""},
    {"games.txt", "gomoku replay", 10000, "", "h8i9j10i8i7g9\n", ""},
    {"rounds.txt", "goita replay", 1000, "", ROUND "\n", ""},
    {"record.yaml", "goita replay", 1000, "log:\n",
     " - {hand: {p0: 12345678, p1: 12345678, p2: 11112345, p3: 11112345},"
     " uchidashi: 0, game: [[0, し, 馬], [3, 馬, し]]}\n",
     ""},
    {"cases.txt", "halving solve", 50000, "", "NUMBER NUMBER NUMBER NUMBER NUMBER\n", ""},
};

/* Returns what is left of `row`. */
static const char *append_next(GString *text, const char *row, GRand *random)
{
    if (g_str_has_prefix(row, "NAME")) {
        for (int length = g_rand_int_range(random, 4, 8); length > 0; length--)
            g_string_append_unichar(text, u'カ' + g_rand_int_range(random, 0, LETTERS));
        return row + strlen("NAME");
    }
    if (g_str_has_prefix(row, "NUMBER")) {
        g_string_append_printf(text, "%d", g_rand_int_range(random, 10, 1000000));
        return row + strlen("NUMBER");
    }
    if (g_str_has_prefix(row, "BITS")) {
        for (int i = 0; i < BOARD_WIDTH; i++)
            g_string_append_c(text, g_rand_boolean(random) ? '1' : '0');
        return row + strlen("BITS");
    }
    g_string_append_c(text, *row);
    return row + 1;
}

static void add_part(struct archive *package, const char *name, const char *text)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_write_header(package, entry);
    archive_write_data(package, text, strlen(text));
    archive_entry_free(entry);
}

static void write_workbook(const char *sheet, const char *path)
{
    struct archive *package = archive_write_new();
    archive_write_set_format_zip(package);
    g_assert_cmpint(archive_write_open_filename(package, path), ==, ARCHIVE_OK);
    if (g_str_has_suffix(path, ".ods")) {
        add_part(package, "mimetype", "application/vnd.oasis.opendocument.spreadsheet");
        add_part(package, "content.xml", sheet);
    } else {
        add_part(package, "_rels/.rels", RELATION("officeDocument", "book.xml"));
        add_part(package, "book.xml",
                 "<workbook xmlns:r='r'><sheets><sheet name='A' r:id='1'/></sheets></workbook>");
        add_part(package, "_rels/book.xml.rels", RELATION("worksheet", "sheet.xml"));
        add_part(package, "sheet.xml", sheet);
    }
    archive_write_free(package);
}

static void write_input(const Input *input, int rows, const char *path)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new(input->head);
    for (int i = 0; i < rows; i++)
        for (const char *rest = input->row; *rest;)
            rest = append_next(text, rest, random);
    g_string_append(text, input->tail);
    if (g_str_has_suffix(path, ".xlsx") || g_str_has_suffix(path, ".ods"))
        write_workbook(text->str, path);
    else
        g_assert_true(g_file_set_contents(path, text->str, (gssize)text->len, NULL));
}

typedef struct {
    GStrv command;
    double seconds, megabytes;
} Run;

static void run_command(void *data)
{
    Run *run = data;
    bench_command((const char *const *)run->command, NULL, &run->megabytes);
}

static Run measure(const Input *input, int rows, const char *folder)
{
    g_autofree char *path = g_build_filename(folder, input->name, NULL);
    g_auto(GStrv) words = g_strsplit(input->command, " ", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, CLI_PROGRAM);
    g_strv_builder_addv(builder, (const char **)words);
    g_strv_builder_add(builder, path);
    write_input(input, rows, path);
    Run run = {g_strv_builder_end(builder)};
    run.seconds = bench_time(run_command, &run);
    g_clear_pointer(&run.command, g_strfreev);
    g_unlink(path);
    return run;
}

int main(int argc, char **argv)
{
    if (!bench_section(argc, argv, "scaling"))
        return 0;
    g_autofree char *folder = g_dir_make_tmp("tokeru-XXXXXX", NULL);
    for (const Input *input = inputs; input < inputs + G_N_ELEMENTS(inputs); input++) {
        Run usual = measure(input, input->rows, folder);
        Run large = measure(input, input->rows * GROWTH, folder);
        double time = large.seconds / usual.seconds, memory = large.megabytes / usual.megabytes;
        g_autofree char *name =
            g_strdup_printf("%s %s, %d rows", input->command, input->name, input->rows);
        bench_report_other(
            name, MAX(time, memory) <= MOST_GROWTH,
            "%.0f ms, %.0f MB; ten times as many %.0f ms, %.0f MB; ratios %.1f, %.1f",
            usual.seconds * 1e3, usual.megabytes, large.seconds * 1e3, large.megabytes, time,
            memory);
    }
    g_rmdir(folder);
    return 0;
}

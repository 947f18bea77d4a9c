#include "cli/shiritori/printers.h"

#include "formats/json.h"
#include "models/shiritori/answer.h"
#include "models/shiritori/words.h"

/* One row a line, with tabs between its cells. */
static void write_lines(const TokeruRows *rows, TokeruWriter *writer)
{
    const TokeruColumn *types = tokeru_rows_get_kind(rows)->columns;
    g_auto(TokeruCell) cell = {0};
    for (uint64_t row = 0; row < tokeru_rows_get_count(rows) && tokeru_writer_continue(writer);
         row++) {
        for (int i = 0; types[i].key; i++) {
            tokeru_rows_get_cell(rows, row, i, &cell);
            if (types[i].type == TOKERU_COLUMN_INTEGER)
                g_string_printf(cell.text, "%" G_GINT64_FORMAT, cell.integer);
            g_string_append(writer->text, i ? "\t" : "");
            g_string_append(writer->text, cell.label->len ? cell.label->str : cell.text->str);
        }
        g_string_append_c(writer->text, '\n');
    }
}

static void write_object(const TokeruRows *rows, uint64_t row, TokeruWriter *writer)
{
    const TokeruColumn *types = tokeru_rows_get_kind(rows)->columns;
    g_auto(TokeruCell) cell = {0};
    tokeru_json_begin_object(writer, NULL);
    for (int i = 0; types[i].key; i++) {
        tokeru_rows_get_cell(rows, row, i, &cell);
        if (types[i].type == TOKERU_COLUMN_INTEGER)
            tokeru_json_integer(writer, types[i].key, cell.integer);
        else
            tokeru_json_string(writer, types[i].key, cell.text->str);
    }
    tokeru_json_end_object(writer);
}

static void write_objects(const char *key, const TokeruRows *rows, TokeruWriter *writer)
{
    tokeru_json_begin_array(writer, key);
    for (uint64_t row = 0; row < tokeru_rows_get_count(rows) && tokeru_writer_continue(writer);
         row++)
        write_object(rows, row, writer);
    tokeru_json_end_array(writer);
}

static void write_word_line(const TokeruShiritoriLexicon *lexicon, guint32 index,
                            TokeruWriter *writer)
{
    const TokeruShiritoriWord *word = &lexicon->list->words[index];
    const char *const *letters = lexicon->list->letters;
    GString *text = g_string_append_c(g_string_append(writer->text, word->name), '\t');
    tokeru_shiritori_lexicon_append_reading(lexicon, word->entry, text);
    g_string_append_printf(text, "\t%s\t%s", letters[word->head], letters[word->tail]);
    if (lexicon->guesses)
        g_string_append_printf(
            text, "\t%s",
            tokeru_shiritori_source_key(tokeru_shiritori_lexicon_source(lexicon, word->entry)));
    g_string_append_c(text, '\n');
}

static void write_word_object(const TokeruShiritoriLexicon *lexicon, guint32 index,
                              TokeruWriter *writer)
{
    const TokeruShiritoriWord *word = &lexicon->list->words[index];
    tokeru_json_begin_object(writer, NULL);
    tokeru_json_string(writer, "name", word->name);
    tokeru_json_string(writer, "reading", word->reading);
    tokeru_json_string(writer, "head", lexicon->list->letters[word->head]);
    tokeru_json_string(writer, "tail", lexicon->list->letters[word->tail]);
    if (lexicon->guesses)
        tokeru_json_string(
            writer, "source",
            tokeru_shiritori_source_key(tokeru_shiritori_lexicon_source(lexicon, word->entry)));
    tokeru_json_end_object(writer);
}

/* All words where `chosen` is NULL; as an array called `key`, or as lines where that is NULL. */
static void write_words(const char *key, const TokeruShiritoriLexicon *lexicon,
                        const GArray *chosen, TokeruWriter *writer)
{
    guint count = chosen ? chosen->len : lexicon->list->word_count;
    if (key)
        tokeru_json_begin_array(writer, key);
    for (guint i = 0; i < count && tokeru_writer_continue(writer); i++)
        (key ? write_word_object
             : write_word_line)(lexicon, chosen ? g_array_index(chosen, guint32, i) : i, writer);
    if (key)
        tokeru_json_end_array(writer);
}

static void write_summary(const TokeruShiritoriAnswer *answer, TokeruWriter *writer)
{
    g_autofree char *headline = tokeru_shiritori_answer_headline(answer);
    g_autofree char *detail = tokeru_shiritori_answer_detail(answer);
    tokeru_cli_write_line(writer, "%s (%s)\n%s", headline, tokeru_shiritori_answer_verdict(answer),
                          detail);
    g_autofree char *caveat = tokeru_shiritori_describe_guesses(answer->lexicon, answer);
    if (caveat)
        tokeru_cli_write_line(writer, "%s", caveat);
}

static void write_figures(const TokeruShiritoriAnswer *answer, TokeruWriter *writer)
{
    tokeru_json_integer(writer, "words", answer->lexicon->list->word_count);
    tokeru_json_integer(writer, "length", answer->chain->length);
    tokeru_json_integer(writer, "score", answer->chain->score);
    tokeru_json_integer(writer, "bound", answer->chain->bound);
    tokeru_json_boolean(writer, "proven", tokeru_shiritori_answer_is_proved(answer));
    if (answer->lexicon->guesses)
        tokeru_json_integer(writer, "guessed", answer->guessed);
}

static void write_chain_text(const void *data, TokeruWriter *writer)
{
    const TokeruShiritoriAnswer *answer = data;
    write_summary(answer, writer);
    if (answer->chain->length == 0)
        return;
    g_autofree char *chain = tokeru_shiritori_answer_text(answer);
    tokeru_cli_write_line(writer, "%s", chain);
}

static void write_chain_json(const void *data, TokeruWriter *writer)
{
    const TokeruShiritoriAnswer *answer = data;
    write_figures(answer, writer);
    tokeru_json_begin_array(writer, "chain");
    for (guint32 i = 0; i < answer->chain->length; i++)
        tokeru_json_string(writer, NULL, tokeru_shiritori_answer_name(answer, i));
    tokeru_json_end_array(writer);
}

const TokeruCliPrinter tokeru_shiritori_chain_printer = {
    write_chain_text, write_chain_json, TOKERU_CLI_ROWS(tokeru_shiritori_answer_chain_rows)};

static void write_unused(const char *key, const TokeruShiritoriAnswer *answer, TokeruWriter *writer)
{
    g_autoptr(GArray) unused = tokeru_shiritori_chain_unused(answer->chain, answer->lexicon->list);
    write_words(key, answer->lexicon, unused, writer);
}

static void write_unused_text(const void *answer, TokeruWriter *writer)
{
    write_unused(NULL, answer, writer);
}

static void write_unused_json(const void *answer, TokeruWriter *writer)
{
    write_figures(answer, writer);
    write_unused("unused", answer, writer);
}

const TokeruCliPrinter tokeru_shiritori_unused_printer = {
    write_unused_text, write_unused_json, TOKERU_CLI_ROWS(tokeru_shiritori_answer_unused_rows)};

static void write_letters_text(const void *answer, TokeruWriter *writer)
{
    g_autoptr(TokeruRows) rows = tokeru_shiritori_answer_letter_rows(answer);
    write_summary(answer, writer);
    for (const TokeruColumn *column = tokeru_rows_get_kind(rows)->columns; column->key; column++)
        g_string_append_printf(writer->text, "%s%c", column->key, column[1].key ? '\t' : '\n');
    write_lines(rows, writer);
}

static void write_letters_json(const void *answer, TokeruWriter *writer)
{
    g_autoptr(TokeruRows) rows = tokeru_shiritori_answer_letter_rows(answer);
    write_figures(answer, writer);
    write_objects("letters", rows, writer);
}

const TokeruCliPrinter tokeru_shiritori_letters_printer = {
    write_letters_text, write_letters_json, TOKERU_CLI_ROWS(tokeru_shiritori_answer_letter_rows)};

static void write_words_text(const void *lexicon, TokeruWriter *writer)
{
    write_words(NULL, lexicon, NULL, writer);
}

static void write_words_json(const void *lexicon, TokeruWriter *writer)
{
    g_autoptr(TokeruRows) remarks = tokeru_shiritori_remark_rows(lexicon);
    write_words("words", lexicon, NULL, writer);
    tokeru_json_begin_array(writer, "skipped");
    for (uint64_t row = 0; row < tokeru_rows_get_count(remarks); row++)
        if (!tokeru_shiritori_remark_is_about_a_word(remarks, row))
            write_object(remarks, row, writer);
    tokeru_json_end_array(writer);
}

const TokeruCliPrinter tokeru_shiritori_words_printer = {
    write_words_text, write_words_json, TOKERU_CLI_ROWS(tokeru_shiritori_word_rows)};

static void write_remarks_text(const void *lexicon, TokeruWriter *writer)
{
    g_autoptr(TokeruRows) rows = tokeru_shiritori_remark_rows(lexicon);
    write_lines(rows, writer);
}

static void write_remarks_json(const void *lexicon, TokeruWriter *writer)
{
    g_autoptr(TokeruRows) rows = tokeru_shiritori_remark_rows(lexicon);
    write_objects("remarks", rows, writer);
}

const TokeruCliPrinter tokeru_shiritori_remarks_printer = {
    write_remarks_text, write_remarks_json, TOKERU_CLI_ROWS(tokeru_shiritori_remark_rows)};

/* The chains found before a Stop are an answer, so they are kept even in a file. */
static void write_chains(const TokeruShiritoriPrintedListing *listing, TokeruShiritoriStream form,
                         TokeruWriter *writer)
{
    tokeru_shiritori_stream_chains(listing->lexicon, listing->query, form, writer);
    *listing->stopped = writer->stopped;
    writer->stopped = false;
}

static void write_chains_text(const void *listing, TokeruWriter *writer)
{
    write_chains(listing, TOKERU_SHIRITORI_STREAM_TEXT, writer);
}

static void write_chains_json(const void *listing, TokeruWriter *writer)
{
    write_chains(listing, TOKERU_SHIRITORI_STREAM_JSON, writer);
}

static void write_chains_csv(const void *listing, TokeruWriter *writer)
{
    write_chains(listing, TOKERU_SHIRITORI_STREAM_CSV, writer);
}

const TokeruCliPrinter tokeru_shiritori_chains_printer = {
    .text = write_chains_text,
    .json = write_chains_json,
    .csv = write_chains_csv,
    .streams = true,
};

#include "models/shiritori/chains.h"

#include "formats/csv.h"
#include "formats/json.h"
#include "formats/number.h"
#include "models/arrangement.h"

#include <glib/gi18n-lib.h>

#define NAME_SEPARATOR ", "
#define NAMES_IN_A_CELL 12
#define LONGEST_CHAIN_SUMMED_ON_DEMAND 500

typedef struct {
    TokeruShiritoriLexicon *lexicon;
    TokeruShiritoriCollection *collection;
    GPtrArray *keys;     /* for each word, to sort and filter by: its name and its reading */
    guint32 *characters; /* for each row, or NULL where chains are short enough to add up at once */
} Chains;

enum {
    LENGTH,
    FIRST,
    LAST,
    CHARACTERS,
    WHOLE_CHAIN,
    SHOWN_CHAIN
};

static void append_names(GString *text, const TokeruShiritoriLexicon *lexicon, const guint32 *words,
                         guint32 length)
{
    for (guint32 i = 0; i < length; i++) {
        /* Chains can fill gigabytes, and only the append of one byte is inlined. */
        for (const char *at = i > 0 ? NAME_SEPARATOR : ""; *at; at++)
            g_string_append_c(text, *at);
        tokeru_shiritori_lexicon_append_name(lexicon, words[i], text);
    }
}

static guint32 length_of(const Chains *chains, uint64_t row)
{
    return tokeru_shiritori_collection_length(chains->collection, row);
}

static guint32 word_at(const Chains *chains, uint64_t row, guint32 position)
{
    return tokeru_shiritori_collection_word(chains->collection, row, position);
}

static void get_chain_text(const Chains *chains, uint64_t row, guint32 most, GString *text)
{
    guint32 length = length_of(chains, row);
    for (guint32 i = 0; i < MIN(length, most); i++) {
        if (i > 0)
            g_string_append(text, NAME_SEPARATOR);
        tokeru_shiritori_lexicon_append_name(chains->lexicon, word_at(chains, row, i), text);
    }
    if (length > most)
        g_string_append(text, NAME_SEPARATOR "…");
}

static guint32 sum_characters(const Chains *chains, uint64_t row)
{
    guint32 characters = 0;
    for (guint32 i = length_of(chains, row); i-- > 0;)
        characters += chains->lexicon->list->words[word_at(chains, row, i)].characters;
    return characters;
}

static void get_cell(const void *data, uint64_t row, int column, TokeruCell *cell)
{
    const Chains *chains = data;
    const TokeruShiritoriWord *words = chains->lexicon->list->words;
    guint32 length = length_of(chains, row);
    if (column == LENGTH)
        cell->integer = length;
    else if (column == FIRST || column == LAST)
        g_string_assign(cell->text,
                        words[word_at(chains, row, column == LAST ? length - 1 : 0)].name);
    else if (column == CHARACTERS)
        cell->integer = chains->characters ? chains->characters[row] : sum_characters(chains, row);
    else
        get_chain_text(chains, row, column == WHOLE_CHAIN ? length : NAMES_IN_A_CELL, cell->text);
}

static int compare_chains(const void *data, uint64_t first_row, uint64_t second_row)
{
    const Chains *chains = data;
    guint32 first_length = length_of(chains, first_row);
    guint32 second_length = length_of(chains, second_row);
    for (guint32 i = 0; i < MIN(first_length, second_length); i++) {
        guint32 a = word_at(chains, first_row, i);
        guint32 b = word_at(chains, second_row, i);
        int order = a == b ? 0 : strcmp(chains->keys->pdata[a], chains->keys->pdata[b]);
        if (order != 0)
            return order;
    }
    return (first_length > second_length) - (first_length < second_length);
}

static bool has_name(const void *data, uint64_t row, const char *key)
{
    const Chains *chains = data;
    for (guint32 i = length_of(chains, row); i-- > 0;)
        if (strstr(chains->keys->pdata[word_at(chains, row, i)], key))
            return true;
    return false;
}

static const TokeruColumn columns[] = {
    {"length", N_("Length"), TOKERU_COLUMN_INTEGER},
    {"first", N_("First")},
    {"last", N_("Last")},
    {"characters", N_("Characters"), TOKERU_COLUMN_INTEGER},
    {"chain", N_("Chain"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_CSV_ONLY},
    {"text", N_("Chain"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WINDOW_ONLY | TOKERU_COLUMN_WIDE,
     compare_chains},
    {NULL},
};

static void chains_free(void *data)
{
    Chains *chains = data;
    tokeru_shiritori_lexicon_unref(chains->lexicon);
    tokeru_shiritori_collection_unref(chains->collection);
    g_ptr_array_unref(chains->keys);
    g_free(chains->characters);
    g_free(chains);
}

/* Made before the listing, so that Stop does not have to wait for them. */
static GPtrArray *make_keys(const TokeruShiritoriList *list, TokeruProgress *progress)
{
    GPtrArray *keys = g_ptr_array_new_full(list->word_count, g_free);
    for (guint32 i = 0; i < list->word_count && !tokeru_progress_should_stop(progress); i++) {
        const TokeruShiritoriWord *word = &list->words[i];
        g_autofree char *text = g_str_equal(word->name, word->reading)
                                    ? g_strdup(word->name)
                                    : g_strconcat(word->name, "\t", word->reading, NULL);
        g_ptr_array_add(keys, tokeru_search_key(text));
    }
    return keys;
}

/* A screenful of long chains has millions of words, too many for the main thread to add up. A
 * compact copy of the words' sizes stays in the cache, as the words themselves would not. */
static guint32 *sum_long_chains(const Chains *chains)
{
    const TokeruShiritoriList *list = chains->lexicon->list;
    if (chains->collection->longest <= LONGEST_CHAIN_SUMMED_ON_DEMAND)
        return NULL;
    g_autofree guint16 *sizes = g_new(guint16, list->word_count);
    for (guint32 i = 0; i < list->word_count; i++)
        sizes[i] = list->words[i].characters;
    guint32 *sums = g_new0(guint32, chains->collection->count);
    for (guint32 row = 0; row < chains->collection->count; row++)
        for (guint32 i = length_of(chains, row); i-- > 0;)
            sums[row] += sizes[word_at(chains, row, i)];
    return sums;
}

TokeruRows *tokeru_shiritori_chain_rows_collect(const TokeruShiritoriLexicon *lexicon,
                                                TokeruShiritoriQuery query,
                                                TokeruProgress *progress)
{
    static const TokeruRowsKind kind = {columns, get_cell, chains_free, has_name};
    const TokeruShiritoriList *list = lexicon->list;
    Chains *chains = g_new(Chains, 1);
    chains->lexicon = tokeru_shiritori_lexicon_ref(lexicon);
    chains->keys = make_keys(list, progress);
    chains->collection =
        tokeru_shiritori_collect(list, query, TOKERU_SHIRITORI_COLLECTION_BUDGET, progress);
    chains->characters = sum_long_chains(chains);
    bool has_keys = chains->keys->len == list->word_count;
    return tokeru_rows_new(&kind, chains, has_keys ? chains->collection->count : 0);
}

const TokeruShiritoriCollection *tokeru_shiritori_chain_rows_get_collection(const TokeruRows *rows)
{
    return ((const Chains *)tokeru_rows_get_data(rows))->collection;
}

TokeruShiritoriAnswer *tokeru_shiritori_chain_rows_get_chain(const TokeruRows *rows, uint64_t row)
{
    const Chains *chains = tokeru_rows_get_data(rows);
    GArray *words = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_array_set_size(words, length_of(chains, row));
    for (guint32 i = 0; i < words->len; i++)
        g_array_index(words, guint32, i) = word_at(chains, row, i);
    return tokeru_shiritori_answer_new_for_words(chains->lexicon, words);
}

char *tokeru_shiritori_chain_rows_describe(const TokeruRows *rows)
{
    const TokeruShiritoriCollection *collection = tokeru_shiritori_chain_rows_get_collection(rows);
    uint64_t count = tokeru_rows_get_count(rows);
    if (collection->complete)
        return tokeru_format_plural("%s chain", "%s chains", count);
    g_autofree char *kept = tokeru_format_count(count);
    g_autofree char *total = collection->total ? tokeru_format_digits(collection->total) : NULL;
    if (collection->outcome == TOKERU_SHIRITORI_STOPPED)
        return total ? g_strdup_printf(_("Stopped after the longest %s of %s chains"), kept, total)
                     : g_strdup_printf(_("Stopped after the longest %s chains"), kept);
    return total ? g_strdup_printf(_("The longest %s of %s chains"), kept, total)
                 : g_strdup_printf(_("The longest %s chains; there are too many to count"), kept);
}

typedef struct {
    const TokeruShiritoriLexicon *lexicon;
    const TokeruShiritoriList *list;
    TokeruWriter *writer;
    GString *text;
} Stream;

static bool write_line(const guint32 *words, guint32 length, void *user_data)
{
    Stream *stream = user_data;
    GString *text = stream->writer->text;
    tokeru_append_unsigned(text, length);
    g_string_append(text, " : ");
    append_names(text, stream->lexicon, words, length);
    g_string_append_c(text, '\n');
    return tokeru_writer_continue(stream->writer);
}

static bool write_row(const guint32 *words, guint32 length, void *user_data)
{
    Stream *stream = user_data;
    int64_t characters = 0;
    for (guint32 i = 0; i < length; i++)
        characters += stream->list->words[words[i]].characters;
    g_string_truncate(stream->text, 0);
    append_names(stream->text, stream->lexicon, words, length);

    tokeru_csv_integer(stream->writer, length);
    tokeru_csv_text(stream->writer, stream->list->words[words[0]].name);
    tokeru_csv_text(stream->writer, stream->list->words[words[length - 1]].name);
    tokeru_csv_integer(stream->writer, characters);
    tokeru_csv_text(stream->writer, stream->text->str);
    return tokeru_csv_end_row(stream->writer);
}

static bool write_array(const guint32 *words, guint32 length, void *user_data)
{
    Stream *stream = user_data;
    tokeru_json_begin_array(stream->writer, NULL);
    for (guint32 i = 0; i < length; i++)
        tokeru_json_string(stream->writer, NULL, stream->list->words[words[i]].name);
    tokeru_json_end_array(stream->writer);
    return tokeru_writer_continue(stream->writer);
}

TokeruShiritoriListing tokeru_shiritori_stream_chains(const TokeruShiritoriLexicon *lexicon,
                                                      TokeruShiritoriQuery query,
                                                      TokeruShiritoriStream form,
                                                      TokeruWriter *writer)
{
    static const TokeruShiritoriVisitor visitors[] = {write_line, write_row, write_array};
    if (form == TOKERU_SHIRITORI_STREAM_CSV) {
        for (int column = LENGTH; column <= WHOLE_CHAIN; column++)
            tokeru_csv_text(writer, columns[column].key);
        tokeru_csv_end_row(writer);
    } else if (form == TOKERU_SHIRITORI_STREAM_JSON) {
        tokeru_json_begin_array(writer, "chains");
    }

    g_autoptr(GString) text = g_string_new(NULL);
    Stream stream = {lexicon, lexicon->list, writer, text};
    TokeruShiritoriListing listing = tokeru_shiritori_list_chains(
        lexicon->list, query, visitors[form], &stream, writer->progress);
    writer->stopped |= listing.outcome != TOKERU_SHIRITORI_FINISHED;

    if (form == TOKERU_SHIRITORI_STREAM_JSON) {
        tokeru_json_end_array(writer);
        tokeru_json_boolean(writer, "complete", listing.complete);
    }
    return listing;
}

#include "models/shiritori/dictionary.h"

#include "config.h"
#include "formats/error.h"
#include "solvers/shiritori/kana.h"

#include <glib/gi18n-lib.h>
#include <mecab.h>

/* An IPADIC entry is "part,of,speech,…", with its reading in katakana as the eighth field. */
#define READING_FIELD 7
#define PROPER_NOUN "名詞,固有名詞,"
#define PLACE PROPER_NOUN "地域,"

/* Its costs are log odds times this. They suit running text, whereas lists hold names. */
#define COST_FACTOR 800.0
#define TEMPERATURE 2.0
#define PROPER_NOUN_ODDS 30.0
#define PLACE_ODDS 300.0

#define MOST_PATHS 100

struct TokeruShiritoriDictionary {
    mecab_model_t *model;
    mecab_t *tagger;
    mecab_lattice_t *lattice;
    GString *reading, *piece;
};

typedef struct {
    gunichar first, last;
} Ends;

static const char *find_folder(void)
{
    const char *folder = g_getenv("TOKERU_DICTIONARY_DIR");
    return folder ? folder : DICTIONARY_FOLDER;
}

static const char *describe_lack(void)
{
    return _(
        "To guess readings, install the dictionary IPADIC in UTF-8 (on Debian, mecab-ipadic-utf8).");
}

const char *tokeru_shiritori_dictionary_find_lack(void)
{
    g_autofree char *path = g_build_filename(find_folder(), "sys.dic", NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? NULL : describe_lack();
}

TokeruShiritoriDictionary *tokeru_shiritori_dictionary_open(GError **error)
{
    /* The user's mecabrc may choose a dictionary with other fields. */
    const char *arguments[] = {"tokeru", "--rcfile", "/dev/null", "--dicdir", find_folder()};
    mecab_model_t *model = mecab_model_new(G_N_ELEMENTS(arguments), (char **)arguments);
    if (!model || g_ascii_strncasecmp(mecab_model_dictionary_info(model)->charset, "utf", 3) != 0) {
        g_clear_pointer(&model, mecab_model_destroy);
        tokeru_fail(error, TOKERU_ERROR_INVALID, "%s", describe_lack());
        return NULL;
    }
    TokeruShiritoriDictionary dictionary = {model, mecab_model_new_tagger(model),
                                            mecab_model_new_lattice(model), g_string_new(NULL),
                                            g_string_new(NULL)};
    return g_memdup2(&dictionary, sizeof dictionary);
}

void tokeru_shiritori_dictionary_close(TokeruShiritoriDictionary *dictionary)
{
    mecab_lattice_destroy(dictionary->lattice);
    mecab_destroy(dictionary->tagger);
    mecab_model_destroy(dictionary->model);
    g_string_free(dictionary->reading, TRUE);
    g_string_free(dictionary->piece, TRUE);
    g_free(dictionary);
}

static bool parse(TokeruShiritoriDictionary *dictionary, const char *text, int request)
{
    mecab_lattice_set_sentence(dictionary->lattice, text);
    mecab_lattice_set_request_type(dictionary->lattice, request);
    mecab_lattice_set_theta(dictionary->lattice, 1 / (COST_FACTOR * TEMPERATURE));
    return mecab_parse_lattice(dictionary->tagger, dictionary->lattice);
}

/* False for kanji that the dictionary cannot read. */
static bool append_node(GString *reading, const mecab_node_t *node)
{
    if (!tokeru_has_kanji(node->surface, node->length)) {
        g_string_append_len(reading, node->surface, node->length);
        return true;
    }
    const char *field = node->feature;
    for (int i = 0; field && i < READING_FIELD; i++)
        field = (field = strchr(field, ',')) ? field + 1 : NULL;
    if (!field || !tokeru_kana_is_letter((int32_t)g_utf8_get_char(field)))
        return false;
    for (; *field && *field != ','; field = g_utf8_next_char(field))
        g_string_append_unichar(reading, tokeru_kana_hiragana((int32_t)g_utf8_get_char(field)));
    return true;
}

static Ends ends_of(const GString *reading)
{
    return (Ends){g_utf8_get_char(reading->str),
                  g_utf8_get_char(g_utf8_prev_char(reading->str + reading->len))};
}

static bool same_ends(Ends a, Ends b)
{
    return a.first == b.first && a.last == b.last;
}

/* Zeros where the node has no reading. */
static Ends ends_of_node(TokeruShiritoriDictionary *dictionary, const mecab_node_t *node)
{
    GString *piece = g_string_truncate(dictionary->piece, 0);
    return append_node(piece, node) && piece->len > 0 ? ends_of(piece) : (Ends){0};
}

static bool read_path(TokeruShiritoriDictionary *dictionary)
{
    g_string_truncate(dictionary->reading, 0);
    for (const mecab_node_t *node = mecab_lattice_get_bos_node(dictionary->lattice)->next;
         node->next; node = node->next)
        if (!append_node(dictionary->reading, node))
            return false;
    return dictionary->reading->len > 0;
}

static double weigh(const mecab_node_t *entry)
{
    if (g_str_has_prefix(entry->feature, PLACE))
        return entry->prob * PLACE_ODDS;
    return entry->prob * (g_str_has_prefix(entry->feature, PROPER_NOUN) ? PROPER_NOUN_ODDS : 1);
}

/* Zeros unless the node is an entry for the whole text. */
static Ends ends_of_entry(TokeruShiritoriDictionary *dictionary, const mecab_node_t *node)
{
    bool whole = node->stat == MECAB_NOR_NODE &&
                 node->rlength == mecab_lattice_get_size(dictionary->lattice);
    return whole ? ends_of_node(dictionary, node) : (Ends){0};
}

static TokeruShiritoriGuess read_as_one_entry(TokeruShiritoriDictionary *dictionary)
{
    const mecab_node_t *first = mecab_lattice_get_begin_nodes(dictionary->lattice, 0);
    const mecab_node_t *best = NULL;
    for (const mecab_node_t *node = first; node; node = node->bnext)
        if (ends_of_entry(dictionary, node).first && (!best || weigh(node) > weigh(best)))
            best = node;
    if (!best)
        return (TokeruShiritoriGuess){NULL, TOKERU_SHIRITORI_UNREAD};

    append_node(g_string_truncate(dictionary->reading, 0), best);
    TokeruShiritoriGuess guess = {dictionary->reading->str, TOKERU_SHIRITORI_DICTIONARY};
    double agreeing = G_MINDOUBLE, all = G_MINDOUBLE;
    for (const mecab_node_t *node = first; node; node = node->bnext) {
        Ends ends = ends_of_entry(dictionary, node);
        if (!ends.first)
            continue;
        all += weigh(node);
        if (same_ends(ends, ends_of(dictionary->reading)))
            agreeing += weigh(node);
        else
            guess.source = TOKERU_SHIRITORI_GUESSED;
    }
    guess.confidence = (float)(agreeing / all);
    return guess;
}

/* The odds of all paths that begin as the reading does, times those of all that end as it does. */
static float rate_ends(TokeruShiritoriDictionary *dictionary)
{
    mecab_lattice_t *lattice = dictionary->lattice;
    Ends ends = ends_of(dictionary->reading);
    float first = 0, last = 0;
    for (const mecab_node_t *node = mecab_lattice_get_begin_nodes(lattice, 0); node;
         node = node->bnext)
        first += ends_of_node(dictionary, node).first == ends.first ? node->prob : 0;
    for (const mecab_node_t *node =
             mecab_lattice_get_end_nodes(lattice, mecab_lattice_get_size(lattice));
         node; node = node->enext)
        last += ends_of_node(dictionary, node).last == ends.last ? node->prob : 0;
    return first * last;
}

static bool read_next_path(TokeruShiritoriDictionary *dictionary, int *paths)
{
    while ((*paths)++ < MOST_PATHS && mecab_lattice_next(dictionary->lattice))
        if (read_path(dictionary))
            return true;
    return false;
}

TokeruShiritoriGuess tokeru_shiritori_dictionary_read(TokeruShiritoriDictionary *dictionary,
                                                      const char *text)
{
    if (!parse(dictionary, text, MECAB_MARGINAL_PROB))
        return (TokeruShiritoriGuess){NULL, TOKERU_SHIRITORI_UNREAD};
    TokeruShiritoriGuess guess = read_as_one_entry(dictionary);
    if (guess.reading)
        return guess;
    if (read_path(dictionary))
        return (TokeruShiritoriGuess){dictionary->reading->str, TOKERU_SHIRITORI_GUESSED,
                                      rate_ends(dictionary)};
    /* The best path may take kanji for an unknown word although each of them can be read. */
    int paths = 0;
    if (parse(dictionary, text, MECAB_NBEST) && read_next_path(dictionary, &paths))
        return (TokeruShiritoriGuess){dictionary->reading->str, TOKERU_SHIRITORI_GUESSED};
    return guess;
}

static void offer(const GString *reading, GPtrArray *readings, GArray *seen)
{
    Ends ends = ends_of(reading);
    for (guint i = 0; i < seen->len; i++)
        if (same_ends(ends, g_array_index(seen, Ends, i)))
            return;
    g_array_append_val(seen, ends);
    g_ptr_array_add(readings, g_strdup(reading->str));
}

GStrv tokeru_shiritori_dictionary_list_readings(TokeruShiritoriDictionary *dictionary,
                                                const char *text, guint most)
{
    GPtrArray *readings = g_ptr_array_new();
    g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(Ends));
    if (tokeru_shiritori_dictionary_read(dictionary, text).reading) {
        offer(dictionary->reading, readings, seen);
        parse(dictionary, text, MECAB_NBEST);
        for (int paths = 0; readings->len < most && read_next_path(dictionary, &paths);)
            offer(dictionary->reading, readings, seen);
    }
    g_ptr_array_add(readings, NULL);
    return (GStrv)g_ptr_array_free(readings, FALSE);
}

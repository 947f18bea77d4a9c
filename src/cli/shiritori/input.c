#include "cli/shiritori/input.h"

#include "cli/terminal.h"
#include "formats/error.h"
#include "formats/shiritori/builtin.h"
#include "models/shiritori/affixes.h"
#include "models/shiritori/answer.h"
#include "models/shiritori/loading.h"
#include "models/shiritori/state.h"
#include "models/shiritori/words.h"
#include "solvers/shiritori/affix.h"
#include "solvers/shiritori/find.h"

#include <glib/gi18n-lib.h>

#define MOST_READINGS_LISTED 20

const TokeruCliOption tokeru_shiritori_list_options[] = {
    {"list", "NAME",
     N_("A built-in list: precure, prefectures, elements, countries, countries-en or us-states")},
    {"name", "FIELD", N_("The heading, key or column number of the names")},
    {"reading", "FIELD", N_("That of their readings; none if only --name is given")},
    {"where", "FIELD=VALUE", N_("Keep only the rows with this value; can be repeated")},
    {"header", "yes|no", N_("Whether a table has a row of headings")},
    {"layout", "NAME", N_("One of lines, separated, pairs, table, json and yaml")},
    {"guess-readings", NULL, N_("Look up the readings of kanji in a dictionary, and mark guesses")},
    {NULL},
};

const TokeruCliOption tokeru_shiritori_rule_options[] = {
    {"prefix", "TEXT", N_("A beginning to ignore; can be repeated")},
    {"suffix", "TEXT", N_("An ending to ignore; can be repeated")},
    {.settings = tokeru_shiritori_settings,
     .groups = TOKERU_SHIRITORI_MAIN_RULES | TOKERU_SHIRITORI_LETTER_RULES},
    {"read-as", "END=READING", N_("How to read an ending, such as ♀=メス; can be repeated")},
    {.settings = tokeru_shiritori_settings, .groups = TOKERU_SHIRITORI_WORD_RULES},
    {NULL},
};

static bool get_choices(const TokeruCli *cli, const TokeruShiritoriRules *rules,
                        TokeruShiritoriChoices *choices, GError **error)
{
    static const char *const headers[] = {"yes", "no", NULL};
    static const char *const layouts[] = {"lines", "separated", "pairs", "table",
                                          "json",  "yaml",      NULL};
    int header = -1;
    int layout = -1;
    if (!tokeru_cli_get_choice(cli, "header", headers, &header, error) ||
        !tokeru_cli_get_choice(cli, "layout", layouts, &layout, error))
        return false;
    *choices = (TokeruShiritoriChoices){
        .encoding = tokeru_cli_get_text(cli, "encoding"),
        .sheet = tokeru_cli_get_text(cli, "sheet"),
        .layout = TOKERU_SHIRITORI_LAYOUT_LINES + layout,
        .header = TOKERU_SHIRITORI_HEADER_YES + header,
        .name = tokeru_cli_get_text(cli, "name"),
        .reading = tokeru_cli_get_text(cli, "reading"),
        .where = tokeru_cli_get_all(cli, "where"),
        .rules = *rules,
    };
    return true;
}

/* The rules borrow their texts from `cli`. */
static bool get_rules(const TokeruCli *cli, TokeruShiritoriRules *rules, GError **error)
{
    TokeruShiritoriState state = {0};
    if (!tokeru_cli_get_settings(cli, tokeru_shiritori_settings, &state, error))
        return false;
    *rules = state.rules;
    rules->prefixes = (GStrv)tokeru_cli_get_all(cli, "prefix");
    rules->suffixes = (GStrv)tokeru_cli_get_all(cli, "suffix");
    rules->read_as = (GStrv)tokeru_cli_get_all(cli, "read-as");
    for (char **text = rules->read_as; *text; text++)
        if (!tokeru_shiritori_read_as_is_valid(*text))
            return tokeru_fail(error, TOKERU_ERROR_INVALID,
                               _("--read-as takes an ending and its reading, such as ♀=メス"));
    return true;
}

static bool check_guesses(const TokeruShiritoriPreview *preview, GError **error)
{
    if (preview->form.unsure)
        return tokeru_fail(
            error, TOKERU_ERROR_AMBIGUOUS,
            _("%s: a line could be one name or several; say which with --layout lines or --layout separated"),
            preview->file);
    if (!preview->fields.ambiguous)
        return true;
    g_autofree char *fields = tokeru_shiritori_preview_list_fields(preview);
    return tokeru_fail(
        error, TOKERU_ERROR_AMBIGUOUS,
        preview->sample->labelled
            ? _("%s: more than one field could hold the names; choose among %s with --name")
            : _("%s: more than one field could hold the names; choose among %s with --name, or use --layout if this is no table"),
        preview->file, fields);
}

static void tell_guesses(const TokeruShiritoriPreview *preview,
                         const TokeruShiritoriChoices *choices)
{
    if (preview->notice)
        tokeru_cli_warn(_("%s: %s --sheet chooses another."), preview->file, preview->notice);
    if (preview->sample->header_is_guess) {
        g_autofree char *heading =
            tokeru_excerpt(preview->sample->fields->pdata[preview->fields.name], -1);
        tokeru_cli_warn(_("%s: “%s” is taken for a heading; if it is a name, use --header no"),
                        preview->file, heading);
    }
    if (preview->encoding_unsure)
        tokeru_cli_warn(
            _("%s: read as %s, which may be wrong; if the names look garbled, use --encoding"),
            preview->file, preview->encoding);
    const GPtrArray *fields = preview->sample->fields;
    if (choices->name || fields->len < 2)
        return;
    g_autofree char *name = tokeru_excerpt(fields->pdata[preview->fields.name], -1);
    if (preview->fields.reading < 0) {
        tokeru_cli_warn(_("%s: the names are taken from field “%s”"), preview->file, name);
        return;
    }
    g_autofree char *reading = tokeru_excerpt(fields->pdata[preview->fields.reading], -1);
    tokeru_cli_warn(_("%s: the names are taken from field “%s”, and their readings from “%s”"),
                    preview->file, name, reading);
}

static TokeruShiritoriNames *read_files(const TokeruCli *cli, const TokeruShiritoriRules *rules,
                                        GError **error)
{
    g_autoptr(GPtrArray) sources = tokeru_sources_new();
    for (char **input = cli->inputs; *input; input++)
        g_ptr_array_add(sources, tokeru_source_new_for_argument(*input));
    TokeruShiritoriChoices choices;
    g_autoptr(TokeruShiritoriImport) import = tokeru_shiritori_import_new();
    if (!get_choices(cli, rules, &choices, error) ||
        !tokeru_shiritori_load(import, sources, &choices, cli->progress, error) ||
        !check_guesses(import->preview, error))
        return NULL;
    tell_guesses(import->preview, &choices);
    return tokeru_shiritori_names_ref(import->names);
}

static bool get_builtin(const TokeruCli *cli, const TokeruShiritoriBuiltin **builtin,
                        GError **error)
{
    if (tokeru_cli_has(cli, "list") == (cli->inputs[0] != NULL))
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("give either files or --list"));
    g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (const TokeruShiritoriBuiltin *each = tokeru_shiritori_builtins(); each->id; each++)
        g_ptr_array_add(ids, (char *)each->id);
    int index = -1;
    if (!tokeru_cli_get_choice(cli, "list", (const char *const *)ids->pdata, &index, error))
        return false;
    *builtin = index < 0 ? NULL : &tokeru_shiritori_builtins()[index];
    return true;
}

static void advise_on_readings(const TokeruShiritoriLexicon *lexicon,
                               const TokeruShiritoriRules *rules)
{
    g_autofree char *guesses = tokeru_shiritori_describe_guesses(lexicon, NULL);
    if (guesses)
        tokeru_cli_warn("%s", guesses);
    else if (lexicon->unread > 0 && !lexicon->listed_guesses->uses_dictionary)
        tokeru_cli_warn(_("kanji link as they are written; --guess-readings looks them up"));
    const GArray *entries = lexicon->names->entries;
    for (int at_start = 0; at_start < 2; at_start++) {
        g_autofree char *kept = tokeru_shiritori_find_kept_affixes(
            (TokeruShiritoriEntry *)entries->data, entries->len,
            at_start ? rules->prefixes : rules->suffixes, at_start);
        if (kept)
            tokeru_cli_warn(_("the readings still hold “%s”, which %s can ignore too"), kept,
                            at_start ? "--prefix" : "--suffix");
    }
}

static void advise(const TokeruShiritoriLexicon *lexicon, const TokeruShiritoriRules *rules)
{
    g_autofree char *remarks = tokeru_shiritori_summarise_remarks(lexicon, " · ");
    if (remarks)
        tokeru_cli_warn(_("%s (the action “remarks” lists them)"), remarks);
    advise_on_readings(lexicon, rules);

    const TokeruShiritoriEntry *entries = (TokeruShiritoriEntry *)lexicon->names->entries->data;
    g_autofree char *prefix = tokeru_shiritori_common_prefix(entries, lexicon->entry_count);
    g_autofree char *suffix = tokeru_shiritori_common_suffix(entries, lexicon->entry_count);
    if (prefix && !rules->prefixes[0])
        tokeru_cli_warn(_("most names begin with “%s”, which --prefix can ignore"), prefix);
    if (suffix && !rules->suffixes[0])
        tokeru_cli_warn(_("most names end with “%s”, which --suffix can ignore"), suffix);
}

TokeruShiritoriLexicon *tokeru_shiritori_cli_read(const TokeruCli *cli, GError **error)
{
    const TokeruShiritoriBuiltin *builtin = NULL;
    TokeruShiritoriRules rules;
    if (!get_builtin(cli, &builtin, error) || !get_rules(cli, &rules, error))
        return NULL;
    const char *own_prefixes[] = {builtin ? builtin->prefix : NULL, NULL};
    if (!rules.prefixes[0])
        rules.prefixes = (GStrv)own_prefixes;

    g_autoptr(TokeruShiritoriNames) names =
        builtin ? tokeru_shiritori_builtin_read(builtin) : read_files(cli, &rules, error);
    if (!names)
        return NULL;
    g_autoptr(TokeruShiritoriGuesses) guesses = tokeru_shiritori_guesses_new(
        (TokeruShiritoriEntry *)names->entries->data, names->entries->len, &rules,
        tokeru_cli_has(cli, "guess-readings"), cli->progress, error);
    if (guesses && guesses->error)
        g_propagate_error(error, g_error_copy(guesses->error));
    if (!guesses || guesses->error)
        return NULL;
    TokeruShiritoriLexicon *lexicon =
        tokeru_shiritori_lexicon_new_guessing(names, NULL, guesses, &rules, cli->progress, error);
    if (lexicon)
        advise(lexicon, &rules);
    return lexicon;
}

static bool find_word(const TokeruShiritoriList *list, const char *option, const char *text,
                      guint32 *word, GError **error)
{
    g_autoptr(GArray) found = tokeru_shiritori_find(list, text);
    if (found->len == 1) {
        *word = g_array_index(found, guint32, 0);
        return true;
    }

    g_autofree char *excerpt = tokeru_excerpt(text, -1);
    g_autoptr(GString) readings = g_string_new(NULL);
    for (guint i = 0; i < MIN(found->len, MOST_READINGS_LISTED); i++)
        g_string_append_printf(readings, "%s%s", i ? ", " : "",
                               list->words[g_array_index(found, guint32, i)].reading);
    if (found->len == 0)
        tokeru_fail(error, TOKERU_ERROR_INVALID, _("“%s” is not in the list"), excerpt);
    else
        tokeru_fail(error, TOKERU_ERROR_AMBIGUOUS,
                    _("“%s” has more than one reading; give one of %s instead"), excerpt,
                    readings->str);
    return tokeru_cli_blame(option, error);
}

bool tokeru_shiritori_cli_get_word(const TokeruCli *cli, const TokeruShiritoriList *list,
                                   const char *option, guint32 *word, GError **error)
{
    const char *text = tokeru_cli_get_text(cli, option);
    *word = TOKERU_SHIRITORI_NO_WORD;
    return !text || find_word(list, option, text, word, error);
}

bool tokeru_shiritori_cli_get_included(const TokeruCli *cli, const TokeruShiritoriList *list,
                                       TokeruShiritoriGoal *goal, GError **error)
{
    const char *const *texts = tokeru_cli_get_all(cli, "include");
    if (g_strv_length((GStrv)texts) > TOKERU_SHIRITORI_MOST_REQUIRED)
        return tokeru_fail(error, TOKERU_ERROR_LIMIT, _("At most %d words can be included."),
                           TOKERU_SHIRITORI_MOST_REQUIRED);
    for (; *texts; texts++)
        if (!find_word(list, "include", *texts, &goal->required[goal->required_count++], error))
            return false;
    return true;
}

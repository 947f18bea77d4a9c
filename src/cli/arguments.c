#include "cli/arguments.h"

#include "cli/terminal.h"
#include "formats/error.h"
#include "formats/number.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MOST_THREADS 256

const TokeruCliOption tokeru_cli_common_options[] = {
    {"format", "text|csv|json", N_("How to write the answer (default: text)")},
    {"output", "FILE", N_("Write to FILE instead of standard output")},
    {"time-limit", "SECONDS", N_("Stop after this long, and give the best found")},
    {"threads", "N", N_("Use at most N threads (default: one for each core)")},
    {"help", NULL, N_("Show this help")},
    {"version", NULL, N_("Show the version")},
    {NULL},
};

static const TokeruCliOption file_options[] = {
    {"encoding", "NAME", N_("The file’s encoding, such as UTF-8, CP932 or Windows-1251")},
    {"sheet", "NAME|N", N_("Which sheet of a workbook, or table of a page, to read")},
};

typedef struct {
    TokeruCliOption option;
    gboolean flag;
    GStrv values;
} Given;

static void given_free(void *data)
{
    g_strfreev(((Given *)data)->values);
    g_free(data);
}

static const char *flag_of(const TokeruSetting *setting)
{
    return setting->flag ? setting->flag : setting->key;
}

static TokeruCliOption spell_out(const TokeruSetting *setting)
{
    g_autofree char *choices = g_strjoinv("|", (char **)tokeru_setting_list_choices(setting).names);
    const char *value =
        setting->placeholder || !*choices ? setting->placeholder : g_intern_string(choices);
    return (TokeruCliOption){flag_of(setting), value, setting->help};
}

GArray *tokeru_cli_list_options(const TokeruCliAction *action)
{
    GArray *list = g_array_new(TRUE, TRUE, sizeof(TokeruCliOption));
    for (int i = 0; i < TOKERU_CLI_OPTION_LISTS && action->options[i]; i++) {
        for (const TokeruCliOption *option = action->options[i]; option->name || option->settings;
             option++) {
            if (option->name)
                g_array_append_vals(list, option, 1);
            TOKERU_EACH_SETTING (setting, option->settings) {
                TokeruCliOption flag = spell_out(setting);
                if (setting->help && setting->groups & option->groups)
                    g_array_append_val(list, flag);
            }
        }
    }
    if (action->inputs && (strstr(action->inputs, "FILE") || strstr(action->inputs, "POSITION")))
        g_array_append_vals(list, file_options, G_N_ELEMENTS(file_options));
    return list;
}

static void add_options(TokeruCli *cli, GOptionContext *context, const TokeruCliOption *options)
{
    for (const TokeruCliOption *option = options; option && option->name; option++) {
        Given *given = g_new0(Given, 1);
        given->option = *option;
        g_hash_table_insert(cli->options, (char *)option->name, given);
        /* File names come through unconverted, so UTF-8 arguments also work in the C locale. */
        GOptionEntry entries[2] = {{
            .long_name = option->name,
            .short_name = g_str_equal(option->name, "help") ? 'h' : 0,
            .arg = option->value ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_NONE,
            .arg_data = option->value ? (void *)&given->values : &given->flag,
        }};
        g_option_context_add_main_entries(context, entries, NULL);
    }
}

static bool check_utf8(const char *text, GError **error)
{
    return g_utf8_validate(text, -1, NULL) ||
           tokeru_fail(error, TOKERU_ERROR_INVALID, _("the text is not UTF-8"));
}

static bool check_values(const TokeruCli *cli, GError **error)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, cli->options);
    for (Given *given; g_hash_table_iter_next(&iterator, NULL, (void **)&given);)
        for (char **value = given->values; value && *value; value++)
            if (!strstr(given->option.value, "FILE") && !check_utf8(*value, error))
                return tokeru_cli_blame(given->option.name, error);
    return true;
}

static bool parse(TokeruCli *cli, const TokeruCliAction *action, char **arguments, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_autoptr(GArray) options = tokeru_cli_list_options(action);
    add_options(cli, context, (TokeruCliOption *)options->data);
    add_options(cli, context, tokeru_cli_common_options);
    GOptionEntry rest[2] = {{G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &cli->inputs}};
    g_option_context_add_main_entries(context, rest, NULL);

    g_auto(GStrv) copy = g_strdupv(arguments);
    if (!g_option_context_parse_strv(context, &copy, error))
        return false;
    if (!cli->inputs)
        cli->inputs = g_new0(char *, 1);
    if (!action->inputs && cli->inputs[0]) {
        g_autofree char *extra = tokeru_excerpt(cli->inputs[0], -1);
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("this action takes options only, not “%s”"), extra);
    }
    return check_values(cli, error);
}

static bool refuse_value(const TokeruCli *cli, const char *option, const char *wanted,
                         GError **error)
{
    g_autofree char *given = tokeru_excerpt(tokeru_cli_get_text(cli, option), -1);
    return tokeru_fail(error, TOKERU_ERROR_INVALID, _("--%s takes %s, not “%s”"), option, wanted,
                       given);
}

static bool set_up_progress(TokeruCli *cli, GError **error)
{
    int threads = 0;
    if (!tokeru_cli_get_int(cli, "threads", 1, MOST_THREADS, &threads, error))
        return false;
    tokeru_progress_set_threads(cli->progress, threads);

    const char *limit = tokeru_cli_get_text(cli, "time-limit");
    if (!limit)
        return true;
    char *end = NULL;
    cli->time_limit = g_ascii_strtod(limit, &end);
    if (*end || !isfinite(cli->time_limit) || cli->time_limit <= 0)
        return refuse_value(cli, "time-limit", _("a number of seconds above 0"), error);
    tokeru_progress_set_time_limit(cli->progress, cli->time_limit);
    return true;
}

TokeruCli *tokeru_cli_new(const TokeruCliAction *action, char **arguments, GError **error)
{
    g_autoptr(TokeruCli) cli = g_new0(TokeruCli, 1);
    cli->options = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, given_free);
    cli->progress = tokeru_progress_new();
    if (!parse(cli, action, arguments, error) || !set_up_progress(cli, error))
        return NULL;
    return g_steal_pointer(&cli);
}

void tokeru_cli_free(TokeruCli *cli)
{
    g_strfreev(cli->inputs);
    g_hash_table_unref(cli->options);
    tokeru_progress_free(cli->progress);
    g_free(cli);
}

bool tokeru_cli_has(const TokeruCli *cli, const char *option)
{
    const Given *given = g_hash_table_lookup(cli->options, option);
    return given && (given->flag || given->values);
}

const char *const *tokeru_cli_get_all(const TokeruCli *cli, const char *option)
{
    static const char *const none[] = {NULL};
    const Given *given = g_hash_table_lookup(cli->options, option);
    return given && given->values ? (const char *const *)given->values : none;
}

const char *tokeru_cli_get_text(const TokeruCli *cli, const char *option)
{
    const char *last = NULL;
    for (const char *const *value = tokeru_cli_get_all(cli, option); *value; value++)
        last = *value;
    return last;
}

bool tokeru_cli_get_count(const TokeruCli *cli, const char *option, uint64_t least, uint64_t most,
                          uint64_t *value, GError **error)
{
    g_autofree char *text = g_strdup(tokeru_cli_get_text(cli, option));
    if (!text)
        return true;
    tokeru_text_fold_width(text);
    guint64 number = 0;
    if (g_ascii_string_to_unsigned(text, 10, least, most, &number, NULL)) {
        *value = number;
        return true;
    }
    g_autofree char *from = tokeru_format_count(least);
    g_autofree char *to = tokeru_format_count(most);
    g_autofree char *wanted = g_strdup_printf(_("a whole number from %s to %s"), from, to);
    return refuse_value(cli, option, wanted, error);
}

bool tokeru_cli_get_int(const TokeruCli *cli, const char *option, int least, int most, int *value,
                        GError **error)
{
    uint64_t count = 0;
    if (!tokeru_cli_get_count(cli, option, least, most, &count, error))
        return false;
    if (tokeru_cli_has(cli, option))
        *value = (int)count;
    return true;
}

bool tokeru_cli_get_choice(const TokeruCli *cli, const char *option, const char *const *choices,
                           int *value, GError **error)
{
    const char *text = tokeru_cli_get_text(cli, option);
    if (!text)
        return true;
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(text, choices[i]) == 0) {
            *value = i;
            return true;
        }
    }
    g_autofree char *wanted = g_strjoinv("|", (char **)choices);
    return refuse_value(cli, option, wanted, error);
}

static bool get_setting(const TokeruCli *cli, const TokeruSetting *setting, void *state,
                        GError **error)
{
    void *member = G_STRUCT_MEMBER_P(state, setting->offset);
    const char *flag = flag_of(setting);
    switch (setting->type) {
    case TOKERU_SETTING_SWITCH:
        *(bool *)member = true;
        return true;
    case TOKERU_SETTING_CHOICE:
        return tokeru_cli_get_choice(cli, flag, tokeru_setting_list_choices(setting).names, member,
                                     error);
    case TOKERU_SETTING_NUMBER:
        return tokeru_cli_get_int(cli, flag, setting->least, setting->most, member, error);
    default:
        return tokeru_cli_get_count(cli, flag, setting->least, UINT64_MAX, member, error);
    }
}

bool tokeru_cli_get_settings(const TokeruCli *cli, const TokeruSetting *table, void *state,
                             GError **error)
{
    tokeru_settings_reset(table, state);
    TOKERU_EACH_SETTING (setting, table)
        if (setting->help && tokeru_cli_has(cli, flag_of(setting)) &&
            !get_setting(cli, setting, state, error))
            return false;
    return true;
}

bool tokeru_cli_get_seed(const TokeruCli *cli, uint32_t *seed, GError **error)
{
    uint64_t whole = *seed;
    if (!tokeru_cli_get_count(cli, "seed", 0, UINT64_MAX, &whole, error))
        return false;
    *seed = (uint32_t)(whole ^ whole >> 32);
    return true;
}

bool tokeru_cli_require(const TokeruCli *cli, const char *option, GError **error)
{
    return tokeru_cli_has(cli, option) ||
           tokeru_fail(error, TOKERU_ERROR_INVALID, _("this action needs --%s"), option);
}

bool tokeru_cli_blame(const char *option, GError **error)
{
    g_prefix_error(error, "--%s: ", option);
    return false;
}

static bool check_one_input(const TokeruCli *cli, GError **error)
{
    guint count = g_strv_length(cli->inputs);
    if (count == 0)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("the input is missing; --help shows an example"));
    return count == 1 ||
           tokeru_fail(error, TOKERU_ERROR_INVALID,
                       _("this action takes one input, not %u; put quotes around one with spaces"),
                       count);
}

const char *tokeru_cli_get_input(const TokeruCli *cli, GError **error)
{
    return check_one_input(cli, error) && check_utf8(cli->inputs[0], error) ? cli->inputs[0] : NULL;
}

TokeruSource *tokeru_cli_new_source(const TokeruCli *cli, const char *argument)
{
    TokeruSource *source = tokeru_source_new_for_argument(argument);
    source->encoding = g_strdup(tokeru_cli_get_text(cli, "encoding"));
    source->sheet = g_strdup(tokeru_cli_get_text(cli, "sheet"));
    return source;
}

TokeruText *tokeru_cli_read_text(const TokeruCli *cli, const TokeruSource *source, GError **error)
{
    TokeruText *text = tokeru_source_read_text(source, cli->progress, error);
    if (text && text->notice)
        tokeru_cli_warn(_("%s: %s --sheet chooses another."), source->name, text->notice);
    return text;
}

TokeruSource *tokeru_cli_get_source(const TokeruCli *cli, GError **error)
{
    return check_one_input(cli, error) ? tokeru_cli_new_source(cli, cli->inputs[0]) : NULL;
}

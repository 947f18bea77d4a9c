/* One run of an action: its inputs and options, checked as they are asked for. */
#pragma once

#include "cli/action.h"
#include "models/source.h"

struct TokeruCli {
    GStrv inputs;             /* the arguments that are not options; never NULL */
    TokeruProgress *progress; /* stopped by Ctrl+C and --time-limit, and set to --threads */
    double time_limit;        /* in seconds; 0 for none */
    bool unfinished;          /* private */
    GHashTable *options;      /* private */
};

/* The options that every action takes. */
extern const TokeruCliOption tokeru_cli_common_options[];

/* A new array of the action's own TokeruCliOptions, with those of its settings spelled out. */
GArray *tokeru_cli_list_options(const TokeruCliAction *action);

/* `arguments` starts with the action's name. */
TokeruCli *tokeru_cli_new(const TokeruCliAction *action, char **arguments, GError **error);
void tokeru_cli_free(TokeruCli *cli);

/* Whether a flag or an option was given. */
bool tokeru_cli_has(const TokeruCli *cli, const char *option);

/* The last value given, or NULL. Valid UTF-8, unless the option's value is called FILE. */
const char *tokeru_cli_get_text(const TokeruCli *cli, const char *option);

/* Every value given, in order; never NULL. */
const char *const *tokeru_cli_get_all(const TokeruCli *cli, const char *option);

/* These leave `value` as it is when the option is absent. `choices` ends with NULL. */
bool tokeru_cli_get_int(const TokeruCli *cli, const char *option, int least, int most, int *value,
                        GError **error);
bool tokeru_cli_get_count(const TokeruCli *cli, const char *option, uint64_t least, uint64_t most,
                          uint64_t *value, GError **error);
bool tokeru_cli_get_choice(const TokeruCli *cli, const char *option, const char *const *choices,
                           int *value, GError **error);

/* Gives each setting of the table the value of its flag, or its default. `state` need be no more
 * than a struct of the state's type. */
bool tokeru_cli_get_settings(const TokeruCli *cli, const TokeruSetting *table, void *state,
                             GError **error);

/* --seed, which may have 64 bits; `seed` stays as it is without one. */
bool tokeru_cli_get_seed(const TokeruCli *cli, uint32_t *seed, GError **error);

bool tokeru_cli_require(const TokeruCli *cli, const char *option, GError **error);

/* Puts "--option: " in front of an error about its value. Returns false. */
bool tokeru_cli_blame(const char *option, GError **error);

/* The action's one input, as valid UTF-8. */
const char *tokeru_cli_get_input(const TokeruCli *cli, GError **error);

/* The action's one input, as a file. */
TokeruSource *tokeru_cli_get_source(const TokeruCli *cli, GError **error);

/* A file with its --encoding and --sheet, which every action has that takes a FILE or a POSITION.
 */
TokeruSource *tokeru_cli_new_source(const TokeruCli *cli, const char *argument);

/* tokeru_source_read_text(), with a warning for what that leaves out. */
TokeruText *tokeru_cli_read_text(const TokeruCli *cli, const TokeruSource *source, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruCli, tokeru_cli_free)

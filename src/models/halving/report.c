#include "models/halving/report.h"

#include "formats/error.h"
#include "formats/number.h"
#include "solvers/halving/generate.h"

#include <glib/gi18n-lib.h>

#define MOST_NAMED 8

static char *describe_run(TokeruHalvingRules rules, char move, gsize times)
{
    if (move == TOKERU_REMOVE)
        return g_strdup(C_("move", "remove"));
    if (times == 1)
        return g_strdup(rules.divisor == 2 ? C_("move", "halve") : C_("move", "divide"));
    if (times == 2)
        return g_strdup(rules.divisor == 2 ? _("halve twice") : _("divide twice"));
    return rules.divisor == 2 ? tokeru_format_plural("halve %s time", "halve %s times", times)
                              : tokeru_format_plural("divide %s time", "divide %s times", times);
}

char *tokeru_halving_describe_moves(TokeruHalvingRules rules, const char *moves)
{
    GString *text = g_string_new(NULL);
    for (const char *at = moves; *at;) {
        gsize times = *at == TOKERU_HALVE ? strspn(at, (char[]){TOKERU_HALVE, '\0'}) : 1;
        g_autofree char *run = describe_run(rules, *at, times);
        g_string_append_printf(text, "%s%s", text->len ? C_("between moves", ", ") : "", run);
        at += times;
    }
    return g_string_free(text, false);
}

G_GNUC_PRINTF(2, 3)
static void say(GString *text, const char *format, ...)
{
    if (text->len && (guchar)text->str[text->len - 1] < 0x80) /* no space follows 。 */
        g_string_append_c(text, ' ');
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}

static char *format_halvings(int count)
{
    return tokeru_format_plural("%s halving", "%s halvings", count);
}

static void name_the_few(GString *text, TokeruHalvingNumbers few)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (gsize i = 0; i < MIN(few.count, MOST_NAMED); i++) {
        g_string_append(names, i == 0              ? ""
                               : i + 1 < few.count ? C_("between numbers", ", ")
                                                   : C_("between numbers", " and "));
        tokeru_append_unsigned(names, few.values[i]);
    }
    g_autofree char *count = tokeru_format_count(few.count);
    if (few.count <= MOST_NAMED)
        say(text, _("Look only at %s."), names->str);
    else
        say(text, _("Look only at %s of the numbers."), count);
}

/* Returns the halvings that the slowest number waits for. */
static int name_the_slowest(GString *text, TokeruHalvingRules rules, TokeruHalvingNumbers few)
{
    int longest = -1;
    uint64_t slowest = 0;
    for (gsize i = 0; i < few.count; i++) {
        int wait = 0;
        for (uint64_t value = few.values[i]; value % rules.modulus; value /= rules.divisor)
            wait++;
        slowest = wait > longest ? few.values[i] : slowest;
        longest = MAX(longest, wait);
    }
    g_autofree char *halvings = format_halvings(longest);
    g_autofree char *number = g_strdup_printf("%" G_GUINT64_FORMAT, slowest);
    g_autofree char *modulus = g_strdup_printf("%" G_GUINT64_FORMAT, rules.modulus);
    if (longest > 0)
        say(text, _("The number %1$s first becomes a multiple of %2$s after %3$s."), number,
            modulus, halvings);
    return longest;
}

/* Only the fewest halvings for each count of removals matter: more of them just add moves. */
static void weigh_removals(GString *text, const TokeruHalvingForcing *forcing, int first, int moves)
{
    for (int level = first; level < moves; level++) {
        int count = forcing->removals[level];
        if (level > first && count == forcing->removals[level - 1])
            continue;
        g_autofree char *halvings = format_halvings(level);
        g_autofree char *removals = tokeru_format_plural("%s removal", "%s removals", count);
        g_autofree char *total = tokeru_format_plural("%s move", "%s moves", level + count);
        say(text,
            level == first ? _("With just %1$s, these numbers take %2$s: %3$s in all.")
                           : _("It takes %1$s before %2$s will do: %3$s in all."),
            halvings, removals, total);
    }
    g_autofree char *too_many = format_halvings(moves);
    if (forcing->removals[moves - 1] > 1)
        say(text, _("Fewer removals would take %s or more."), too_many);
}

char *tokeru_halving_explain(TokeruHalvingRules rules, const TokeruHalvingForcing *forcing,
                             int moves)
{
    if (moves <= 1)
        return g_strdup(moves ? _("One removal clears them all, and without a move none goes.")
                              : _("There is nothing to clear."));
    GString *text = g_string_new(NULL);
    TokeruHalvingNumbers few = tokeru_halving_numbers_of(forcing->values);
    if (few.count > 1)
        name_the_few(text, few);
    int first = name_the_slowest(text, rules, few);
    if (few.count == 1)
        say(text, "%s", _("Removing it is one more move."));
    else if (forcing->tabulated)
        weigh_removals(text, forcing, first, moves);
    else
        say(text, "%s", _("Every shorter play leaves one of them standing."));
    g_autofree char *total = tokeru_format_plural("%s move", "%s moves", moves);
    say(text, _("So no play is shorter than %s."), total);
    return g_string_free(text, false);
}

GArray *tokeru_halving_make_puzzle(TokeruHalvingRules rules, int moves, uint32_t seed,
                                   TokeruProgress *progress, GError **error)
{
    GArray *numbers = tokeru_halving_generate(rules, moves, seed, progress);
    if (!numbers && tokeru_progress_should_stop(progress))
        tokeru_fail_stopped(error);
    else if (!numbers)
        tokeru_fail(error, TOKERU_ERROR_LIMIT,
                    _("No puzzle of %d moves on which greed fails was found under these rules."),
                    moves);
    return numbers;
}

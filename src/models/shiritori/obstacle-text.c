#include "models/shiritori/obstacle-text.h"

#include <glib/gi18n-lib.h>

static char *describe_words(const TokeruShiritoriList *list, const TokeruShiritoriChain *chain)
{
    const TokeruShiritoriWord *a = &list->words[chain->culprits[0]];
    const TokeruShiritoriWord *b = &list->words[chain->culprits[1]];
    switch (chain->obstacle) {
    case TOKERU_SHIRITORI_CLOSES:
        return g_strdup_printf(_("“%s” ends in ン, so nothing can follow it."), a->name);
    case TOKERU_SHIRITORI_NOTHING_FOLLOWS:
        return g_strdup_printf(_("Nothing can follow “%s”: no other word begins with %s."), a->name,
                               list->letters[a->tail]);
    case TOKERU_SHIRITORI_NOTHING_PRECEDES:
        return g_strdup_printf(_("Nothing can come before “%s”: no other word ends in %s."),
                               a->name, list->letters[a->head]);
    case TOKERU_SHIRITORI_NO_ROUTE:
        return g_strdup_printf(_("No words lead from “%s” to “%s”, that is, from %s to %s."),
                               a->name, b->name, list->letters[a->tail], list->letters[b->head]);
    case TOKERU_SHIRITORI_APART:
        return g_strdup_printf(_("No words lead from “%s” to “%s”, nor the other way."), a->name,
                               b->name);
    case TOKERU_SHIRITORI_ENDS_DIFFER:
        return g_strdup_printf(_("“%s” does not lead back to “%s”, which begins with %s."), a->name,
                               b->name, list->letters[b->head]);
    case TOKERU_SHIRITORI_NO_WAY_BACK:
        return g_strdup_printf(_("No words lead from “%s” back to it."), a->name);
    case TOKERU_SHIRITORI_NOT_ALONE:
        return g_strdup_printf(_("“%s” is both first and last, which leaves no place for “%s”."),
                               a->name, b->name);
    default:
        return g_strdup(_("The chosen words do not all fit into one chain."));
    }
}

char *tokeru_shiritori_describe_obstacle(const TokeruShiritoriList *list,
                                         const TokeruShiritoriChain *chain)
{
    if (chain->obstacle == TOKERU_SHIRITORI_NO_WORDS)
        return g_strdup(_("The list has no word to play."));
    if (chain->obstacle == TOKERU_SHIRITORI_NO_LOOP)
        return g_strdup(_("No chain leads back to its first word. Try the longest chain instead."));
    g_autofree char *reason = describe_words(list, chain);
    /* Translators: %s is a sentence that says why there is no chain. */
    return g_strdup_printf(_("%s Choose other words, or add one that links them."), reason);
}

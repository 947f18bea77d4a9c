#include "solvers/shiritori/rules.h"

#include "solvers/shiritori/fold.h"

TokeruShiritoriRules *tokeru_shiritori_rules_copy(const TokeruShiritoriRules *rules)
{
    TokeruShiritoriRules *copy = g_memdup2(rules, sizeof *rules);
    copy->prefixes = g_strdupv(rules->prefixes);
    copy->suffixes = g_strdupv(rules->suffixes);
    copy->read_as = g_strdupv(rules->read_as);
    return copy;
}

void tokeru_shiritori_rules_free(TokeruShiritoriRules *rules)
{
    if (!rules)
        return;
    g_strfreev(rules->prefixes);
    g_strfreev(rules->suffixes);
    g_strfreev(rules->read_as);
    g_free(rules);
}

bool tokeru_shiritori_read_as_is_valid(const char *text)
{
    g_auto(TokeruSpelling) ending = {0};
    g_auto(TokeruSpelling) reading = {0};
    return tokeru_shiritori_split_read_as(text, &ending, &reading);
}

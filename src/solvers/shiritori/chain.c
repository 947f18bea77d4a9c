#include "solvers/shiritori/chain.h"

TokeruShiritoriChain *tokeru_shiritori_chain_copy(const TokeruShiritoriChain *chain)
{
    TokeruShiritoriChain *copy = g_memdup2(chain, sizeof *chain);
    copy->words = g_memdup2(chain->words, chain->length * sizeof *chain->words);
    return copy;
}

void tokeru_shiritori_chain_free(TokeruShiritoriChain *chain)
{
    if (chain)
        g_free(chain->words);
    g_free(chain);
}

GArray *tokeru_shiritori_chain_unused(const TokeruShiritoriChain *chain,
                                      const TokeruShiritoriList *list)
{
    g_autofree bool *used = g_new0(bool, list->word_count);
    for (uint32_t i = 0; i < chain->length; i++)
        used[chain->words[i]] = true;
    GArray *unused =
        g_array_sized_new(false, false, sizeof(uint32_t), list->word_count - chain->length);
    for (uint32_t i = 0; i < list->word_count; i++)
        if (!used[i])
            g_array_append_val(unused, i);
    return unused;
}

bool tokeru_shiritori_goal_requires(const TokeruShiritoriGoal *goal, uint32_t word)
{
    for (uint32_t i = 0; i < goal->required_count; i++)
        if (goal->required[i] == word)
            return true;
    return false;
}

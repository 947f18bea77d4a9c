#include "models/shiritori/post.h"

#include "formats/number.h"

#include <glib/gi18n-lib.h>

#define SEPARATOR " · "
#define RULES                                                                                      \
    (TOKERU_SHIRITORI_MAIN_RULES | TOKERU_SHIRITORI_LETTER_RULES | TOKERU_SHIRITORI_WORD_RULES)

char *tokeru_shiritori_post_title(const TokeruShiritoriState *state,
                                  const TokeruShiritoriAnswer *answer)
{
    g_autofree char *headline = tokeru_shiritori_answer_headline(answer);
    /* Translators: the title of a list, and the length of its chain. */
    return g_strdup_printf(_("Shiritori with %1$s: %2$s"),
                           tokeru_shiritori_state_list(state)->title, headline);
}

static void add_rule(GString *rules, const char *title, const char *value)
{
    g_string_append(rules, SEPARATOR);
    if (value)
        /* Translators: a rule, and how it is set. */
        g_string_append_printf(rules, _("%1$s: %2$s"), title, value);
    else
        g_string_append(rules, title);
}

/* Players differ over the kana rules, so those are stated even where they are the default. */
static void add_settings(GString *rules, const TokeruShiritoriState *state)
{
    TOKERU_EACH_SETTING (setting, tokeru_shiritori_settings) {
        uint64_t value = tokeru_setting_get(setting, state);
        bool stated = setting->matters ? setting->matters(state) : (int)value != setting->initial;
        if (!stated || !(setting->groups & RULES))
            continue;
        if (setting->type == TOKERU_SETTING_CHOICE)
            add_rule(rules, _(setting->title), _(setting->choices[value].label));
        else if (value)
            add_rule(rules, _(setting->title), NULL);
    }
}

char *tokeru_shiritori_post_rules(const TokeruShiritoriState *state)
{
    static const char *const titles[] = {N_("Ignore prefix"), N_("Ignore suffix"),
                                         N_("Read an ending as")};
    const TokeruShiritoriNameList *list = tokeru_shiritori_state_list(state);
    GString *rules = g_string_new(_("No word is used twice"));
    for (int i = 0; i < TOKERU_SHIRITORI_TEXT_COUNT; i++)
        if (*list->texts[i])
            add_rule(rules, _(titles[i]), list->texts[i]);
    add_settings(rules, state);
    return g_string_free(rules, FALSE);
}

char *tokeru_shiritori_post_caption(const TokeruShiritoriState *state,
                                    const TokeruShiritoriAnswer *answer)
{
    static const char *const end_titles[] = {N_("First word"), N_("Last word")};
    const TokeruShiritoriLexicon *lexicon = answer->lexicon;
    guint32 ends[] = {answer->question.goal.first, answer->question.goal.last};
    g_autofree char *detail = tokeru_shiritori_answer_detail(answer);
    g_autofree char *caveat = tokeru_shiritori_describe_readings(answer->lexicon, answer);
    g_autofree char *rules = tokeru_shiritori_post_rules(state);
    g_autofree char *left_out =
        tokeru_format_plural("%s word left out", "%s words left out", lexicon->off);
    GString *caption = g_string_new(tokeru_shiritori_answer_verdict(answer));
    g_string_append_printf(caption, SEPARATOR "%s%s%s\n%s", detail, caveat ? " " : "",
                           caveat ? caveat : "", rules);
    for (int i = 0; i < TOKERU_SHIRITORI_END_COUNT; i++)
        if (ends[i] != TOKERU_SHIRITORI_NO_WORD)
            add_rule(caption, _(end_titles[i]), lexicon->list->words[ends[i]].name);
    for (guint i = 0; i < answer->question.goal.required_count; i++)
        add_rule(caption, _("Must include"),
                 lexicon->list->words[answer->question.goal.required[i]].name);
    if (lexicon->off > 0)
        add_rule(caption, left_out, NULL);
    return g_string_free(caption, FALSE);
}

char *tokeru_shiritori_post_text(const TokeruShiritoriState *state,
                                 const TokeruShiritoriAnswer *answer)
{
    g_autofree char *title = tokeru_shiritori_post_title(state, answer);
    g_autofree char *chain = tokeru_shiritori_answer_text(answer);
    g_autofree char *caption = tokeru_shiritori_post_caption(state, answer);
    return g_strdup_printf("%s\n\n%s\n\n%s\n", title, chain, caption);
}

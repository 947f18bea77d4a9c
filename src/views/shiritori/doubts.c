/* Says beside the answer why the words may not be the ones that were meant, and offers the cure. */
#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

typedef struct {
    char *text; /* NULL while there is no such doubt */
    const char *button;
    void (*mend)(TokeruPanel *panel);
} Doubt;

enum {
    NO_WORDS,
    READINGS,
    KEPT_AFFIX,
    DOUBT_COUNT
};

typedef struct {
    TokeruPanel panel;
    Doubt doubts[DOUBT_COUNT];
} Doubts;

static void delete_list(TokeruPanel *panel)
{
    if (!tokeru_shiritori_panel_list(panel)->builtin)
        tokeru_shiritori_remove_list(panel->model);
}

static Doubt doubt_words(const TokeruShiritoriLexicon *lexicon)
{
    if (((int64_t)lexicon->odd - lexicon->unread) * 2 <= lexicon->list->word_count)
        return (Doubt){0};
    return (Doubt){
        g_strdup(_("Most of these link by a digit or a symbol. This may not be a list of words.")),
        _("Delete the List"), delete_list};
}

static void guess_readings(TokeruPanel *panel)
{
    const TokeruShiritoriWords *words = tokeru_shiritori_panel_results(panel)->words;
    if (words && words->lack)
        tokeru_page_show_error(panel->page, words->lack);
    else
        tokeru_shiritori_guess_readings(panel->model, true);
}

static void check_readings(TokeruPanel *panel)
{
    tokeru_shiritori_check_readings(panel->page);
}

static Doubt doubt_readings(const TokeruShiritoriResults *results, bool guesses)
{
    const TokeruShiritoriLexicon *lexicon = results->words->lexicon;
    char *text = tokeru_shiritori_describe_readings(lexicon, results->answer);
    if (lexicon->unread > 0 && (!guesses || results->words->lack))
        return (Doubt){text, _("Guess Readings"), guess_readings};
    return (Doubt){text, _("Check Readings"), check_readings};
}

static TokeruShiritoriText find_kept(const TokeruShiritoriWords *words)
{
    return words->kept[TOKERU_SHIRITORI_SUFFIXES] ? TOKERU_SHIRITORI_SUFFIXES
                                                  : TOKERU_SHIRITORI_PREFIXES;
}

static void ignore_kept(TokeruPanel *panel)
{
    const TokeruShiritoriWords *words = tokeru_shiritori_panel_results(panel)->words;
    if (words && words->kept[find_kept(words)])
        tokeru_shiritori_accept_affix(panel->model, find_kept(words),
                                      words->kept[find_kept(words)]);
}

static Doubt doubt_affix(const TokeruShiritoriWords *words)
{
    TokeruShiritoriText which = find_kept(words);
    if (!words->kept[which])
        return (Doubt){0};
    return (Doubt){
        g_strdup_printf(which == TOKERU_SHIRITORI_SUFFIXES
                            ? _("Words are played by their readings, which still end with “%s”.")
                            : _("Words are played by their readings, which still begin with “%s”."),
                        words->kept[which]),
        _("Ignore That Too"), ignore_kept};
}

static void clear(void *panel)
{
    Doubts *self = panel;
    for (int i = 0; i < DOUBT_COUNT; i++)
        g_clear_pointer(&self->doubts[i].text, g_free);
}

static void refresh(void *panel, guint parts)
{
    Doubts *self = panel;
    const TokeruShiritoriResults *results = tokeru_shiritori_panel_results(self);
    /* The old doubts stay while an edit is worked through, so that the page does not jump. */
    if (results->answer || !results->searching)
        clear(self);
    if (results->words && (results->answer || !results->searching)) {
        self->doubts[NO_WORDS] = doubt_words(results->words->lexicon);
        self->doubts[READINGS] =
            doubt_readings(results, tokeru_shiritori_panel_list(self)->guesses_readings);
        self->doubts[KEPT_AFFIX] = doubt_affix(results->words);
    }
    for (const Doubt *doubt = self->doubts; doubt < self->doubts + DOUBT_COUNT; doubt++)
        if (doubt->text)
            tokeru_page_add_doubt(self->panel.page, doubt->text, doubt->button,
                                  TOKERU_HANDLER(doubt->mend), self);
}

const TokeruPanelKind tokeru_shiritori_doubts = {sizeof(Doubts), .refresh = refresh,
                                                 .clear = clear};

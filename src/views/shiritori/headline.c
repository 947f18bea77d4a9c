/* Words the answer at the top of the page. */
#include "views/shiritori/panels.h"

#include <glib/gi18n.h>

static void show_no_answer(TokeruPage *page, const TokeruShiritoriResults *results)
{
    if (results->searching)
        tokeru_page_set_working(page);
    else if (results->words)
        tokeru_page_set_answer(
            page, _("Choose both ends"),
            _("The shortest chain needs a first word and a last word. Choose them under Goal."),
            TOKERU_ANSWER_PLAIN, NULL);
    else
        tokeru_page_set_answer(page, _("Stopped"), _("The list was not read to its end."),
                               TOKERU_ANSWER_PLAIN, NULL);
}

static void show_answer(TokeruPage *page, const TokeruShiritoriResults *results)
{
    const TokeruShiritoriAnswer *answer = results->answer;
    g_autofree char *headline = tokeru_shiritori_answer_headline(answer);
    g_autofree char *detail = tokeru_shiritori_answer_detail(answer);
    if (results->searching) {
        tokeru_page_set_answer(page, headline, detail, TOKERU_ANSWER_WORKING, _("Best so far"));
        return;
    }
    TokeruCertainty certainty = !tokeru_shiritori_answer_is_proved(answer)
                                    ? TOKERU_ANSWER_BEST_FOUND
                                : answer->chain->length > 0 ? TOKERU_ANSWER_PROVED
                                                            : TOKERU_ANSWER_IMPOSSIBLE;
    const TokeruShiritoriLexicon *lexicon = answer->lexicon;
    bool as_written =
        certainty == TOKERU_ANSWER_PROVED && lexicon->unread * 2 > lexicon->list->word_count;
    tokeru_page_set_answer(page, headline, detail, certainty,
                           as_written ? _("Proved as written")
                                      : tokeru_shiritori_answer_verdict(answer));
}

static void refresh(void *data, guint parts)
{
    const TokeruPanel *self = data;
    const TokeruShiritoriResults *results = tokeru_shiritori_panel_results(self);
    if (parts & TOKERU_PART_ANSWER)
        (results->answer ? show_answer : show_no_answer)(self->page, results);
}

/* The other views answer questions of their own. */
static const char *const views[] = {"chain", "chains", "words", "letters", NULL};

const TokeruPanelKind tokeru_shiritori_headline = {sizeof(TokeruPanel), .refresh = refresh,
                                                   .views = views};

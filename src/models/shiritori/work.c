#include "models/shiritori/work.h"

#include "models/shiritori/words.h"
#include "solvers/shiritori/affix.h"
#include "solvers/shiritori/find.h"

#define MOST_MATCHES 50

TokeruShiritoriTask *tokeru_shiritori_task_new(const TokeruShiritoriState *state,
                                               const TokeruShiritoriLexicon *lexicon,
                                               const char *text)
{
    TokeruShiritoriTask task = {tokeru_state_ref(state),
                                lexicon ? tokeru_shiritori_lexicon_ref(lexicon) : NULL,
                                g_strdup(text)};
    return g_memdup2(&task, sizeof task);
}

void tokeru_shiritori_task_free(void *task)
{
    TokeruShiritoriTask *own = task;
    tokeru_state_unref(own->state);
    g_clear_pointer(&own->lexicon, tokeru_shiritori_lexicon_unref);
    g_free(own->text);
    g_free(own);
}

void *tokeru_shiritori_work_words(void *task, TokeruProgress *progress, GError **error)
{
    const TokeruShiritoriState *state = ((TokeruShiritoriTask *)task)->state;
    TokeruShiritoriLexicon *lexicon = tokeru_shiritori_state_make_lexicon(state, progress, error);
    if (!lexicon)
        return NULL;
    TokeruShiritoriWords words = {lexicon, tokeru_shiritori_word_rows(lexicon),
                                  tokeru_shiritori_remark_rows(lexicon)};
    const TokeruShiritoriNameList *list = tokeru_shiritori_state_list(state);
    const TokeruShiritoriEntry *entries = (TokeruShiritoriEntry *)list->names->entries->data;
    guint count = list->names->entries->len;
    if (!*list->texts[TOKERU_SHIRITORI_PREFIXES])
        words.common[TOKERU_SHIRITORI_PREFIXES] = tokeru_shiritori_common_prefix(entries, count);
    if (!*list->texts[TOKERU_SHIRITORI_SUFFIXES])
        words.common[TOKERU_SHIRITORI_SUFFIXES] = tokeru_shiritori_common_suffix(entries, count);
    return g_memdup2(&words, sizeof words);
}

void tokeru_shiritori_words_free(TokeruShiritoriWords *words)
{
    tokeru_shiritori_lexicon_unref(words->lexicon);
    tokeru_rows_unref(words->rows);
    tokeru_rows_unref(words->remarks);
    g_free(words->common[TOKERU_SHIRITORI_PREFIXES]);
    g_free(words->common[TOKERU_SHIRITORI_SUFFIXES]);
    g_free(words);
}

static TokeruShiritoriQuestion question_of(const TokeruShiritoriTask *task)
{
    return tokeru_shiritori_state_question(task->state, task->lexicon);
}

static TokeruShiritoriQuery query_of(const TokeruShiritoriTask *task)
{
    return (TokeruShiritoriQuery){question_of(task).goal.first, task->state->min_length};
}

void *tokeru_shiritori_work_answer(void *task, TokeruProgress *progress, GError **error)
{
    const TokeruShiritoriTask *own = task;
    return tokeru_shiritori_answer_find(own->lexicon, question_of(own), progress);
}

void *tokeru_shiritori_work_chains(void *task, TokeruProgress *progress, GError **error)
{
    const TokeruShiritoriTask *own = task;
    return tokeru_shiritori_chain_rows_collect(own->lexicon, query_of(own), progress);
}

void tokeru_shiritori_write_all_chains(const void *task, TokeruWriter *writer)
{
    const TokeruShiritoriTask *own = task;
    tokeru_shiritori_stream_chains(own->lexicon->list, query_of(own), TOKERU_SHIRITORI_STREAM_CSV,
                                   writer);
}

void *tokeru_shiritori_work_count(void *task, TokeruProgress *progress, GError **error)
{
    const TokeruShiritoriTask *own = task;
    return tokeru_shiritori_count(own->lexicon->list, question_of(own).goal.first,
                                  TOKERU_SHIRITORI_COUNT_BUDGET, progress);
}

void *tokeru_shiritori_work_matches(void *task, TokeruProgress *progress, GError **error)
{
    const TokeruShiritoriTask *own = task;
    return tokeru_shiritori_search(own->lexicon->list, own->text, MOST_MATCHES, progress);
}

void *tokeru_shiritori_work_draft(void *draft, TokeruProgress *progress, GError **error)
{
    tokeru_shiritori_draft_read(draft, progress);
    return tokeru_shiritori_draft_ref(draft);
}

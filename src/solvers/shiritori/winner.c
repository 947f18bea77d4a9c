#include "solvers/shiritori/winner.h"

#include <pthread.h>

#include "solvers/parallel.h"
#include "solvers/shiritori/proof-search.h"
#include "solvers/shiritori/reduction.h"

#define NONE TOKERU_NO_NODE
#define UNDECIDED TOKERU_SHIRITORI_UNDECIDED
#define WINS TOKERU_SHIRITORI_WINS
#define LOSES TOKERU_SHIRITORI_LOSES

#define FIRST_SLICE 64
#define LONGEST_SLICE 16384

/* About what a search takes for each arc and letter of its graph, besides its tree. */
#define BYTES_PER_ARC 32
#define BYTES_PER_LETTER 160

/* A position to decide. Its verdict is that of the words that lead to it. */
typedef struct {
    TokeruOpening opening;
    TokeruShiritoriVerdict verdict;
    uint32_t word_count;
    int64_t slice, bytes;
    TokeruProofSearch *search;
    /* Only where the opening overturns verdicts of the start, so that the shared ones do not fit.
     */
    TokeruCore *own_core;
    TokeruProofs *own_proofs;
} Task;

typedef struct {
    const TokeruShiritoriList *list;
    TokeruShiritoriWinnerQuery query;
    TokeruProgress *progress;
    const TokeruGamePosition *start;
    TokeruCore *core;
    TokeruProofs *proofs;
    _Atomic int64_t spare_for_trees, spare_for_proofs;
    GPtrArray *tasks;
    Task **task_of_word;   /* NULL for a word that may not be said */
    Task **task_of_letter; /* shared by the words that change nothing */

    pthread_mutex_t lock; /* for the tasks' verdicts, and all below */
    GQueue waiting;
    uint32_t word_count, decided_words;
    bool has_win, has_news;
} Solver;

static TokeruShiritoriVerdict opposite(TokeruShiritoriVerdict verdict)
{
    return verdict == UNDECIDED ? UNDECIDED : verdict == WINS ? LOSES : WINS;
}

static Task *add_task(Solver *solver, TokeruOpening opening, TokeruShiritoriVerdict verdict)
{
    Task *task = g_new(Task, 1);
    *task = (Task){opening, verdict, .slice = FIRST_SLICE};
    g_ptr_array_add(solver->tasks, task);
    if (verdict == UNDECIDED)
        g_queue_push_tail(&solver->waiting, task);
    return task;
}

/* Whether the letter's verdict rests on its having no other word. */
static bool is_shut(const TokeruGameLetter *letter)
{
    return letter->verdict == LOSES ||
           (letter->verdict == WINS && letter->winning_arc == letter->loop);
}

static Task *task_for_arc(Solver *solver, uint32_t arc)
{
    const TokeruGameGraph *graph = solver->start->graph;
    if (graph->arcs[arc].to == TOKERU_SHIRITORI_CLOSING_LETTER)
        return add_task(solver, (TokeruOpening){0}, LOSES);
    TokeruOpening opening = tokeru_opening_after(graph, arc);
    const TokeruGameLetter *from = &solver->start->letters[graph->arcs[arc].from];
    const TokeruGameLetter *to = &solver->start->letters[opening.letter];
    if (opening.change > 0 && from->verdict == LOSES)
        return add_task(solver, opening, LOSES); /* its partner leads back there */
    if (solver->core->arcs[opening.arc] != NONE ||
        (is_shut(to) && (opening.change > 0 || from == to)))
        return add_task(solver, opening, UNDECIDED);
    Task **shared = &solver->task_of_letter[opening.letter];
    if (!*shared)
        *shared = add_task(solver, (TokeruOpening){opening.letter, NONE}, opposite(to->verdict));
    return *shared;
}

static void add_tasks(Solver *solver, const TokeruGraph *graph, const bool *said)
{
    TokeruShiritoriPlayed played = solver->query.played;
    const TokeruShiritoriVerdicts *known = solver->query.known;
    uint32_t letter = played.length ? solver->list->words[played.words[played.length - 1]].tail : 0;
    uint32_t end = played.length ? graph->first_arc[letter + 1] : graph->arc_count;
    for (uint32_t a = graph->first_arc[letter]; a < end; a++) {
        if (graph->arcs[a].count == 0)
            continue;
        TokeruShiritoriVerdict verdict = UNDECIDED;
        for (uint32_t i = graph->first_word[a]; known && i < graph->first_word[a + 1]; i++)
            verdict = MAX(verdict, tokeru_shiritori_verdict_of(known, graph->words[i]));
        Task *task =
            verdict ? add_task(solver, (TokeruOpening){0}, verdict) : task_for_arc(solver, a);
        for (uint32_t i = graph->first_word[a]; i < graph->first_word[a + 1]; i++)
            solver->task_of_word[graph->words[i]] = said[graph->words[i]] ? NULL : task;
        task->word_count += graph->arcs[a].count;
        solver->word_count += graph->arcs[a].count;
        solver->decided_words += task->verdict == UNDECIDED ? 0 : graph->arcs[a].count;
        solver->has_win |= task->verdict == WINS;
    }
}

/* Returns the opponent's verdict where dead ends give it, and no search is needed. */
static TokeruShiritoriVerdict begin_search(Solver *solver, Task *task)
{
    TokeruOpening opening = task->opening;
    const TokeruCore *core = solver->core;
    size_t mapped_arcs = 0;
    if (core->letters[opening.letter] == NONE) {
        g_autoptr(TokeruGamePosition) whole =
            tokeru_position_new(solver->start->graph, opening.arc, opening.change);
        if (whole->letters[opening.letter].verdict != UNDECIDED)
            return whole->letters[opening.letter].verdict;
        core = task->own_core = tokeru_core_new(whole);
        task->own_proofs = tokeru_proofs_new(core->graph, &solver->spare_for_proofs);
        mapped_arcs = whole->graph->arc_count;
        opening.arc = NONE;
    }
    TokeruGamePosition *position = tokeru_position_new(
        core->graph, opening.arc == NONE ? NONE : core->arcs[opening.arc], opening.change);
    task->search = tokeru_proof_search_new(position, core->letters[opening.letter],
                                           task->own_core ? task->own_proofs : solver->proofs,
                                           &solver->spare_for_trees);
    task->bytes = (int64_t)((core->graph->arc_count + mapped_arcs) * BYTES_PER_ARC +
                            (size_t)core->graph->letter_count * BYTES_PER_LETTER);
    solver->spare_for_trees -= task->bytes;
    return UNDECIDED;
}

static void end_search(Solver *solver, Task *task)
{
    g_clear_pointer(&task->search, tokeru_proof_search_free);
    g_clear_pointer(&task->own_proofs, tokeru_proofs_free);
    g_clear_pointer(&task->own_core, tokeru_core_free);
    solver->spare_for_trees += task->bytes;
    task->bytes = 0;
}

/* Gives the task one slice of work. `stuck` is set where it should get no more. */
static TokeruShiritoriVerdict advance(Solver *solver, Task *task, bool *stuck)
{
    TokeruShiritoriVerdict verdict = task->search ? UNDECIDED : begin_search(solver, task);
    if (verdict == UNDECIDED) {
        verdict = tokeru_proof_search_run(task->search, task->slice, solver->progress);
        *stuck = tokeru_proof_search_is_stuck(task->search);
    }
    task->slice = MIN(2 * task->slice, LONGEST_SLICE);
    /* Where thinning gains little, it is the many searches themselves that fill the memory. */
    int64_t reserve = (int64_t)solver->query.budget / 16;
    if (verdict != UNDECIDED || *stuck ||
        (solver->spare_for_trees < reserve && tokeru_proof_search_thin(task->search) < task->bytes))
        end_search(solver, task);
    return opposite(verdict);
}

static TokeruShiritoriVerdicts *gather(const Solver *solver, TokeruShiritoriOutcome outcome)
{
    TokeruShiritoriVerdicts *verdicts = g_new0(TokeruShiritoriVerdicts, 1);
    verdicts->words = g_new(uint32_t, solver->word_count);
    verdicts->verdicts = g_new(uint8_t, solver->word_count);
    verdicts->outcome = outcome;
    for (uint32_t word = 0; word < solver->list->word_count; word++) {
        const Task *task = solver->task_of_word[word];
        if (!task)
            continue;
        verdicts->words[verdicts->count] = word;
        verdicts->verdicts[verdicts->count++] = task->verdict;
        verdicts->totals[task->verdict]++;
    }
    return verdicts;
}

static bool is_finished(const Solver *solver)
{
    return solver->decided_words == solver->word_count ||
           (solver->has_win && solver->query.one_win_is_enough);
}

static void report(Solver *solver)
{
    tokeru_progress_set_count(solver->progress, solver->decided_words);
    tokeru_progress_set_fraction(solver->progress,
                                 (double)solver->decided_words / solver->word_count);
    if (solver->has_news && solver->query.publish &&
        tokeru_progress_wants_snapshot(solver->progress)) {
        solver->has_news = false;
        solver->query.publish(gather(solver, TOKERU_SHIRITORI_STOPPED), solver->query.user_data);
    }
}

static void work(void *shared, int worker)
{
    Solver *solver = shared;
    pthread_mutex_lock(&solver->lock);
    while (solver->waiting.length > 0 && !is_finished(solver) &&
           !tokeru_progress_should_stop(solver->progress)) {
        report(solver);
        GList *link = g_queue_pop_head_link(&solver->waiting);
        Task *task = link->data;
        pthread_mutex_unlock(&solver->lock);
        bool stuck = false;
        TokeruShiritoriVerdict verdict = advance(solver, task, &stuck);
        pthread_mutex_lock(&solver->lock);
        task->verdict = verdict;
        solver->has_win |= verdict == WINS;
        solver->has_news |= verdict != UNDECIDED;
        solver->decided_words += verdict == UNDECIDED ? 0 : task->word_count;
        if (verdict == UNDECIDED && !stuck)
            g_queue_push_tail_link(&solver->waiting, link);
        else
            g_list_free_1(link);
    }
    pthread_mutex_unlock(&solver->lock);
}

static TokeruShiritoriOutcome run_tasks(Solver *solver)
{
    int workers = MIN(tokeru_progress_get_threads(solver->progress), (int)solver->waiting.length);
    if (workers > 0)
        tokeru_parallel_run(workers, work, solver);
    for (guint i = 0; i < solver->tasks->len; i++)
        end_search(solver, solver->tasks->pdata[i]);
    return is_finished(solver)      ? TOKERU_SHIRITORI_FINISHED
           : solver->waiting.length ? TOKERU_SHIRITORI_STOPPED
                                    : TOKERU_SHIRITORI_OUT_OF_BUDGET;
}

/* Takes the words that were said off the graph's counts, and marks them. */
static bool *take_played(const TokeruShiritoriList *list, TokeruShiritoriPlayed played,
                         TokeruGraph *graph)
{
    bool *said = g_new0(bool, list->word_count);
    for (uint32_t i = 0; i < played.length; i++)
        said[played.words[i]] = true;
    for (uint32_t a = 0; a < graph->arc_count; a++)
        for (uint32_t i = graph->first_word[a]; i < graph->first_word[a + 1]; i++)
            graph->arcs[a].count -= said[graph->words[i]];
    return said;
}

TokeruShiritoriVerdicts *tokeru_shiritori_winner(const TokeruShiritoriList *list,
                                                 TokeruShiritoriWinnerQuery query,
                                                 TokeruProgress *progress)
{
    g_autoptr(TokeruGraph) graph = tokeru_graph_new(list, TOKERU_SHIRITORI_ANY_CHAIN);
    g_autofree bool *said = take_played(list, query.played, graph);
    g_autoptr(TokeruGameGraph) game = tokeru_cancel_pairs(graph);
    g_autoptr(TokeruGamePosition) start = tokeru_position_new(game, NONE, 0);
    g_autoptr(GPtrArray) tasks = g_ptr_array_new_with_free_func(g_free);
    g_autofree Task **task_of_word = g_new0(Task *, list->word_count);
    g_autofree Task **task_of_letter = g_new0(Task *, list->letter_count);
    Solver solver = {
        .list = list,
        .query = query,
        .progress = progress,
        .start = start,
        .core = tokeru_core_new(start),
        .spare_for_trees = (int64_t)query.budget / 2,
        .spare_for_proofs = (int64_t)query.budget / 2,
        .tasks = tasks,
        .task_of_word = task_of_word,
        .task_of_letter = task_of_letter,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .has_news = true,
    };
    solver.proofs = tokeru_proofs_new(solver.core->graph, &solver.spare_for_proofs);
    add_tasks(&solver, graph, said);
    TokeruShiritoriVerdicts *verdicts = gather(&solver, run_tasks(&solver));
    g_queue_clear(&solver.waiting);
    tokeru_proofs_free(solver.proofs);
    tokeru_core_free(solver.core);
    return verdicts;
}

void tokeru_shiritori_verdicts_free(TokeruShiritoriVerdicts *verdicts)
{
    g_free(verdicts->words);
    g_free(verdicts->verdicts);
    g_free(verdicts);
}

TokeruShiritoriVerdicts *tokeru_shiritori_verdicts_copy(const TokeruShiritoriVerdicts *verdicts)
{
    TokeruShiritoriVerdicts *copy = g_memdup2(verdicts, sizeof *verdicts);
    copy->words = g_memdup2(verdicts->words, verdicts->count * sizeof *verdicts->words);
    copy->verdicts = g_memdup2(verdicts->verdicts, verdicts->count);
    return copy;
}

static int compare_words(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

TokeruShiritoriVerdict tokeru_shiritori_verdict_of(const TokeruShiritoriVerdicts *verdicts,
                                                   uint32_t word)
{
    const uint32_t *found = verdicts->count ? bsearch(&word, verdicts->words, verdicts->count,
                                                      sizeof word, compare_words)
                                            : NULL;
    return found ? verdicts->verdicts[found - verdicts->words] : UNDECIDED;
}

TokeruShiritoriVerdict tokeru_shiritori_verdict_for_mover(const uint32_t *totals)
{
    return totals[WINS] > 0 ? WINS : totals[UNDECIDED] > 0 ? UNDECIDED : LOSES;
}

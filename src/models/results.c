#include "models/results.h"

/* A value that searches may still be reading when the model has dropped it. */
typedef struct {
    void *value;
    GDestroyNotify free_value;
} Shared;

typedef struct {
    TokeruSchedule *schedule;
    const TokeruResultKind *kind;
    TokeruResult result;
    Shared *shared;
    bool finished;
} Slot;

struct TokeruSchedule {
    TokeruModel *model;
    TokeruScheduleListener listener;
    void *state;
    guint wanted; /* with those that are always wanted, and all that they need */
    int count;
    Slot slots[];
};

typedef struct {
    TokeruRequest request;
    const TokeruResultKind *kind;
    GPtrArray *held; /* the Shared values that the request points to */
} Search;

static void start_wanted(TokeruSchedule *schedule);

static void clear_shared(void *shared)
{
    ((Shared *)shared)->free_value(((Shared *)shared)->value);
}

static void release_shared(void *shared)
{
    if (shared)
        g_atomic_rc_box_release_full(shared, clear_shared);
}

/* Takes `value`, which may be NULL. */
static void set_value(Slot *slot, void *value)
{
    Shared *old = slot->shared;
    Shared shared = {value, slot->kind->free_value};
    slot->shared = value ? g_atomic_rc_box_dup(sizeof shared, &shared) : NULL;
    slot->result.value = value;
    slot->result.serial++;
    if (slot->kind->rows && (old || value))
        tokeru_table_take_rows(slot->result.table, value ? slot->kind->rows(value) : NULL);
    if (slot->kind->changed && (old || value))
        slot->kind->changed(slot->schedule->model);
    release_shared(old);
}

/* Drops these results and all that need them. With an `old_state`, they may be carried over. */
static void drop(TokeruSchedule *schedule, guint results, const void *old_state)
{
    for (int i = 0; i < schedule->count; i++) {
        Slot *slot = &schedule->slots[i];
        if (!(results >> i & 1) && !(slot->kind->needs & results))
            continue;
        results |= 1U << i;
        bool settled = false;
        void *carried =
            old_state && slot->kind->carry && slot->result.value
                ? slot->kind->carry(schedule->model, old_state, slot->result.value, &settled)
                : NULL;
        slot->finished = carried && settled;
        slot->result.running = slot->result.stopped = false;
        g_clear_pointer(&slot->result.problem, g_free);
        tokeru_job_discard(slot->result.job);
        set_value(slot, carried);
    }
}

static void *run_search(void *input, TokeruProgress *progress, GError **error)
{
    const Search *search = input;
    return search->kind->find(&search->request, progress, error);
}

static void free_search(void *input)
{
    Search *search = input;
    tokeru_state_unref((void *)search->request.state);
    g_ptr_array_unref(search->held);
    g_free(search);
}

static void note_progress(Slot *slot, bool finished)
{
    slot->finished = finished;
    slot->result.running = !finished;
    slot->result.stopped = tokeru_job_was_stopped(slot->result.job);
    slot->result.seconds = tokeru_job_get_seconds(slot->result.job);
}

static void take_value(void *owner, void *value, bool finished)
{
    Slot *slot = owner;
    note_progress(slot, finished);
    slot->result.stopped &= !slot->kind->indivisible;
    set_value(slot, value);
    start_wanted(slot->schedule);
    slot->schedule->listener(slot->schedule->model, slot->kind->parts, NULL);
}

static void take_problem(void *owner, const GError *error)
{
    Slot *slot = owner;
    note_progress(slot, true);
    slot->result.problem = g_strdup(error->message);
    set_value(slot, NULL);
    slot->schedule->listener(slot->schedule->model, slot->kind->parts,
                             slot->kind->shows_problem ? NULL : error);
}

static const void *hold(Search *search, const Slot *slot)
{
    if (slot->shared)
        g_ptr_array_add(search->held, g_atomic_rc_box_acquire(slot->shared));
    return slot->result.value;
}

static void start_if_ready(Slot *slot)
{
    const TokeruSchedule *schedule = slot->schedule;
    const TokeruResultKind *kind = slot->kind;
    if (slot->finished || slot->result.running || !schedule->state ||
        (kind->applies && !kind->applies(schedule->state)))
        return;
    for (int i = 0; i < schedule->count; i++)
        if (kind->needs >> i & 1 && !(schedule->slots[i].finished && schedule->slots[i].shared))
            return;

    Search *search = g_new0(Search, 1);
    search->kind = kind;
    search->held = g_ptr_array_new_with_free_func(release_shared);
    search->request.state = tokeru_state_ref(schedule->state);
    search->request.carried = hold(search, slot);
    for (int i = 0; i < schedule->count; i++)
        if (kind->needs >> i & 1)
            search->request.needed[i] = hold(search, &schedule->slots[i]);
    TokeruJobKind work = {kind->label, run_search,           free_search, kind->free_value,
                          take_value,  kind->describe_count, take_problem};
    slot->result.running = true;
    tokeru_job_start(slot->result.job, &work, search);
}

static void start_wanted(TokeruSchedule *schedule)
{
    for (int i = 0; i < schedule->count; i++)
        if (schedule->wanted >> i & 1)
            start_if_ready(&schedule->slots[i]);
}

void tokeru_schedule_follow(TokeruSchedule *schedule, const void *state)
{
    void *old = schedule->state;
    schedule->state = tokeru_state_ref(state);
    if (old) {
        guint stale = tokeru_settings_compare(tokeru_state_get_kind(state)->settings, old, state);
        for (int i = 0; i < schedule->count; i++) {
            const TokeruResultKind *kind = schedule->slots[i].kind;
            if ((kind->same_input && !kind->same_input(old, state)) ||
                (kind->applies && kind->applies(old) != kind->applies(state)))
                stale |= 1U << i;
        }
        drop(schedule, stale, old);
        tokeru_state_unref(old);
    }
    start_wanted(schedule);
}

void tokeru_schedule_want(TokeruSchedule *schedule, guint wanted)
{
    guint abandoned = 0, resumed = 0;
    for (int i = schedule->count - 1; i >= 0; i--) {
        const Slot *slot = &schedule->slots[i];
        wanted |= (guint)slot->kind->always << i;
        bool is_wanted = wanted >> i & 1, was_wanted = schedule->wanted >> i & 1;
        wanted |= is_wanted ? slot->kind->needs : 0;
        if (is_wanted == was_wanted || slot->kind->goes_on)
            continue;
        abandoned |= (guint)(was_wanted && slot->result.running) << i;
        resumed |= (guint)(is_wanted && slot->result.stopped) << i;
    }
    schedule->wanted = wanted;
    drop(schedule, abandoned | resumed, schedule->state);
    start_wanted(schedule);
}

void tokeru_schedule_run(TokeruSchedule *schedule, int index)
{
    drop(schedule, 1U << index, NULL);
    start_if_ready(&schedule->slots[index]);
}

guint tokeru_schedule_get_stopped(const TokeruSchedule *schedule)
{
    guint stopped = 0;
    for (int i = 0; i < schedule->count; i++)
        stopped |= (guint)schedule->slots[i].result.stopped << i;
    return stopped & schedule->wanted;
}

void tokeru_schedule_retry(TokeruSchedule *schedule)
{
    drop(schedule, tokeru_schedule_get_stopped(schedule), schedule->state);
    start_wanted(schedule);
}

const TokeruResult *tokeru_schedule_get_result(const TokeruSchedule *schedule, int index)
{
    g_assert(index >= 0 && index < schedule->count);
    return &schedule->slots[index].result;
}

TokeruSchedule *tokeru_schedule_new(const TokeruResultKind *kinds, int count, TokeruModel *model,
                                    TokeruScheduleListener listener)
{
    g_assert(count <= TOKERU_MOST_RESULTS);
    TokeruSchedule *schedule = g_malloc0(sizeof *schedule + count * sizeof(Slot));
    *schedule = (TokeruSchedule){model, listener, .count = count};
    for (int i = 0; i < count; i++) {
        g_assert(kinds[i].needs >> i == 0);
        Slot *slot = &schedule->slots[i];
        *slot = (Slot){schedule, &kinds[i], {.job = tokeru_job_new(slot)}};
        slot->result.table = kinds[i].rows ? tokeru_table_new() : NULL;
    }
    tokeru_schedule_want(schedule, 0);
    return schedule;
}

void tokeru_schedule_free(TokeruSchedule *schedule)
{
    for (Slot *slot = schedule->slots; slot < schedule->slots + schedule->count; slot++) {
        g_object_unref(slot->result.job);
        g_clear_object(&slot->result.table);
        g_free(slot->result.problem);
        release_shared(slot->shared);
    }
    tokeru_state_unref(schedule->state);
    g_free(schedule);
}

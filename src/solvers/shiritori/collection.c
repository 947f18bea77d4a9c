#include "solvers/shiritori/collection.h"

#include "solvers/shiritori/count.h"

/* The share of the progress that goes to listing; the rest is for counting. */
#define LISTING_SHARE 0.7

/* Keeps the cells within what a GArray and a 32-bit index can hold. */
#define LARGEST_BUDGET ((size_t)1 << 30)

typedef struct {
    TokeruShiritoriCollection collection;
    GArray *cells;  /* the words of all chains, each in as few bytes as the list allows */
    GArray *starts; /* uint32_t: each chain's first cell, and then the end */
    size_t cell_size;
} Store;

typedef struct {
    Store *store;
    size_t budget;
    TokeruProgress *progress;
    bool full;
} Keeper;

static bool keep(const uint32_t *words, uint32_t length, void *user_data)
{
    Keeper *keeper = user_data;
    Store *store = keeper->store;
    uint32_t start = store->cells->len, end = start + length;
    keeper->full = end * store->cell_size + store->starts->len * sizeof end > keeper->budget;
    if (keeper->full)
        return false;
    void *cells = g_array_set_size(store->cells, end)->data + start * store->cell_size;
    if (store->cell_size == sizeof(uint8_t))
        for (uint32_t i = 0; i < length; i++)
            ((uint8_t *)cells)[i] = words[i];
    else if (store->cell_size == sizeof(uint16_t))
        for (uint32_t i = 0; i < length; i++)
            ((uint16_t *)cells)[i] = words[i];
    else
        memcpy(cells, words, length * sizeof *words);
    g_array_append_val(store->starts, end);
    store->collection.longest = MAX(store->collection.longest, length);
    tokeru_progress_set_count(keeper->progress, ++store->collection.count);
    return true;
}

static void count_total(TokeruShiritoriCollection *collection, const TokeruShiritoriList *list,
                        TokeruShiritoriQuery query, size_t budget, TokeruProgress *progress)
{
    g_autoptr(TokeruProgress) step = tokeru_progress_new_step(progress, LISTING_SHARE, 1);
    g_autoptr(TokeruShiritoriCount) count = tokeru_shiritori_count(list, query.first, budget, step);
    if (count->outcome == TOKERU_SHIRITORI_STOPPED)
        collection->outcome = TOKERU_SHIRITORI_STOPPED;
    if (count->outcome != TOKERU_SHIRITORI_FINISHED)
        return;
    for (uint32_t length = 0; length < query.min_length && length <= count->longest; length++)
        mpz_sub(count->total, count->total, count->by_length[length]);
    collection->total = g_malloc(mpz_sizeinbase(count->total, 10) + 2);
    mpz_get_str(collection->total, 10, count->total);
}

static Store *new_store(uint32_t word_count)
{
    Store *store = g_atomic_rc_box_new0(Store);
    store->cell_size = word_count <= UINT8_MAX    ? sizeof(uint8_t)
                       : word_count <= UINT16_MAX ? sizeof(uint16_t)
                                                  : sizeof(uint32_t);
    store->cells = g_array_new(false, false, store->cell_size);
    store->starts = g_array_set_size(g_array_new(false, true, sizeof(uint32_t)), 1);
    return store;
}

TokeruShiritoriCollection *tokeru_shiritori_collect(const TokeruShiritoriList *list,
                                                    TokeruShiritoriQuery query, size_t budget,
                                                    TokeruProgress *progress)
{
    if (query.limit == 0 || query.limit > TOKERU_SHIRITORI_MOST_KEPT)
        query.limit = TOKERU_SHIRITORI_MOST_KEPT;
    Keeper keeper = {new_store(list->word_count), MIN(budget, LARGEST_BUDGET), progress};
    g_autoptr(TokeruProgress) step = tokeru_progress_new_step(progress, 0, LISTING_SHARE);
    TokeruShiritoriListing listing = tokeru_shiritori_list_chains(list, query, keep, &keeper, step);

    TokeruShiritoriCollection *collection = &keeper.store->collection;
    collection->complete = listing.complete;
    collection->outcome = keeper.full ? TOKERU_SHIRITORI_OUT_OF_BUDGET : listing.outcome;
    if (collection->complete)
        collection->total = g_strdup_printf("%u", collection->count);
    else if (collection->outcome != TOKERU_SHIRITORI_STOPPED)
        count_total(collection, list, query, budget, progress);
    return collection;
}

static void clear_store(void *data)
{
    Store *store = data;
    g_array_unref(store->cells);
    g_array_unref(store->starts);
    g_free(store->collection.total);
}

void tokeru_shiritori_collection_unref(TokeruShiritoriCollection *collection)
{
    g_atomic_rc_box_release_full(collection, clear_store);
}

uint32_t tokeru_shiritori_collection_length(const TokeruShiritoriCollection *collection,
                                            uint32_t chain)
{
    const uint32_t *start = &g_array_index(((const Store *)collection)->starts, uint32_t, chain);
    return start[1] - start[0];
}

uint32_t tokeru_shiritori_collection_word(const TokeruShiritoriCollection *collection,
                                          uint32_t chain, uint32_t position)
{
    const Store *store = (const Store *)collection;
    uint32_t cell = g_array_index(store->starts, uint32_t, chain) + position;
    if (store->cell_size == sizeof(uint8_t))
        return g_array_index(store->cells, uint8_t, cell);
    if (store->cell_size == sizeof(uint16_t))
        return g_array_index(store->cells, uint16_t, cell);
    return g_array_index(store->cells, uint32_t, cell);
}

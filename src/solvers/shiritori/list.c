#include "solvers/shiritori/list.h"

#include <stdatomic.h>

#include "solvers/parallel.h"
#include "solvers/shiritori/fold.h"
#include "solvers/shiritori/hash.h"

#define BATCH_ENTRIES 32768 /* what is folded of them stays in the processor's cache */
#define ENTRIES_PER_TURN 256
#define FEWEST_FOR_THREADS 8192
#define MOST_THREADS 8
#define LOOKAHEAD 12
#define RECENT_LETTERS 256
#define TEXT_BLOCK_BYTES 4096

/* A letter's key is its code point, with its glide's place after the hiragana in the high bits. */
#define CODE_POINT_BITS 21
#define LAST_HIRAGANA 0x309F

typedef struct {
    TokeruShiritoriList list;
    GStringChunk *text; /* of the letters */
    GArray *words, *notes;
    GPtrArray *letters;
} Store;

/* What makes two entries the same word. The name stays empty where it makes no difference. */
typedef struct {
    TokeruSpelling name, reading;
} Identity;

typedef struct {
    uint32_t hash;
    uint32_t word_number; /* from 1; 0 in an empty slot */
} Slot;

typedef struct {
    guint key;
    uint32_t letter;
} RecentLetter;

/* What can be told of an entry without looking at any other. */
typedef struct {
    TokeruShiritoriEnds ends;
    uint32_t hash; /* of its identity */
    bool has_reading, has_letter;
} Folded;

typedef struct {
    const TokeruShiritoriRules *rules;
    const TokeruShiritoriEntry *entries;
    uint32_t count;
    Folded *folded;
    TokeruProgress *progress;
    atomic_uint next;
} Batch;

typedef struct {
    Store *store;
    TokeruShiritoriDuplicates duplicates;
    GHashTable *letter_by_key;
    RecentLetter recent[RECENT_LETTERS]; /* spares nearly all look-ups in a list of kana */
    Slot *slots;
    size_t slot_mask;
    Identity current, other;
} Builder;

static uint32_t find_or_add_letter(Builder *builder, TokeruShiritoriEnd end, guint key)
{
    guint letter =
        GPOINTER_TO_UINT(g_hash_table_lookup(builder->letter_by_key, GUINT_TO_POINTER(key)));
    if (letter)
        return letter;
    gunichar points[] = {end.point, end.glide, 0};
    g_autofree char *text = g_ucs4_to_utf8(points, -1, NULL, NULL, NULL);
    letter = builder->store->letters->len;
    g_ptr_array_add(builder->store->letters, g_string_chunk_insert(builder->store->text, text));
    g_hash_table_insert(builder->letter_by_key, GUINT_TO_POINTER(key), GUINT_TO_POINTER(letter));
    return letter;
}

static uint32_t letter_for(Builder *builder, TokeruShiritoriEnd end)
{
    guint key = end.point | (guint)(end.glide ? end.glide - LAST_HIRAGANA : 0) << CODE_POINT_BITS;
    RecentLetter *recent = &builder->recent[key % RECENT_LETTERS];
    if (recent->key != key)
        *recent = (RecentLetter){key, find_or_add_letter(builder, end, key)};
    return recent->letter;
}

/* The identity's reading must be spelled already. */
static void complete_identity(TokeruShiritoriDuplicates duplicates, Identity *identity,
                              const char *name, const char *reading)
{
    tokeru_spelling_fold_case(&identity->reading);
    identity->name.length = 0;
    if (duplicates != TOKERU_SHIRITORI_DUPLICATES_NAME)
        return;
    if (name == reading) {
        tokeru_spelling_append(&identity->name, identity->reading.points, identity->reading.length);
        return;
    }
    tokeru_spelling_set(&identity->name, name);
    tokeru_spelling_fold_case(&identity->name);
}

static uint64_t hash_spelling(uint64_t hash, const TokeruSpelling *spelling)
{
    for (size_t i = 0; i < spelling->length; i++)
        hash = tokeru_hash_add(hash, spelling->points[i]);
    return tokeru_hash_add(hash, 0);
}

static void clear_identity(Identity *identity)
{
    tokeru_spelling_clear(&identity->name);
    tokeru_spelling_clear(&identity->reading);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Identity, clear_identity)

static Folded fold_entry(TokeruShiritoriFolder *folder, TokeruShiritoriDuplicates duplicates,
                         TokeruShiritoriEntry entry, Identity *identity)
{
    if (entry.reading)
        tokeru_spelling_set(&identity->reading, entry.reading);
    Folded folded = {.has_reading = entry.reading && identity->reading.length > 0};
    if (!folded.has_reading) {
        entry.reading = entry.name;
        tokeru_spelling_set(&identity->reading, entry.name);
    }
    folded.has_letter = tokeru_shiritori_fold(folder, &identity->reading, &folded.ends);
    if (duplicates != TOKERU_SHIRITORI_DUPLICATES_KEEP) {
        complete_identity(duplicates, identity, entry.name, entry.reading);
        folded.hash = hash_spelling(hash_spelling(0, &identity->name), &identity->reading);
    }
    return folded;
}

static void fold_batch(void *shared, int worker)
{
    Batch *batch = shared;
    g_autoptr(TokeruShiritoriFolder) folder = tokeru_shiritori_folder_new(batch->rules);
    g_auto(Identity) identity = {0};
    for (uint32_t first;
         (first = atomic_fetch_add(&batch->next, ENTRIES_PER_TURN)) < batch->count &&
         !tokeru_progress_should_stop(batch->progress);)
        for (uint32_t i = first; i < MIN(first + ENTRIES_PER_TURN, batch->count); i++)
            batch->folded[i] =
                fold_entry(folder, batch->rules->duplicates, batch->entries[i], &identity);
}

static void identify(const Builder *builder, Identity *identity, const char *name,
                     const char *reading)
{
    tokeru_spelling_set(&identity->reading, reading);
    complete_identity(builder->duplicates, identity, name, reading);
}

static bool is_same_word(Builder *builder, TokeruShiritoriEntry entry, uint32_t index)
{
    const TokeruShiritoriWord *word =
        &g_array_index(builder->store->words, TokeruShiritoriWord, index);
    if (strcmp(entry.name, word->name) == 0 && strcmp(entry.reading, word->reading) == 0)
        return true;
    identify(builder, &builder->current, entry.name, entry.reading);
    identify(builder, &builder->other, word->name, word->reading);
    return tokeru_spelling_equal(&builder->current.reading, &builder->other.reading) &&
           tokeru_spelling_equal(&builder->current.name, &builder->other.name);
}

/* The earlier word with the entry's identity. Failing that, the next word is recorded for it. */
static uint32_t find_or_claim(Builder *builder, TokeruShiritoriEntry entry, uint32_t hash)
{
    for (size_t i = hash;; i++) {
        Slot *slot = &builder->slots[i & builder->slot_mask];
        if (slot->word_number == 0) {
            *slot = (Slot){hash, builder->store->words->len + 1};
            return TOKERU_SHIRITORI_NO_WORD;
        }
        if (slot->hash == hash && is_same_word(builder, entry, slot->word_number - 1))
            return slot->word_number - 1;
    }
}

static void add_note(Builder *builder, uint32_t entry, uint32_t word,
                     TokeruShiritoriNoteReason reason)
{
    TokeruShiritoriNote note = {entry, word, reason};
    g_array_append_val(builder->store->notes, note);
}

static void add_word(Builder *builder, TokeruShiritoriEntry entry, uint32_t index,
                     const TokeruShiritoriEnds *ends)
{
    Store *store = builder->store;
    TokeruShiritoriWord word = {entry.name, entry.reading, index, .characters = ends->characters};
    word.head = letter_for(builder, ends->head);
    bool closes = ends->tail.point == U'ン' && !ends->tail.glide;
    word.tail = closes ? TOKERU_SHIRITORI_CLOSING_LETTER : letter_for(builder, ends->tail);
    if (ends->tail.odd || ends->head.odd)
        add_note(builder, index, store->words->len,
                 ends->tail.odd ? TOKERU_SHIRITORI_NOTE_ODD_TAIL : TOKERU_SHIRITORI_NOTE_ODD_HEAD);
    g_array_append_val(store->words, word);
}

static void add_entry(Builder *builder, TokeruShiritoriEntry entry, uint32_t index,
                      const Folded *folded)
{
    if (!folded->has_letter) {
        add_note(builder, index, TOKERU_SHIRITORI_NO_WORD, TOKERU_SHIRITORI_NOTE_NO_LETTER);
        return;
    }
    entry.reading = folded->has_reading ? entry.reading : entry.name;
    uint32_t earlier = builder->duplicates == TOKERU_SHIRITORI_DUPLICATES_KEEP
                           ? TOKERU_SHIRITORI_NO_WORD
                           : find_or_claim(builder, entry, folded->hash);
    if (earlier == TOKERU_SHIRITORI_NO_WORD)
        add_word(builder, entry, index, &folded->ends);
    else
        add_note(builder, index, earlier, TOKERU_SHIRITORI_NOTE_DUPLICATE);
}

static void add_batch(Builder *builder, const Batch *batch, uint32_t first_index)
{
    for (uint32_t i = 0; i < batch->count; i++) {
        /* A slot is seldom in the processor's cache. */
        if (i + LOOKAHEAD < batch->count)
            __builtin_prefetch(
                &builder->slots[batch->folded[i + LOOKAHEAD].hash & builder->slot_mask]);
        add_entry(builder, batch->entries[i], first_index + i, &batch->folded[i]);
    }
}

static void clear_builder(Builder *builder)
{
    g_hash_table_unref(builder->letter_by_key);
    g_free(builder->slots);
    clear_identity(&builder->current);
    clear_identity(&builder->other);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Builder, clear_builder)

static Store *new_store(uint32_t entry_count)
{
    Store *store = g_atomic_rc_box_new0(Store);
    store->text = g_string_chunk_new(TEXT_BLOCK_BYTES);
    store->words = g_array_sized_new(false, false, sizeof(TokeruShiritoriWord), entry_count);
    store->notes = g_array_new(false, false, sizeof(TokeruShiritoriNote));
    store->letters = g_ptr_array_new();
    g_ptr_array_add(store->letters, g_string_chunk_insert(store->text, "ン"));
    return store;
}

TokeruShiritoriList *tokeru_shiritori_list_new(const TokeruShiritoriEntry *entries, uint32_t count,
                                               const TokeruShiritoriRules *rules,
                                               TokeruProgress *progress)
{
    Store *store = new_store(count);
    size_t slot_count = (size_t)1 << g_bit_storage(count + count / 2);
    g_auto(Builder) builder = {
        .store = store,
        .duplicates = rules->duplicates,
        .letter_by_key = g_hash_table_new(NULL, NULL),
        .slots = g_new(Slot, slot_count),
        .slot_mask = slot_count - 1,
    };
    /* Fresh memory that is read before it is written costs two page faults. */
    explicit_bzero(builder.slots, slot_count * sizeof(Slot));
    g_autofree Folded *folded = g_new(Folded, MIN(count, BATCH_ENTRIES));
    int threads = count < FEWEST_FOR_THREADS ? 1 : tokeru_progress_get_threads(progress);
    for (uint32_t first = 0; first < count; first += BATCH_ENTRIES) {
        Batch batch = {rules, entries + first, MIN(count - first, BATCH_ENTRIES), folded, progress};
        tokeru_parallel_run(MIN(threads, MOST_THREADS), fold_batch, &batch);
        if (tokeru_progress_should_stop(progress)) {
            tokeru_shiritori_list_unref(&store->list);
            return NULL;
        }
        add_batch(&builder, &batch, first);
        tokeru_progress_set_fraction(progress, (double)first / count);
    }
    store->list = (TokeruShiritoriList){
        .words = (const TokeruShiritoriWord *)store->words->data,
        .word_count = store->words->len,
        .letters = (const char *const *)store->letters->pdata,
        .letter_count = store->letters->len,
        .notes = (const TokeruShiritoriNote *)store->notes->data,
        .note_count = store->notes->len,
    };
    return &store->list;
}

static void clear_store(void *data)
{
    Store *store = data;
    g_string_chunk_free(store->text);
    g_array_unref(store->words);
    g_array_unref(store->notes);
    g_ptr_array_unref(store->letters);
}

void tokeru_shiritori_list_unref(TokeruShiritoriList *list)
{
    g_atomic_rc_box_release_full(list, clear_store);
}

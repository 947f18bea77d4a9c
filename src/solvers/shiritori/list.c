#include "solvers/shiritori/list.h"

#include "solvers/shiritori/fold.h"
#include "solvers/shiritori/hash.h"

#define ENTRIES_BETWEEN_CHECKS 8
#define RECENT_LETTERS 256
#define TEXT_BLOCK_BYTES (64 << 10)

/* A letter's key is its code point, with its glide's place after the hiragana in the high bits. */
#define CODE_POINT_BITS 21
#define LAST_HIRAGANA 0x309F

typedef struct {
    TokeruShiritoriList list;
    GStringChunk *text;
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

typedef struct {
    Store *store;
    TokeruShiritoriDuplicates duplicates;
    TokeruShiritoriFolder *folder;
    GHashTable *letter_by_key;
    RecentLetter recent[RECENT_LETTERS]; /* spares nearly all look-ups in a list of kana */
    Slot *slots;
    size_t slot_mask;
    TokeruSpelling reading;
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
static void complete_identity(const Builder *builder, Identity *identity, const char *name,
                              const char *reading)
{
    tokeru_spelling_fold_case(&identity->reading);
    identity->name.length = 0;
    if (builder->duplicates != TOKERU_SHIRITORI_DUPLICATES_NAME)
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

static bool is_current(Builder *builder, uint32_t index)
{
    const TokeruShiritoriWord *word =
        &g_array_index(builder->store->words, TokeruShiritoriWord, index);
    tokeru_spelling_set(&builder->other.reading, word->reading);
    complete_identity(builder, &builder->other, word->name, word->reading);
    return tokeru_spelling_equal(&builder->current.reading, &builder->other.reading) &&
           tokeru_spelling_equal(&builder->current.name, &builder->other.name);
}

/* Makes the entry's identity the current one, and returns its hash. The slot is seldom in the
 * processor's cache, so it is fetched while the entry is being folded. */
static uint32_t identify(Builder *builder, TokeruShiritoriEntry entry)
{
    Identity *current = &builder->current;
    current->reading.length = 0;
    tokeru_spelling_append(&current->reading, builder->reading.points, builder->reading.length);
    complete_identity(builder, current, entry.name, entry.reading);
    uint32_t hash = hash_spelling(hash_spelling(0, &current->name), &current->reading);
    __builtin_prefetch(&builder->slots[hash & builder->slot_mask]);
    return hash;
}

/* The earlier word with the current identity. Failing that, the next word is recorded for it. */
static uint32_t find_or_claim(Builder *builder, uint32_t hash)
{
    for (size_t i = hash;; i++) {
        Slot *slot = &builder->slots[i & builder->slot_mask];
        if (slot->word_number == 0) {
            *slot = (Slot){hash, builder->store->words->len + 1};
            return TOKERU_SHIRITORI_NO_WORD;
        }
        if (slot->hash == hash && is_current(builder, slot->word_number - 1))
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
    TokeruShiritoriWord word = {.entry = index, .characters = ends->characters};
    word.name = g_string_chunk_insert(store->text, entry.name);
    word.reading =
        entry.reading == entry.name ? word.name : g_string_chunk_insert(store->text, entry.reading);
    word.head = letter_for(builder, ends->head);
    bool closes = ends->tail.point == U'ン' && !ends->tail.glide;
    word.tail = closes ? TOKERU_SHIRITORI_CLOSING_LETTER : letter_for(builder, ends->tail);
    if (ends->tail.odd || ends->head.odd)
        add_note(builder, index, store->words->len,
                 ends->tail.odd ? TOKERU_SHIRITORI_NOTE_ODD_TAIL : TOKERU_SHIRITORI_NOTE_ODD_HEAD);
    g_array_append_val(store->words, word);
}

static void add_entry(Builder *builder, TokeruShiritoriEntry entry, uint32_t index)
{
    if (entry.reading)
        tokeru_spelling_set(&builder->reading, entry.reading);
    if (!entry.reading || builder->reading.length == 0) {
        entry.reading = entry.name;
        tokeru_spelling_set(&builder->reading, entry.name);
    }
    bool merges = builder->duplicates != TOKERU_SHIRITORI_DUPLICATES_KEEP;
    uint32_t hash = merges ? identify(builder, entry) : 0;
    TokeruShiritoriEnds ends;
    if (!tokeru_shiritori_fold(builder->folder, &builder->reading, &ends)) {
        add_note(builder, index, TOKERU_SHIRITORI_NO_WORD, TOKERU_SHIRITORI_NOTE_NO_LETTER);
        return;
    }
    uint32_t earlier = merges ? find_or_claim(builder, hash) : TOKERU_SHIRITORI_NO_WORD;
    if (earlier == TOKERU_SHIRITORI_NO_WORD)
        add_word(builder, entry, index, &ends);
    else
        add_note(builder, index, earlier, TOKERU_SHIRITORI_NOTE_DUPLICATE);
}

static void clear_builder(Builder *builder)
{
    tokeru_shiritori_folder_free(builder->folder);
    g_hash_table_unref(builder->letter_by_key);
    g_free(builder->slots);
    tokeru_spelling_clear(&builder->reading);
    tokeru_spelling_clear(&builder->current.name);
    tokeru_spelling_clear(&builder->current.reading);
    tokeru_spelling_clear(&builder->other.name);
    tokeru_spelling_clear(&builder->other.reading);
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
        .folder = tokeru_shiritori_folder_new(rules),
        .letter_by_key = g_hash_table_new(NULL, NULL),
        .slots = g_new0(Slot, slot_count),
        .slot_mask = slot_count - 1,
    };
    for (uint32_t i = 0; i < count; i++) {
        if (i % ENTRIES_BETWEEN_CHECKS == 0) {
            if (tokeru_progress_should_stop(progress)) {
                tokeru_shiritori_list_unref(&store->list);
                return NULL;
            }
            tokeru_progress_set_fraction(progress, (double)i / count);
        }
        add_entry(&builder, entries[i], i);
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

#include "models/shiritori/draft.h"

#include "formats/error.h"
#include "models/rows-builder.h"
#include "models/shiritori/loading.h"

#include <glib/gi18n-lib.h>

#define PREVIEW_ROWS 12
#define PREVIEW_FIELDS 24
#define CHUNK_BYTES 256

static const char *keep(TokeruShiritoriDraft *draft, const char *text)
{
    return text ? g_string_chunk_insert(draft->texts, text) : NULL;
}

TokeruShiritoriDraft *tokeru_shiritori_draft_new(GPtrArray *sources,
                                                 const TokeruShiritoriChoices *choices)
{
    TokeruShiritoriDraft *draft = g_atomic_rc_box_new0(TokeruShiritoriDraft);
    draft->sources = g_ptr_array_ref(sources);
    draft->import = tokeru_shiritori_import_new();
    draft->texts = g_string_chunk_new(CHUNK_BYTES);
    draft->choices = *choices;
    draft->choices.encoding = keep(draft, choices->encoding);
    draft->choices.sheet = keep(draft, choices->sheet);
    draft->where[0] = keep(draft, choices->where ? choices->where[0] : NULL);
    draft->choices.where = draft->where;
    draft->choices.name = keep(draft, choices->name);
    draft->choices.reading = keep(draft, choices->reading);
    return draft;
}

TokeruShiritoriDraft *tokeru_shiritori_draft_ref(TokeruShiritoriDraft *draft)
{
    return g_atomic_rc_box_acquire(draft);
}

static void clear_draft(void *box)
{
    TokeruShiritoriDraft *draft = box;
    g_ptr_array_unref(draft->sources);
    tokeru_shiritori_import_free(draft->import);
    g_clear_error(&draft->error);
    g_string_chunk_free(draft->texts);
}

void tokeru_shiritori_draft_unref(TokeruShiritoriDraft *draft)
{
    g_atomic_rc_box_release_full(draft, clear_draft);
}

void tokeru_shiritori_draft_read(TokeruShiritoriDraft *draft, TokeruProgress *progress)
{
    tokeru_shiritori_load(draft->import, draft->sources, &draft->choices, progress, &draft->error);
}

char *tokeru_shiritori_draft_title(const TokeruShiritoriDraft *draft)
{
    const char *name = ((TokeruSource *)draft->sources->pdata[0])->name;
    const char *ending = strrchr(name, '.');
    g_autofree char *stem = tokeru_excerpt(name, ending && ending > name ? ending - name : -1);
    if (draft->sources->len == 1)
        return g_steal_pointer(&stem);
    /* Translators: the title of a list made from several files: the first, and how many others. */
    return g_strdup_printf(_("%s and %u more"), stem, draft->sources->len - 1);
}

TokeruRows *tokeru_shiritori_draft_file_rows(const TokeruShiritoriDraft *draft)
{
    if (!draft->import->preview || draft->import->preview->sample->fields->len == 0)
        return NULL;
    const TokeruShiritoriSample *sample = draft->import->preview->sample;
    guint width = MIN(sample->fields->len, PREVIEW_FIELDS);
    TokeruColumn columns[PREVIEW_FIELDS + 1] = {0};
    for (guint i = 0; i < width; i++)
        columns[i] = (TokeruColumn){sample->fields->pdata[i], sample->fields->pdata[i],
                                    TOKERU_COLUMN_TEXT, TOKERU_COLUMN_UNSORTED};
    columns[width - 1].flags |= TOKERU_COLUMN_WIDE;
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (guint row = 0; row < MIN(sample->rows->len, PREVIEW_ROWS); row++)
        for (guint i = 0; i < width; i++)
            tokeru_rows_add_text(builder, ((char **)sample->rows->pdata[row])[i]);
    return tokeru_rows_builder_end(builder);
}

TokeruRows *tokeru_shiritori_draft_name_rows(const TokeruShiritoriDraft *draft)
{
    static const TokeruColumn columns[] = {
        {"name", N_("Word"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE | TOKERU_COLUMN_UNSORTED},
        {"reading", N_("Reading"), TOKERU_COLUMN_TEXT, TOKERU_COLUMN_WIDE | TOKERU_COLUMN_UNSORTED},
        {NULL},
    };
    const GArray *entries = draft->import->names->entries;
    TokeruRowsBuilder *builder = tokeru_rows_builder_new(columns);
    for (guint i = 0; !draft->error && i < MIN(entries->len, PREVIEW_ROWS); i++) {
        TokeruShiritoriEntry entry = g_array_index(entries, TokeruShiritoriEntry, i);
        tokeru_rows_add_text(builder, entry.name);
        tokeru_rows_add_text(builder, entry.reading ? entry.reading : "");
    }
    return tokeru_rows_builder_end(builder);
}

/* By heading where that is unique, since other files may have their columns in another order. */
char *tokeru_shiritori_draft_spell_field(const TokeruShiritoriDraft *draft, int field)
{
    if (field < 0)
        return NULL;
    const TokeruShiritoriSample *sample = draft->import->preview->sample;
    const char *heading = sample->fields->pdata[field];
    return tokeru_shiritori_sample_find(sample, heading) == field
               ? g_strdup(heading)
               : g_strdup_printf("%d", field + 1);
}

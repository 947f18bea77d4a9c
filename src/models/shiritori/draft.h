/* An import that has been read but not yet taken: what the preview shows. */
#pragma once

#include "formats/shiritori/import.h"
#include "models/rows.h"

typedef struct {
    GPtrArray *sources;
    TokeruShiritoriChoices choices;
    TokeruShiritoriImport *import;
    GError *error;        /* why the names cannot be taken as they were read, or NULL */
    GStringChunk *texts;  /* of the choices */
    const char *where[2]; /* the preview has room for one condition */
} TokeruShiritoriDraft;

/* References `sources`, copies `choices`, and reads nothing yet. */
TokeruShiritoriDraft *tokeru_shiritori_draft_new(GPtrArray *sources,
                                                 const TokeruShiritoriChoices *choices);
TokeruShiritoriDraft *tokeru_shiritori_draft_ref(TokeruShiritoriDraft *draft);
void tokeru_shiritori_draft_unref(TokeruShiritoriDraft *draft);

/* Blocks. Once only, before anything else looks at the draft. */
void tokeru_shiritori_draft_read(TokeruShiritoriDraft *draft, TokeruProgress *progress);

/* A name for the list. */
char *tokeru_shiritori_draft_title(const TokeruShiritoriDraft *draft);

/* The first rows with all their fields, or NULL; and the first names and readings. */
TokeruRows *tokeru_shiritori_draft_file_rows(const TokeruShiritoriDraft *draft);
TokeruRows *tokeru_shiritori_draft_name_rows(const TokeruShiritoriDraft *draft);

/* What to put into a TokeruShiritoriChoices for the field with that index; NULL for -1. */
char *tokeru_shiritori_draft_spell_field(const TokeruShiritoriDraft *draft, int field);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriDraft, tokeru_shiritori_draft_unref)

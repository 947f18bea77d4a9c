/* Reads name lists as people have them: plain, separated, any table, JSON or YAML. Files
 * are added one at a time, so only one is in memory at once, and together they make one list. */
#pragma once

#include "formats/shiritori/fields.h"

/* How one file was read, for the user to check. */
typedef struct {
    char *file;
    char *encoding; /* NULL for a workbook */
    bool encoding_unsure;
    GStrv sheets; /* NULL where the file has none */
    int sheet;
    char *notice; /* that other sheets were left out, or NULL */
    TokeruShiritoriForm form;
    TokeruShiritoriSample *sample;
    TokeruShiritoriFields fields;
} TokeruShiritoriPreview;

typedef struct {
    TokeruShiritoriNames *names;
    TokeruShiritoriPreview *preview; /* of the first file among those most in doubt, or NULL */
    guint rows_left_out;             /* by the choice `where` */
} TokeruShiritoriImport;

TokeruShiritoriImport *tokeru_shiritori_import_new(void);
void tokeru_shiritori_import_free(TokeruShiritoriImport *import);

/* `file_name` is UTF-8, and its ending is a hint. Fields that were guessed for an earlier file are
 * kept where this one has them too. After a failure the names are incomplete, but the preview may
 * be there to choose from. */
bool tokeru_shiritori_import_add(TokeruShiritoriImport *import, const char *file_name,
                                 GBytes *bytes, const TokeruShiritoriChoices *choices,
                                 TokeruProgress *progress, GError **error);

/* Fails where no file held a name. */
bool tokeru_shiritori_import_finish(const TokeruShiritoriImport *import, GError **error);

/* Whether the user should see the preview before the names are taken. */
bool tokeru_shiritori_preview_has_choice(const TokeruShiritoriPreview *preview);

/* The first fields, and all later ones that could hold the names, for a message. */
char *tokeru_shiritori_preview_list_fields(const TokeruShiritoriPreview *preview);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriImport, tokeru_shiritori_import_free)

/* One file of any layout, seen as rows of cells. */
#pragma once

#include "formats/shiritori/layout.h"
#include "formats/shiritori/names.h"
#include "formats/shiritori/record-table.h"

typedef enum {
    TOKERU_SHIRITORI_ROW_FIELDS,  /* a cell for each field; the last ones may be missing */
    TOKERU_SHIRITORI_ROW_NAME,    /* its one cell is a name, whatever fields the others have */
    TOKERU_SHIRITORI_ROW_COMMENT, /* these three have one cell, to quote */
    TOKERU_SHIRITORI_ROW_TITLE,
    TOKERU_SHIRITORI_ROW_OUTSIDE,
} TokeruShiritoriRowKind;

/* Never blank. It lasts only for the visit. */
typedef struct {
    TokeruShiritoriRowKind kind;
    const TokeruSpan *cells;
    const TokeruSpan *readings; /* from ruby or furigana, one for each cell; or NULL */
    guint count;
    gsize line;
    double fraction; /* of the file that lies before it */
} TokeruShiritoriRow;

/* Returning false ends the walk, with or without an error. */
typedef bool (*TokeruShiritoriRowVisitor)(const TokeruShiritoriRow *row, void *user_data,
                                          GError **error);

typedef struct {
    TokeruText *text;
    TokeruShiritoriForm form;
    TokeruShiritoriChoices choices; /* their texts are borrowed */
    TokeruTree *tree;
    TokeruShiritoriRecordTable *records; /* with the tree */
} TokeruShiritoriSheet;

TokeruShiritoriSheet *tokeru_shiritori_sheet_new(const char *file_name, GBytes *bytes,
                                                 const TokeruShiritoriChoices *choices,
                                                 TokeruProgress *progress, GError **error);
void tokeru_shiritori_sheet_free(TokeruShiritoriSheet *sheet);

/* True when every row was visited. */
bool tokeru_shiritori_sheet_walk(const TokeruShiritoriSheet *sheet, TokeruShiritoriRowVisitor visit,
                                 void *user_data, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriSheet, tokeru_shiritori_sheet_free)

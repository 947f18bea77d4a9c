/* Makes rows cell by cell, left to right, for a table small enough to store. */
#pragma once

#include "models/rows.h"

typedef struct TokeruRowsBuilder TokeruRowsBuilder;

/* Copies `columns`, which ends with {NULL}, so they may be made at run time. */
TokeruRowsBuilder *tokeru_rows_builder_new(const TokeruColumn *columns);

/* For a text or a digits column. */
void tokeru_rows_add_text(TokeruRowsBuilder *builder, const char *text);
void tokeru_rows_add_integer(TokeruRowsBuilder *builder, int64_t value);
void tokeru_rows_add_share(TokeruRowsBuilder *builder, double share);
void tokeru_rows_add_blank(TokeruRowsBuilder *builder);

/* What the window shows for the cell that was added last. */
void tokeru_rows_set_label(TokeruRowsBuilder *builder, const char *label);

/* Frees the builder. */
TokeruRows *tokeru_rows_builder_end(TokeruRowsBuilder *builder);

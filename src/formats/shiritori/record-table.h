/* The records of a JSON or YAML tree as a table. A member of a nested object is a field such as
 * name.japanese. An inner list is a field too, and stands for its first item; but where the names
 * are grouped in such lists, each item of the group makes a row. */
#pragma once

#include "formats/shiritori/choices.h"
#include "formats/shiritori/records.h"
#include "formats/text/delimited.h"

typedef struct {
    GArray *records;      /* TokeruShiritoriRecord */
    GPtrArray *keys;      /* of the fields; empty where they go by position */
    guint candidates;     /* the keys after these are of inner lists other than the group */
    bool may_have_groups; /* an inner list might hold the names, and the user must say */

    const char *group_key;
    GHashTable *key_numbers; /* key -> its place in `keys`, from 1 */
} TokeruShiritoriRecordTable;

/* Borrows from `tree`. `name_key` is the field that the user chose, or NULL. */
TokeruShiritoriRecordTable *tokeru_shiritori_record_table_new(const TokeruTree *tree,
                                                              const char *name_key);
void tokeru_shiritori_record_table_free(TokeruShiritoriRecordTable *table);

/* The list of which each item makes a row, or NULL where the record is one row. */
const TokeruNode *tokeru_shiritori_record_table_group(const TokeruShiritoriRecordTable *table,
                                                      const TokeruShiritoriRecord *record);

/* Fills in the row of one item of the group, and returns the number of its cells. */
guint tokeru_shiritori_record_table_fill(const TokeruShiritoriRecordTable *table,
                                         const TokeruShiritoriRecord *record, guint item,
                                         TokeruSpan cells[TOKERU_SHIRITORI_MOST_FIELDS]);

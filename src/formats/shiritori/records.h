/* Finds the list in a JSON or YAML tree: an array of names or records, an object of records or of
 * readings, each perhaps under wrapping keys, or a document for each record. */
#pragma once

#include "formats/text/tree.h"

typedef struct {
    const TokeruNode *node;
    const char *key; /* under which it stands in an object of records, or NULL */
    bool outside;    /* it is beside the list, not in it */
} TokeruShiritoriRecord;

/* An array of TokeruShiritoriRecord. `name_key` is the key that the user chose, or NULL. Records
 * are not searched for further records: what is nested in one is among its fields (record-table.h).
 */
GArray *tokeru_shiritori_find_records(const TokeruTree *tree, const char *name_key);

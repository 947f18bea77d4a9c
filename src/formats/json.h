/* Streams JSON. json-glib builds a whole tree before it writes, which millions of rows cannot
 * afford. `key` names a member of an object, and is NULL for an element of an array. */
#pragma once

#include "formats/writer.h"

void tokeru_json_begin_object(TokeruWriter *writer, const char *key);
void tokeru_json_end_object(TokeruWriter *writer);
void tokeru_json_begin_array(TokeruWriter *writer, const char *key);
void tokeru_json_end_array(TokeruWriter *writer);

/* A NULL `value` is written as null. */
void tokeru_json_string(TokeruWriter *writer, const char *key, const char *value);
void tokeru_json_integer(TokeruWriter *writer, const char *key, int64_t value);
void tokeru_json_real(TokeruWriter *writer, const char *key, double value);
void tokeru_json_boolean(TokeruWriter *writer, const char *key, bool value);

/* A decimal string, for an integer that can pass 2^53. */
void tokeru_json_count(TokeruWriter *writer, const char *key, uint64_t value);

/* Reads the members of a saved state. One of the wrong kind or out of range is an error that names
 * it. For one that is missing, `value` stays as it is, and so is its default; where that is no
 * valid value (NULL, or out of range), the member must be there. */
#pragma once

#include "formats/text/tree.h"
#include "formats/writer.h"
#include "models/setting.h"

void tokeru_saved_write_settings(const TokeruSetting *table, const void *state,
                                 TokeruWriter *writer);

/* Gives each setting of the table its saved value, or its default. */
bool tokeru_saved_get_settings(const TokeruNode *object, const TokeruSetting *table, void *state,
                               GError **error);

bool tokeru_saved_get_text(const TokeruNode *object, const char *key, const char **value,
                           GError **error);
bool tokeru_saved_get_int(const TokeruNode *object, const char *key, int least, int most,
                          int *value, GError **error);
bool tokeru_saved_get_boolean(const TokeruNode *object, const char *key, bool *value,
                              GError **error);

/* Choices are saved by name, so that their order can change. `names` ends with NULL. */
bool tokeru_saved_get_choice(const TokeruNode *object, const char *key, const char *const *names,
                             int *value, GError **error);

/* An array or an object, which must be there. */
const TokeruNode *tokeru_saved_get_node(const TokeruNode *object, const char *key,
                                        TokeruNodeKind kind, GError **error);

/* The same error, for a check of the caller's own. Returns false. */
bool tokeru_saved_refuse(const char *key, GError **error);

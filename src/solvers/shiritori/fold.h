/* Applies the rules to one reading, to find its first and last letter. */
#pragma once

#include "solvers/shiritori/rules.h"
#include "solvers/shiritori/spelling.h"

typedef struct {
    int32_t point;
    int32_t glide; /* the ィ of ティ where small kana make a unit, else 0 */
    bool odd;      /* it stands for itself, where a reading would be expected */
} TokeruShiritoriEnd;

typedef struct {
    TokeruShiritoriEnd head, tail;
    uint32_t characters;
} TokeruShiritoriEnds;

/* The rules made ready for many words. It has working space, so it serves one thread. */
typedef struct TokeruShiritoriFolder TokeruShiritoriFolder;

TokeruShiritoriFolder *tokeru_shiritori_folder_new(const TokeruShiritoriRules *rules);
void tokeru_shiritori_folder_free(TokeruShiritoriFolder *folder);

/* False where the reading has no letter. */
bool tokeru_shiritori_fold(TokeruShiritoriFolder *folder, const TokeruSpelling *reading,
                           TokeruShiritoriEnds *ends);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriFolder, tokeru_shiritori_folder_free)

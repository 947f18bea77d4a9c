/* A zip file of XML parts, as .xlsx and .ods are. A part is parsed while it is unpacked, so it is
 * never in memory whole. Nothing is fetched, and a part that declares entities is refused. */
#pragma once

#include "formats/text/delimited.h"
#include "formats/text/text.h"

/* Of the parts that are read, together. */
#define TOKERU_PACKAGE_LIMIT (256 * TOKERU_MEGABYTE)

typedef struct {
    GBytes *bytes;
    TokeruProgress *progress;
    guint64 unpacked;
} TokeruPackage;

/* Names are without their prefix. */
typedef struct {
    const char *name;
    const char *const *attributes; /* as libxml2 gives them */
    int attribute_count;
} TokeruElement;

/* The first member of a reader's own struct. Each function is optional, and ends the parse by
 * returning false with an error. */
typedef struct TokeruPartReader TokeruPartReader;

struct TokeruPartReader {
    bool (*start)(TokeruPartReader *reader, const TokeruElement *element, GError **error);
    bool (*end)(TokeruPartReader *reader, const char *name, GError **error);
    GString *text; /* where the characters go for now, or NULL */
};

/* Looks through the directory, and fails where it is damaged or the parts are encrypted. */
bool tokeru_package_find(const TokeruPackage *package, const char *part, bool *found,
                         GError **error);

bool tokeru_package_read(TokeruPackage *package, const char *part, TokeruPartReader *reader,
                         GError **error);

/* Both return false. */
bool tokeru_package_fail_as_damaged(GError **error);
bool tokeru_package_fail_as_encrypted(GError **error);

/* Empty where there is none. */
TokeruSpan tokeru_element_get(const TokeruElement *element, const char *attribute);
char *tokeru_element_copy(const TokeruElement *element, const char *attribute);

/* -1 where there is none. */
int tokeru_element_get_number(const TokeruElement *element, const char *attribute);

/* Guesses which field holds the names and which their readings, from headings and contents. */
#pragma once

#include "formats/shiritori/sample.h"

typedef struct {
    int name;                                     /* an index into the sample's fields */
    int reading;                                  /* -1 for none */
    bool ambiguous;                               /* another field would do as well for the name */
    bool is_likely[TOKERU_SHIRITORI_MOST_FIELDS]; /* the name's field, and those that would do */
} TokeruShiritoriFields;

/* `reading` is the field that the user chose as such, or -1. */
TokeruShiritoriFields tokeru_shiritori_guess_fields(const TokeruShiritoriSample *sample,
                                                    int reading);

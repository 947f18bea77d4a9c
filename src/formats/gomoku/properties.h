/* The properties of one SGF node, kept as the text that a file has: "C[good]TR[aa][bb]", with its
 * escapes and with no space between. So those that mean nothing here are written back unchanged.
 * NULL stands for none. */
#pragma once

#include "solvers/gomoku/position.h"

/* Walks over the values:
 *
 *     for (TokeruGomokuProperty at = {text}; tokeru_gomoku_property_next(&at);)
 */
typedef struct {
    const char *rest;
    const char *name, *value; /* neither ends with a NUL, and the value has its escapes */
    int name_length, value_length;
} TokeruGomokuProperty;

bool tokeru_gomoku_property_next(TokeruGomokuProperty *property);

/* `names` has a space between one and the next. */
bool tokeru_gomoku_property_is(const TokeruGomokuProperty *property, const char *names);

/* The value without its escapes. */
char *tokeru_gomoku_property_text(const TokeruGomokuProperty *property);

/* The point of two small letters, or no point. */
TokeruGomokuPoint tokeru_gomoku_sgf_point(const char *letters);

/* The corners of a value that is a point or a rectangle, "aa:cc". False for any other. */
bool tokeru_gomoku_property_corners(const TokeruGomokuProperty *property,
                                    TokeruGomokuPoint corners[2]);

/* The first value of that name, without escapes or outer spaces; NULL if it is missing or empty. */
char *tokeru_gomoku_properties_get(const char *properties, const char *name);

/* A copy without any of `names`, to append to. */
GString *tokeru_gomoku_properties_without(const char *properties, const char *names);

/* A copy with that one value. A NULL or empty `value` removes the property. */
char *tokeru_gomoku_properties_with(const char *properties, const char *name, const char *value);

/* Escapes `value`, and does nothing for NULL. An empty `name` adds to the last property. */
void tokeru_gomoku_properties_add(GString *properties, const char *name, const char *value);

/* Likewise, with `label` after a colon unless it is NULL. No point gives an empty value. */
void tokeru_gomoku_properties_add_point(GString *properties, const char *name,
                                        TokeruGomokuPoint point, const char *label);

/* The AE, AB, AW and PL that lead to `after`. A NULL `before` is the start of a game. */
void tokeru_gomoku_properties_add_set_up(GString *properties, const TokeruGomokuPosition *before,
                                         const TokeruGomokuPosition *after);

typedef enum {
    TOKERU_GOMOKU_SIGN_TRIANGLE,
    TOKERU_GOMOKU_SIGN_SQUARE,
    TOKERU_GOMOKU_SIGN_CIRCLE,
    TOKERU_GOMOKU_SIGN_CROSS,
    TOKERU_GOMOKU_SIGN_LABEL,
} TokeruGomokuSignKind;

/* A mark or a label on a point. */
typedef struct {
    TokeruGomokuPoint point;
    TokeruGomokuSignKind kind;
    char *label;
} TokeruGomokuSign;

/* An array of TokeruGomokuSign that owns the labels. A point has one mark and one label at most. */
GArray *tokeru_gomoku_signs_read(const char *properties);

/* A copy in which `sign` replaces whatever its point had, or clears it if that was of its kind. */
char *tokeru_gomoku_signs_toggle(const char *properties, const TokeruGomokuSign *sign);

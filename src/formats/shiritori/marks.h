/* What stands around a name and is no part of it: a list's numbers and bullets, footnote marks, and
 * a reading in brackets. Numbers and brackets can also be part of a name, as in 7 Up and Paris
 * (Texas), so a tally over the list decides what they are. */
#pragma once

#include "formats/text/delimited.h"
#include "solvers/shiritori/rules.h"

/* The size of the number or bullet that `text` starts with, and of the spaces after it; or 0. */
gsize tokeru_shiritori_marker_size(TokeruSpan text);

typedef struct {
    guint names, marked;
    double last_number;
} TokeruShiritoriMarkers;

void tokeru_shiritori_markers_count(TokeruShiritoriMarkers *tally, TokeruSpan text);
bool tokeru_shiritori_markers_are_usual(const TokeruShiritoriMarkers *tally);

bool tokeru_shiritori_may_have_footnotes(const char *text);

/* Such as [1], [注 1], ※, † and *. Nothing goes if no letter would be left. */
void tokeru_shiritori_drop_footnotes(GString *text);

typedef enum {
    TOKERU_SHIRITORI_BRACKET_NONE, /* no kana in brackets */
    TOKERU_SHIRITORI_BRACKET_ASIDE, /* after a kana name that it does not spell: ロコン(アローラ) */
    TOKERU_SHIRITORI_BRACKET_READING,
} TokeruShiritoriBracket;

/* Parts 東京（とうきょう） or 自由(じゆう)が丘(おか). Sets both strings unless there is no bracket.
 */
TokeruShiritoriBracket tokeru_shiritori_split_bracket(TokeruSpan text,
                                                      const TokeruShiritoriRules *rules,
                                                      GString *name, GString *reading);

typedef struct {
    guint names, read;
    guint kanji_names, kanji_read;
} TokeruShiritoriBrackets;

void tokeru_shiritori_brackets_count(TokeruShiritoriBrackets *tally, TokeruSpan text,
                                     const TokeruShiritoriRules *rules);
bool tokeru_shiritori_brackets_are_readings(const TokeruShiritoriBrackets *tally);

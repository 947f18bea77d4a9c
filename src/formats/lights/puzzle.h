/* A whole puzzle: the board with its rules and goal. Its file is one JSON object:
 *
 *     {"puzzle": "lights", "states": 3, "pattern": "hex", "torus": false, "target": "same",
 *      "wiring": "0,1;1", "board": ["01"]}
 *
 * `target` is "same", a digit or a grid. All but `board` may be left out. */
#pragma once

#include "formats/text/text.h"
#include "formats/writer.h"
#include "solvers/lights/rules.h"

typedef struct {
    TokeruLightsRules rules;
    TokeruLightsGrid *board;
    TokeruLightsGrid *goal; /* has the holes of the board */
    bool has_rules;         /* the text gave rules and a goal; else `goal` is NULL */
    bool is_flip;           /* they are those of a Flip game ID */
    char *warning;          /* what was skipped or is in doubt, or NULL */
} TokeruLightsPuzzle;

/* Reads a puzzle file, board text or a Flip game ID, and the boards that Tokeru exports. An answer
 * that it exported is refused as such. Without rules of its own, a board's digits must be below
 * `states`. It changes `text`. */
TokeruLightsPuzzle *tokeru_lights_puzzle_read(TokeruText *text, int states, GError **error);
void tokeru_lights_puzzle_free(TokeruLightsPuzzle *puzzle);

/* Whether `start` begins a puzzle file, or something else that Tokeru wrote for Lights Out. */
bool tokeru_lights_puzzle_is_own(const char *start);

/* Fails where the rules cannot be played on this shape. */
bool tokeru_lights_check_rules(const TokeruLightsRules *rules, const TokeruLightsGrid *shape,
                               GError **error);

/* The members of the file's object, and the whole file. */
void tokeru_lights_puzzle_write_members(const TokeruLightsPuzzle *puzzle, TokeruWriter *writer);
void tokeru_lights_puzzle_write(const TokeruLightsPuzzle *puzzle, TokeruWriter *writer);

/* A list of row strings. */
void tokeru_lights_json_grid(TokeruWriter *writer, const char *key, const TokeruLightsGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruLightsPuzzle, tokeru_lights_puzzle_free)

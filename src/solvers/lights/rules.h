/* What a press does: it advances some lights by one state, the last of which wraps to off. */
#pragma once

#include "solvers/lights/grid.h"
#include "solvers/lights/wiring.h"

#define TOKERU_LIGHTS_FEWEST_STATES 2
#define TOKERU_LIGHTS_MOST_STATES 10

/* No button reaches more cells than this, under any pattern or wiring. */
#define TOKERU_LIGHTS_LONGEST_REACH (2 * TOKERU_LIGHTS_LONGEST_SIDE)

typedef enum {
    TOKERU_LIGHTS_PLUS,   /* itself and the four cells beside it */
    TOKERU_LIGHTS_X,      /* itself and the four diagonal neighbours */
    TOKERU_LIGHTS_BOX,    /* the 3x3 block */
    TOKERU_LIGHTS_RING,   /* the 3x3 block without itself */
    TOKERU_LIGHTS_KNIGHT, /* itself and a knight's moves */
    TOKERU_LIGHTS_CROSS,  /* its whole row and column */
    TOKERU_LIGHTS_HEX,    /* itself and the six that touch it; the second, fourth... rows sit half a
                           * cell to the right */
    TOKERU_LIGHTS_PATTERN_COUNT,
} TokeruLightsPattern;

typedef struct {
    int states;
    TokeruLightsPattern pattern;
    bool torus;                 /* the edges wrap; a cell that is reached twice changes once */
    TokeruLightsWiring *wiring; /* replaces the pattern and the torus, unless NULL */
    bool all_alike;             /* any one state may be added to every light of the goal */
} TokeruLightsRules;

#define TOKERU_LIGHTS_CLASSIC_RULES ((TokeruLightsRules){.states = 2})

/* `to` drops its wiring, and references that of `from`. */
void tokeru_lights_rules_copy(TokeruLightsRules *to, const TokeruLightsRules *from);

static inline int tokeru_lights_rules_count_goals(const TokeruLightsRules *rules)
{
    return rules->all_alike ? rules->states : 1;
}

/* Hexagons wrap only on an even height: otherwise the last row does not meet the first. */
static inline bool tokeru_lights_rules_fit(const TokeruLightsRules *rules,
                                           const TokeruLightsGrid *shape)
{
    return rules->wiring || rules->pattern != TOKERU_LIGHTS_HEX || !rules->torus ||
           shape->height % 2 == 0;
}

/* Writes the lights that `button` advances into `reached`, which has room for
 * TOKERU_LIGHTS_LONGEST_REACH, and returns how many they are. A hole reaches none. */
int tokeru_lights_rules_reach(const TokeruLightsRules *rules, const TokeruLightsGrid *shape,
                              int button, int *reached);

bool tokeru_lights_rules_reaches(const TokeruLightsRules *rules, const TokeruLightsGrid *shape,
                                 int button, int light);

/* No button of this shape reaches more lights. */
int tokeru_lights_rules_longest_reach(const TokeruLightsRules *rules,
                                      const TokeruLightsGrid *shape);

void tokeru_lights_rules_press(const TokeruLightsRules *rules, TokeruLightsGrid *board, int button,
                               int times);

/* The wiring that does what `rules` do on a board of this size, with or without holes. */
TokeruLightsWiring *tokeru_lights_rules_to_wiring(const TokeruLightsRules *rules, int width,
                                                  int height);

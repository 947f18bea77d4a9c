/* What the table shows, and what the user may do on it. A scene holds no piece that is not to be
 * seen, so neither a picture nor a screen reader can give one away. */
#pragma once

#include "solvers/goita/seen.h"

#define TOKERU_GOITA_NO_PLACE (-1)
#define TOKERU_GOITA_TITLE_BYTES 200

typedef struct {
    char title[TOKERU_GOITA_TITLE_BYTES];
    TokeruGoitaHand hand; /* its other pieces are drawn from the back */
    bool declared_five;
} TokeruGoitaSeat;

typedef struct {
    TokeruGoitaSeat seats[TOKERU_GOITA_SEATS];
    int viewer; /* sits at the bottom, with a large hand; nobody where all hands are alike */
    int dealer, length;
    TokeruGoitaMove moves[TOKERU_GOITA_LONGEST_ROUND];
    TokeruGoitaTable table;
    int active;               /* the seat that is to act, or has finished */
    bool is_over, is_waiting; /* the second: for a choice or a hand, before play */
    int points;               /* of the finisher, where they are known */

    int choices; /* of the user, for the seat to move */
    TokeruGoitaMove legal[TOKERU_GOITA_MOST_CHOICES];
    bool dims, shows_readings;
    bool has_hint;
    TokeruGoitaMove hint;

    /* The first piece of the move being made, as a kind and as a place in the hand. Places count
     * from the highest piece. */
    int first, picked, hovered;
} TokeruGoitaScene;

/* All hands open, after so many moves. `names` may be NULL, and so may each. */
TokeruGoitaScene tokeru_goita_open_scene(const TokeruGoitaRound *round, int moves,
                                         char *const *names);

/* From one seat, with the moves that some deal allows whoever is to move. */
TokeruGoitaScene tokeru_goita_seen_scene(const TokeruGoitaSeen *seen);

/* Names the seats as they stand to the viewer. */
void tokeru_goita_scene_set_viewer(TokeruGoitaScene *scene, int viewer);

/* A bit for each kind that can be laid next. */
unsigned tokeru_goita_scene_next_kinds(const TokeruGoitaScene *scene);
bool tokeru_goita_scene_can_pass(const TokeruGoitaScene *scene);

/* Of the seat to move; -1 for an empty place. */
int tokeru_goita_scene_kind_at(const TokeruGoitaScene *scene, int place);
bool tokeru_goita_scene_is_playable(const TokeruGoitaScene *scene, int place);

/* "銀", or with readings "銀 (gin)". */
char *tokeru_goita_scene_name_piece(const TokeruGoitaScene *scene, int kind);

/* What the user is to do next; NULL for nothing. */
char *tokeru_goita_scene_prompt(const TokeruGoitaScene *scene);

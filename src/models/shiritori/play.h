/* The game against the computer: what the user can do, and the work of its results. Each of those
 * needs the result TOKERU_SHIRITORI_TURN. */
#pragma once

#include "models/model.h"
#include "models/shiritori/state.h"
#include "models/shiritori/turn.h"

typedef struct {
    guint32 word; /* TOKERU_SHIRITORI_NO_WORD where there is none for that player to say */
    TokeruShiritoriVerdict verdict;
} TokeruShiritoriAdvice;

/* The value of both is a TokeruShiritoriAdvice: for the computer, and for the user. */
void *tokeru_shiritori_find_move(const TokeruRequest *request, TokeruProgress *progress,
                                 GError **error);
void *tokeru_shiritori_find_hint(const TokeruRequest *request, TokeruProgress *progress,
                                 GError **error);

/* A TokeruShiritoriMistake, which means nothing until the game is over. */
void *tokeru_shiritori_find_review(const TokeruRequest *request, TokeruProgress *progress,
                                   GError **error);

/* Says the computer's word once it is found, in the same step to undo as the user's before it. */
void tokeru_shiritori_play_move(TokeruModel *model);

/* Whether the word at that place of the game is the user's to say. */
bool tokeru_shiritori_is_users_place(const TokeruShiritoriState *state, guint32 place);

/* "Your turn" or who has won; and what must be said next, or how the game ended. */
const char *tokeru_shiritori_turn_headline(const TokeruShiritoriState *state,
                                           const TokeruShiritoriTurn *turn);
char *tokeru_shiritori_describe_turn(const TokeruShiritoriTurn *turn);

/* For a game that is over: whether the user has won, and which word lost it. */
bool tokeru_shiritori_user_won(const TokeruShiritoriState *state, const TokeruShiritoriTurn *turn);
char *tokeru_shiritori_describe_mistake(const TokeruShiritoriState *state,
                                        const TokeruShiritoriTurn *turn,
                                        const TokeruShiritoriMistake *mistake);

char *tokeru_shiritori_describe_hint(const TokeruShiritoriTurn *turn,
                                     const TokeruShiritoriAdvice *hint);

/* Goes on from the first `length` words of `turn` with `word`, which may be none. */
void tokeru_shiritori_say(TokeruModel *model, const TokeruShiritoriTurn *turn, guint32 length,
                          guint32 word);
void tokeru_shiritori_start_game(TokeruModel *model);

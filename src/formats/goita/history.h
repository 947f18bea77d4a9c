/* A round as one line: four hands, "s" and the dealer, then the moves, separated by commas. A move
 * is the seat and "p", or the seat, the first piece and the attack. Seats count from 1.
 *
 *     12345678,12345679,11112345,11112345,s1,113,2p,3p,431
 *
 * As one seat has seen it, the other hands and their face-down pieces are "x" or "?".
 *
 *     xxxxxxxx,12345678,xxxxxxxx,xxxxxxxx,s1,1x3
 *
 * A hand that has declared five pawns is "11111xxx". */
#pragma once

#include "solvers/goita/seen.h"

/* Reads into a round whose `strict_king` is set. An illegal move leaves the deal and the moves
 * before it in place; with no readable deal, the round's hands are left empty. */
bool tokeru_goita_parse_history(const char *text, TokeruGoitaRound *round, GError **error);

/* The deal and the first `moves` moves; empty for a round without a deal. */
char *tokeru_goita_history_text(const TokeruGoitaRound *round, int moves);

/* The same for a seat's view. A full history is read as the seat to move has seen it. */
bool tokeru_goita_parse_seen(const char *text, TokeruGoitaSeen *seen, GError **error);
char *tokeru_goita_seen_text(const TokeruGoitaSeen *seen);
bool tokeru_goita_has_hidden_hand(const char *text);

/* Notes that another seat has declared five pawns, unless no deal allows that. */
bool tokeru_goita_declare_five(TokeruGoitaSeen *seen, int seat, GError **error);

/* Cuts the round before a move that the rule forbids, and then fails with the reason. */
bool tokeru_goita_set_king_rule(TokeruGoitaRound *round, bool strict, GError **error);

/* The error for a move that has only its first piece. Returns false. */
bool tokeru_goita_fail_half_move(int seat, GError **error);

/* "p" or "31"; with a seat from 0, "4p" or "431". */
char *tokeru_goita_move_text(TokeruGoitaMove move);
char *tokeru_goita_turn_text(int seat, TokeruGoitaMove move);

/* Reads the hand of a seat from 0, and names the seat in an error. */
bool tokeru_goita_parse_seat_hand(const char *text, int seat, TokeruGoitaPattern *deal,
                                  GError **error);

/* Adds a move to the round, or says why the seat cannot make it. */
bool tokeru_goita_add_move(TokeruGoitaRound *round, int seat, TokeruGoitaMove move, GError **error);

bool tokeru_goita_has_deal(const TokeruGoitaRound *round);

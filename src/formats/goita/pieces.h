/* Pieces, hands, decks and indexes as people type them. Digits and kanji are read alike, in either
 * width. */
#pragma once

#include "solvers/goita/deck.h"

/* In bytes: of anything that is typed on one line, a history included. */
#define TOKERU_GOITA_LINE_LIMIT 4096

/* As it is carved on the piece. */
const char *tokeru_goita_glyph(TokeruGoitaKind kind);

/* A copy of a typed line, in half width and without spaces at its ends. NULL on error. */
char *tokeru_goita_tidy_line(const char *text, GError **error);

bool tokeru_goita_parse_piece(const char *text, TokeruGoitaKind *kind, GError **error);

/* Any number of pieces that a hand of this deck could hold. Spaces and commas are ignored. */
bool tokeru_goita_parse_pieces(const char *text, const TokeruGoitaDeck *deck, TokeruGoitaHand *hand,
                               GError **error);

/* The same, but the hand must be full. */
bool tokeru_goita_parse_hand(const char *text, const TokeruGoitaDeck *deck, TokeruGoitaHand *hand,
                             GError **error);

/* Fails where the hands together hold more of a kind than the deck does. */
bool tokeru_goita_check_pattern(const TokeruGoitaDeck *deck, const TokeruGoitaPattern *pattern,
                                GError **error);

/* A full hand for each player, separated by commas, slashes or spaces. */
bool tokeru_goita_parse_pattern(const char *text, const TokeruGoitaDeck *deck,
                                TokeruGoitaPattern *pattern, GError **error);

/* Counts separated by commas, from the pawn up. Kinds that are left out have no pieces. */
bool tokeru_goita_parse_deck(const char *text, TokeruGoitaHand *pieces, GError **error);

/* Fails unless the solvers can take the deck. */
bool tokeru_goita_check_deck(const TokeruGoitaDeck *deck, GError **error);

/* A whole number from 1, whose digits may be grouped by commas. */
bool tokeru_goita_parse_index(const char *text, mpz_t index, GError **error);

/* Digits, lowest first: "55667788". */
void tokeru_goita_append_digits(GString *text, const TokeruGoitaHand *hand);
char *tokeru_goita_hand_digits(const TokeruGoitaHand *hand);

/* Glyphs, highest first: "王王飛飛角角金金". */
void tokeru_goita_append_glyphs(GString *text, const TokeruGoitaHand *hand);

/* What tokeru_goita_parse_deck() reads. */
char *tokeru_goita_deck_text(const TokeruGoitaHand *pieces);

/* Pieces, hands and decks.
 *
 * A pattern tells hands apart by kinds only; a deal tells every piece apart. In listing order a
 * hand is written from its highest piece down, and patterns sort by their first hand, then their
 * second, and so on. */
#pragma once

#include <glib.h>
#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

#define TOKERU_GOITA_SEATS 4
#define TOKERU_GOITA_HAND_SIZE 8

/* Four times the standard deck. */
#define TOKERU_GOITA_MOST_PIECES 128
#define TOKERU_GOITA_LARGEST_HAND 32

/* One less than the digit that stands for the piece. */
typedef enum {
    TOKERU_GOITA_PAWN,
    TOKERU_GOITA_LANCE,
    TOKERU_GOITA_KNIGHT,
    TOKERU_GOITA_SILVER,
    TOKERU_GOITA_GOLD,
    TOKERU_GOITA_BISHOP,
    TOKERU_GOITA_ROOK,
    TOKERU_GOITA_KING,
} TokeruGoitaKind;

#define TOKERU_GOITA_KINDS 8

/* Any heap of pieces. */
typedef struct {
    uint8_t count[TOKERU_GOITA_KINDS];
} TokeruGoitaHand;

/* Hands that are not dealt are empty. */
typedef struct {
    TokeruGoitaHand hands[TOKERU_GOITA_SEATS];
} TokeruGoitaPattern;

/* Solvers take only decks within the limits above that have enough pieces for their hands. */
typedef struct {
    TokeruGoitaHand pieces;
    int hand_size;
    int players;
} TokeruGoitaDeck;

TokeruGoitaDeck tokeru_goita_standard_deck(int players);

/* The hands that a table of ways needs for the seats from `first_seat` on, and at least one. A last
 * hand that takes all that is left has no choice, and would only multiply the table's size. */
int tokeru_goita_count_free_hands(const TokeruGoitaDeck *deck, int first_seat);

int tokeru_goita_hand_size(const TokeruGoitaHand *hand);
void tokeru_goita_hand_remove(TokeruGoitaHand *heap, const TokeruGoitaHand *hand);

/* Fills `kinds` with one entry a piece, lowest first, and returns how many there are. */
int tokeru_goita_hand_spread(const TokeruGoitaHand *hand, uint8_t *kinds);

TokeruGoitaPattern tokeru_goita_first_pattern(const TokeruGoitaDeck *deck);

/* Steps on in listing order. After the last pattern it returns false and changes nothing. */
bool tokeru_goita_next_pattern(const TokeruGoitaDeck *deck, TokeruGoitaPattern *pattern);

/* Every deal is equally likely, so patterns are not. */
TokeruGoitaPattern tokeru_goita_random_deal(const TokeruGoitaDeck *deck, GRand *random);

void tokeru_goita_count_deals(const TokeruGoitaDeck *deck, mpz_t deals);

/* How many deals show this pattern. */
void tokeru_goita_count_pattern_deals(const TokeruGoitaDeck *deck,
                                      const TokeruGoitaPattern *pattern, mpz_t deals);

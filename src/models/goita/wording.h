/* Moves, points and the ends of rounds in words, and the list of the moves played. */
#pragma once

#include "models/rows-builder.h"
#include "solvers/goita/seen.h"

/* What players call a piece: "gin" for 銀. */
const char *tokeru_goita_reading(TokeruGoitaKind kind);

/* "You", "Partner" or "Opponent". */
const char *tokeru_goita_name_seat(int seat, int viewer);

/* "Stop by 銀, attack 香", or for a lead "Hide 銀, attack 香"; or "Pass". */
char *tokeru_goita_format_move(TokeruGoitaMove move, bool leads);

/* "+20" or "−20"; with a tenth, "+4.2". */
char *tokeru_goita_format_points(int points);
char *tokeru_goita_format_mean(double points);

/* An estimate as it is exported: more digits would only be noise. */
double tokeru_goita_round_figure(double figure);

/* How a round has ended; NULL if it has not. */
char *tokeru_goita_describe_end(const TokeruGoitaRound *round, int moves);

/* What the deal lets someone declare; NULL for nothing. */
char *tokeru_goita_describe_declaration(const TokeruGoitaPattern *deal);

/* Cells that are exported as programs read them, and shown in words. */
void tokeru_goita_add_move_cell(TokeruRowsBuilder *builder, TokeruGoitaMove move, bool leads);
void tokeru_goita_add_points_cell(TokeruRowsBuilder *builder, int points);

/* A row for each move, whose first piece may be unseen. */
TokeruRows *tokeru_goita_played_rows(int dealer, const TokeruGoitaMove *moves, int length);

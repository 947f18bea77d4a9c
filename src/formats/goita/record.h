/* A file of rounds: a YAML record of a game, or one history a line.
 *
 * A YAML record has the names p0..p3 and `log`, a list of rounds, each with `hand` (p0..p3),
 * `uchidashi` (the dealer, from 0), `score` and `game`, a list of [seat, first piece, attack]
 * that leaves out passes. */
#pragma once

#include "formats/text/text.h"
#include "solvers/goita/game.h"
#include "solvers/progress.h"

#define TOKERU_GOITA_RECORD_LIMIT (8 * TOKERU_MEGABYTE)
#define TOKERU_GOITA_MOST_ROUNDS 10000

typedef struct {
    TokeruGoitaRound round; /* of a damaged round, as much as is legal: perhaps not even a deal */
    bool has_score;
    int score[2]; /* of seats 1 and 3, and of seats 2 and 4, before the round */
    char *error;  /* names the line, the round and the move; NULL for a sound round */
} TokeruGoitaRecordedRound;

typedef struct {
    char *names[TOKERU_GOITA_SEATS]; /* NULL where there is none */
    GArray *rounds;                  /* of TokeruGoitaRecordedRound; never empty */
    char *notice;                    /* what was skipped in reading it, or NULL */
} TokeruGoitaRecord;

/* A damaged round keeps its error, and the others are still read. */
TokeruGoitaRecord *tokeru_goita_read_record(const TokeruText *text, bool strict_king,
                                            TokeruProgress *progress, GError **error);

/* The history below any titles, if it has hidden hands; else NULL. `notice` tells of the titles. */
char *tokeru_goita_find_seen_history(const TokeruText *text, char **notice);

/* As YAML. Every round must have its deal. */
char *tokeru_goita_record_text(const TokeruGoitaRecord *record);

/* Without rounds, for the caller to fill. A record does not change once it is shared. */
TokeruGoitaRecord *tokeru_goita_record_new(void);
TokeruGoitaRecord *tokeru_goita_record_ref(TokeruGoitaRecord *record);
void tokeru_goita_record_unref(TokeruGoitaRecord *record);

const TokeruGoitaRecordedRound *tokeru_goita_record_get(const TokeruGoitaRecord *record,
                                                        guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruGoitaRecord, tokeru_goita_record_unref)

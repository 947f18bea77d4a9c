/* The games that a file holds, and those of them that could not be read. */
#pragma once

#include "solvers/gomoku/game.h"
#include "solvers/progress.h"

enum {
    TOKERU_GOMOKU_MOST_ENTRIES = 100000, /* games or diagrams in one file */
};

typedef struct {
    guint number;                /* in the file, from 1 */
    TokeruGomokuGame *game;      /* the main line */
    char *black, *white, *title; /* or NULL */
    TokeruGomokuResult recorded; /* what the record says, whatever the board shows */
    bool rule_assumed;           /* the record names no rule that is known here */
    char *unknown_rule;          /* what it gives as its rule, where that means nothing here */

    /* The rest of it: where it starts in the text, if that is SGF; or else the properties that
     * its root would have. */
    const char *sgf;
    char *header;
} TokeruGomokuRecord;

typedef struct {
    guint number;
    char *reason;
    char *sgf; /* as it stands, where it is whole; or NULL */
} TokeruGomokuReject;

typedef struct {
    GPtrArray *records; /* TokeruGomokuRecord */
    GPtrArray *rejects; /* TokeruGomokuReject */
    guint limit;        /* on both together */
    TokeruProgress *progress;
} TokeruGomokuCollection;

TokeruGomokuCollection tokeru_gomoku_collection_new(TokeruProgress *progress);
void tokeru_gomoku_collection_clear(TokeruGomokuCollection *collection);

/* The number that the next game gets. */
guint tokeru_gomoku_collection_next_number(const TokeruGomokuCollection *collection);

/* Both fail where the file has too many games, or after Stop. The first takes `game`, and reads
 * the players, the result and the rule from `header`, which is SGF properties or NULL. */
TokeruGomokuRecord *tokeru_gomoku_collection_add(TokeruGomokuCollection *collection,
                                                 TokeruGomokuGame *game, const char *header,
                                                 GError **error);
TokeruGomokuReject *tokeru_gomoku_collection_reject(TokeruGomokuCollection *collection,
                                                    const GError *reason, GError **error);

/* From free text such as "Renju", "Soosyrv-8" or Gomocup's "4". False leaves `rule` as it is. */
bool tokeru_gomoku_rule_read(const char *text, TokeruGomokuRule *rule);

/* From SGF's "B+R", "W+" or "0", or from "1-0" and its like. Unfinished for NULL or any other. */
TokeruGomokuResult tokeru_gomoku_result_read(const char *text);

/* As SGF has it; NULL for an unfinished game. */
const char *tokeru_gomoku_result_write(TokeruGomokuResult result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TokeruGomokuCollection, tokeru_gomoku_collection_clear)

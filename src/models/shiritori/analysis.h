/* Who wins at one turn of a game, word by word and letter by letter: in words and as rows. It never
 * changes, so threads may share it. */
#pragma once

#include "models/shiritori/turn.h"

/* The words that may be said next and begin, or end, with one letter. */
typedef struct {
    guint32 letter;
    guint32 totals[TOKERU_SHIRITORI_LOSES + 1]; /* by verdict */
    guint32 word;                               /* the best of them, or TOKERU_SHIRITORI_NO_WORD */
    guint32 reply; /* by ends only: one that beats it, if that is known */
} TokeruShiritoriWordGroup;

guint32 tokeru_shiritori_group_count_words(const TokeruShiritoriWordGroup *group);

typedef struct {
    TokeruShiritoriTurn *turn;
    TokeruShiritoriVerdicts *verdicts;

    /* Before the first word, a group for every letter but ン by how words begin, in the order of
     * the letters. After it, a group for each way to end, the winning ones first. */
    GArray *groups;
} TokeruShiritoriAnalysis;

/* Blocks, and publishes snapshots. Never NULL. `earlier` is about the same turn, or NULL. */
TokeruShiritoriAnalysis *tokeru_shiritori_analyse(const TokeruShiritoriTurn *turn,
                                                  const TokeruShiritoriAnalysis *earlier,
                                                  TokeruProgress *progress);

/* The same after at least one word, and with the reply to each answer that loses. */
TokeruShiritoriAnalysis *tokeru_shiritori_analyse_replies(const TokeruShiritoriTurn *turn,
                                                          TokeruProgress *progress);

TokeruShiritoriAnalysis *tokeru_shiritori_analysis_ref(const TokeruShiritoriAnalysis *analysis);
void tokeru_shiritori_analysis_unref(TokeruShiritoriAnalysis *analysis);

/* For the player to move. */
TokeruShiritoriVerdict tokeru_shiritori_analysis_verdict(const TokeruShiritoriAnalysis *analysis);

/* "The first player wins", and how many words win, lose and are not decided. */
const char *tokeru_shiritori_analysis_headline(const TokeruShiritoriAnalysis *analysis);
char *tokeru_shiritori_analysis_detail(const TokeruShiritoriAnalysis *analysis);

/* As tokeru_shiritori_turn_rows(). */
TokeruRows *tokeru_shiritori_analysis_word_rows(const TokeruShiritoriAnalysis *analysis);

/* letter, verdict, words, winning: one row for each group, before the first word. The verdict is
 * for whoever must begin with that letter. */
TokeruRows *tokeru_shiritori_analysis_letter_rows(const TokeruShiritoriAnalysis *analysis);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TokeruShiritoriAnalysis, tokeru_shiritori_analysis_unref)

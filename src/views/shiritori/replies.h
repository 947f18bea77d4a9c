/* Why a word wins or loses: each answer to it, with the reply that beats it. Choosing an answer
 * goes on along that line. */
#pragma once

#include "models/shiritori/analysis.h"
#include "views/shiritori/panels.h"

typedef struct {
    TokeruModel *model;
    GtkWidget *back, *line, *verdict, *answers, *more;
    TokeruShiritoriAnalysis *analysis;
} TokeruShiritoriReplies;

/* Returns its widget. */
GtkWidget *tokeru_shiritori_replies_init(TokeruShiritoriReplies *replies, TokeruModel *model);
void tokeru_shiritori_replies_clear(TokeruShiritoriReplies *replies);

/* False where no line is being followed. */
bool tokeru_shiritori_replies_refresh(TokeruShiritoriReplies *replies);

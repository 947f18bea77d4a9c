/* Numbered buttons for the dictionary's best readings of one word. */
#pragma once

#include "models/job.h"
#include "models/shiritori/lexicon.h"
#include "views/widgets.h"

typedef void (*TokeruShiritoriReadingChosen)(void *owner, const char *reading);

typedef struct {
    GtkWidget *widget;
    GtkWidget *buttons[TOKERU_SHIRITORI_MOST_CHOICES];
    TokeruJob *job;
    char *question; /* the name and the rules that the readings are for, or NULL */
    GStrv readings; /* NULL until they have been looked up */
    int waiting;    /* the choice that was made before then, or -1 */
    TokeruShiritoriReadingChosen chosen;
    void *owner;
} TokeruShiritoriReadingChoices;

/* Returns its widget. */
GtkWidget *tokeru_shiritori_reading_choices_init(TokeruShiritoriReadingChoices *choices,
                                                 TokeruShiritoriReadingChosen chosen, void *owner);
void tokeru_shiritori_reading_choices_clear(TokeruShiritoriReadingChoices *choices);

/* Looks them up in a job. A NULL `lexicon` offers none. */
void tokeru_shiritori_reading_choices_show(TokeruShiritoriReadingChoices *choices,
                                           const TokeruShiritoriLexicon *lexicon, guint32 entry);

/* As a press of that button. */
void tokeru_shiritori_reading_choices_choose(TokeruShiritoriReadingChoices *choices, int index);

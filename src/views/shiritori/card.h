/* The text of one word in a drawn chain: its name, its reading below, and in whichever of the two
 * is played, the linking letters in bold and the ignored ends dimmed. A guessed reading is marked.
 */
#pragma once

#include "models/shiritori/lexicon.h"

#include <gtk/gtk.h>

/* `widget` is NULL on paper, and `size` is in pixels. */
PangoLayout *tokeru_shiritori_card_new(GtkWidget *widget, const TokeruShiritoriLexicon *lexicon,
                                       guint32 word, double size, const GdkRGBA *accent);

/* About how many times as wide as the text's size the card is; far quicker than laying it out. */
double tokeru_shiritori_card_estimate_width(const TokeruShiritoriWord *word);

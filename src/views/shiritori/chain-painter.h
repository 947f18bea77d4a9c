/* Paints a chain as numbered cards on a thread, with a bead for each linking letter, on the screen
 * and on paper. It breaks into lines like text, and each line starts with the letter on which the
 * last one ended. The thread of a loop runs back to its start. */
#pragma once

#include "views/picture.h"
#include "views/shiritori/chain-layout.h"

typedef struct {
    GtkWidget *widget; /* NULL on paper */
    const TokeruShiritoriAnswer *answer;
    TokeruShiritoriChainLayout layout;
    int64_t hovered, focused; /* positions, or -1 */
} TokeruShiritoriChainScene;

/* The lines from `first` on that reach into `height`, with the top of the first at 0. */
void tokeru_shiritori_chain_paint(const TokeruShiritoriChainScene *scene, cairo_t *cr,
                                  guint32 first, double height);

/* Untitled, on as many pages of that width as it takes. NULL for no chain. */
TokeruPicture *tokeru_shiritori_chain_create_picture(const TokeruShiritoriAnswer *answer,
                                                     double width);

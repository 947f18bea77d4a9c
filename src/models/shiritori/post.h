/* An answer in words that stand on their own, for a post or under a picture. */
#pragma once

#include "models/shiritori/state.h"

/* "Shiritori with Precure: 9 words". */
char *tokeru_shiritori_post_title(const TokeruShiritoriState *state,
                                  const TokeruShiritoriAnswer *answer);

/* The house rules in force, on one line. */
char *tokeru_shiritori_post_rules(const TokeruShiritoriState *state);

/* How sure the answer is, what it rests on, and the rules. */
char *tokeru_shiritori_post_caption(const TokeruShiritoriState *state,
                                    const TokeruShiritoriAnswer *answer);

/* All of that around the chain. */
char *tokeru_shiritori_post_text(const TokeruShiritoriState *state,
                                 const TokeruShiritoriAnswer *answer);

/* A dialog that asks for one or two lines of text about the current list. */
#pragma once

#include "views/shiritori/panels.h"

/* `entered` is called only when the user accepts. */
typedef struct {
    const char *heading, *body, *accept_label;
    const char *titles[2], *texts[2]; /* the second title may be NULL */
    void (*entered)(void *panel, const char *first, const char *second);
} TokeruShiritoriPrompt;

void tokeru_shiritori_prompt_ask(void *panel, const TokeruShiritoriPrompt *prompt);

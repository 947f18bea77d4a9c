/* The shiritori page is made of parts: groups of options, and the views below the answer. Each is a
 * plain struct that starts with a TokeruShiritoriPart. */
#pragma once

#include "models/shiritori/model.h"
#include "views/page.h"
#include "views/table-view.h"

typedef struct {
    TokeruPage *page;
    TokeruShiritoriModel *model;
} TokeruShiritoriPart;

typedef struct {
    gsize size; /* of its struct, which starts as zeros */

    /* A view has these two, and is built when it first shows. Options have neither. */
    const char *name, *title;
    guint wants; /* for tokeru_shiritori_model_want(), while it shows */

    /* Returns the view. Options add themselves to the page, and return NULL. */
    GtkWidget *(*build)(void *part);

    /* After every change, but for a view only while it shows. */
    void (*refresh)(void *part, guint changes);
    void (*clear)(void *part); /* may be NULL */

    TokeruExport *(*create_export)(void *part);
    char *(*create_copy)(void *part); /* NULL to copy the answer's chain */
} TokeruShiritoriPartKind;

extern const TokeruShiritoriPartKind tokeru_shiritori_list_group;
extern const TokeruShiritoriPartKind tokeru_shiritori_rule_group;
extern const TokeruShiritoriPartKind tokeru_shiritori_goal_group;
extern const TokeruShiritoriPartKind tokeru_shiritori_import_dialog;
extern const TokeruShiritoriPartKind tokeru_shiritori_answer_view;
extern const TokeruShiritoriPartKind tokeru_shiritori_chains_view;
extern const TokeruShiritoriPartKind tokeru_shiritori_count_view;
extern const TokeruShiritoriPartKind tokeru_shiritori_words_view;
extern const TokeruShiritoriPartKind tokeru_shiritori_letters_view;

/* Goes to the words view, and turns it to the remarks. */
void tokeru_shiritori_page_show_remarks(TokeruPage *page);
void tokeru_shiritori_words_view_show_remarks(void *part);

/* Each takes any part. */
const TokeruShiritoriState *tokeru_shiritori_part_state(const void *part);
const TokeruShiritoriResults *tokeru_shiritori_part_results(const void *part);
TokeruShiritoriState *tokeru_shiritori_part_begin_edit(const void *part);
void tokeru_shiritori_part_commit(const void *part, TokeruShiritoriState *state);

/* A hidden button that starts stopped work again. */
GtkWidget *tokeru_shiritori_part_new_resume_button(const void *part, const char *label);

/* A table view with a table of its own, which `table` borrows. */
GtkWidget *tokeru_shiritori_table_view_new(const char *accessible_name, TokeruTable **table);

/* Makes `*shown` a reference to `answer`; either may be NULL. False where it already was. */
bool tokeru_shiritori_follow_answer(TokeruShiritoriAnswer **shown,
                                    const TokeruShiritoriAnswer *answer);

/* Asks for one or two lines of text. `entered` is called only when the user accepts. */
typedef struct {
    const char *heading, *body, *accept_label;
    const char *titles[2], *texts[2]; /* the second title may be NULL */
    void (*entered)(void *part, const char *first, const char *second);
} TokeruShiritoriPrompt;

void tokeru_shiritori_part_ask(void *part, const TokeruShiritoriPrompt *prompt);

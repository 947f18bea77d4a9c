/* A puzzle's scalar options, each declared once, in a table that ends with {NULL}. Its default, its
 * member of the saved state, its flag and help, its row, its edit and the results that it makes
 * stale all follow from the entry. Texts are marked with N_(). */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TOKERU_SETTING_MOST_CHOICES 8

typedef enum {
    TOKERU_SETTING_SWITCH, /* a bool */
    TOKERU_SETTING_CHOICE, /* an int or an enumeration */
    TOKERU_SETTING_NUMBER, /* an int */
    TOKERU_SETTING_COUNT,  /* a uint64_t, saved as a string; its flag may go past `most` */
} TokeruSettingType;

typedef struct {
    const char *name; /* on the command line, and saved */
    const char *label;
} TokeruChoice;

typedef struct {
    const char *key; /* in the saved state */
    TokeruSettingType type;
    gsize offset; /* in the state */
    int initial, least, most;
    TokeruChoice choices[TOKERU_SETTING_MOST_CHOICES + 1];

    guint affects; /* a bit for each result that a change makes stale */
    guint groups;  /* the puzzle's own bits, by which actions and panels ask for settings */

    /* Optional: fits the rest of a state that is not yet shared to a new value, or refuses it. */
    bool (*follow)(void *state, GError **error);

    const char *help;        /* without it there is no flag */
    const char *flag;        /* where it is not the key */
    const char *placeholder; /* in the help, such as "N"; else the names of the choices */

    const char *title;                  /* without it there is no row */
    const char *gloss;                  /* optional: the title explained */
    bool (*matters)(const void *state); /* optional: the row shows only while this holds */
} TokeruSetting;

/* The type and the offset of an entry. A member of another size does not compile. */
#define TOKERU_SETTING_AT(TYPE, CType, State, member)                                              \
    TOKERU_SETTING_##TYPE,                                                                         \
        offsetof(State, member) +                                                                  \
            0 * sizeof(char[sizeof((State *)0)->member == sizeof(CType) ? 1 : -1])
#define TOKERU_SWITCH(State, member) TOKERU_SETTING_AT(SWITCH, bool, State, member)
#define TOKERU_CHOICE(State, member) TOKERU_SETTING_AT(CHOICE, int, State, member)
#define TOKERU_NUMBER(State, member) TOKERU_SETTING_AT(NUMBER, int, State, member)
#define TOKERU_COUNT(State, member) TOKERU_SETTING_AT(COUNT, uint64_t, State, member)

/* `table` may be NULL. */
#define TOKERU_EACH_SETTING(setting, table)                                                        \
    for (const TokeruSetting *(setting) = (table); (setting) && (setting)->key; (setting)++)

uint64_t tokeru_setting_get(const TokeruSetting *setting, const void *state);
void tokeru_setting_put(const TokeruSetting *setting, void *state, uint64_t value);

typedef struct {
    const char *names[TOKERU_SETTING_MOST_CHOICES + 1];
    const char *labels[TOKERU_SETTING_MOST_CHOICES + 1];
} TokeruChoiceLists;

/* Each list ends with NULL. */
TokeruChoiceLists tokeru_setting_list_choices(const TokeruSetting *setting);

/* `key` must be in the table. */
const TokeruSetting *tokeru_settings_find(const TokeruSetting *table, const char *key);

void tokeru_settings_reset(const TokeruSetting *table, void *state);
void tokeru_settings_copy(const TokeruSetting *table, const void *from, void *to);

/* The `affects` of all settings in which the two states differ. */
guint tokeru_settings_compare(const TokeruSetting *table, const void *a, const void *b);

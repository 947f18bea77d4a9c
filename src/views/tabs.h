/* The five pages of a window. A page is built when it first shows, which keeps the launch short. */
#pragma once

#include "views/page.h"

#define TOKERU_TYPE_TABS (tokeru_tabs_get_type())
G_DECLARE_FINAL_TYPE(TokeruTabs, tokeru_tabs, TOKERU, TABS, GObject)

/* One for each of the PUZZLE_COUNT puzzles that meson.build lists. */
extern const TokeruPageKind *const tokeru_page_kinds[];

/* Fills `stack`. Signal: `changed`, when another tab shows or the model of any tab changes or has
 * saved. */
TokeruTabs *tokeru_tabs_new(AdwViewStack *stack);

TokeruPage *tokeru_tabs_get_page(TokeruTabs *self);
void tokeru_tabs_show(TokeruTabs *self, int number);

/* Opens GFiles in the tab that they belong to; see TokeruRoute for `aimed`. */
void tokeru_tabs_open_files(TokeruTabs *self, GListModel *files, bool aimed);

/* Takes `source`. */
void tokeru_tabs_open_source(TokeruTabs *self, TokeruSource *source, bool aimed);

/* In any tab. */
bool tokeru_tabs_is_exporting(TokeruTabs *self);
bool tokeru_tabs_is_saving(TokeruTabs *self);
const char *tokeru_tabs_get_save_trouble(TokeruTabs *self);
void tokeru_tabs_save_now(TokeruTabs *self);

/* Ends all work, and starts the last saves. */
void tokeru_tabs_close(TokeruTabs *self);

/* For whatever was still waiting for the user then. */
bool tokeru_tabs_is_closed(TokeruTabs *self);

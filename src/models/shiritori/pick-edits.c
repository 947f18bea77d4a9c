#include "models/shiritori/pick-edits.h"

#include "models/shiritori/state.h"

#include <glib/gi18n-lib.h>

static TokeruShiritoriState *copy_with(TokeruModel *model, TokeruShiritoriPick which,
                                       GArray *entries)
{
    TokeruShiritoriState *next = tokeru_model_copy_state(model);
    tokeru_shiritori_picks_set(&tokeru_shiritori_state_list(next)->picks, which, entries);
    return next;
}

void tokeru_shiritori_include_word(TokeruModel *model, guint32 entry, bool included)
{
    const TokeruShiritoriPicks *picks =
        &tokeru_shiritori_state_list(tokeru_model_get_state(model))->picks;
    GArray *old = picks->rows[TOKERU_SHIRITORI_INCLUDED];
    int place = tokeru_shiritori_picks_find_included(picks, entry);
    if (included == (place >= 0))
        return;
    if (included && old && old->len == TOKERU_SHIRITORI_MOST_REQUIRED) {
        g_autofree char *message =
            g_strdup_printf(_("At most %d words can be included."), TOKERU_SHIRITORI_MOST_REQUIRED);
        tokeru_model_fail(model, message);
        return;
    }
    GArray *entries = old ? g_array_copy(old) : g_array_new(FALSE, FALSE, sizeof entry);
    if (included)
        g_array_append_val(entries, entry);
    else
        g_array_remove_index(entries, place);
    TokeruShiritoriState *next = copy_with(model, TOKERU_SHIRITORI_INCLUDED, entries);
    if (included && next->aim == TOKERU_SHIRITORI_AIM_SHORTEST)
        next->aim = TOKERU_SHIRITORI_AIM_LONGEST;
    tokeru_model_edit(model, next);
}

void tokeru_shiritori_follow_line(TokeruModel *model, GArray *entries)
{
    tokeru_model_amend(model, copy_with(model, TOKERU_SHIRITORI_FOLLOWED, entries));
}

#include "views/tabs.h"

#include "config.h"
#include "models/routing.h"

#include <glib/gi18n.h>

#define DECLARE(name) extern const TokeruPageKind tokeru_##name##_page;
EACH_PUZZLE(DECLARE)
#define LIST(name) &tokeru_##name##_page,
const TokeruPageKind *const tokeru_page_kinds[] = {EACH_PUZZLE(LIST)};

static const TokeruStateKind *state_kinds[PUZZLE_COUNT + 1];

struct _TokeruTabs {
    GObject parent_instance;
    AdwViewStack *stack;
    AdwBin *holders[PUZZLE_COUNT];
    TokeruJob *routing;
    bool closed;
};

G_DEFINE_FINAL_TYPE(TokeruTabs, tokeru_tabs, G_TYPE_OBJECT)

static guint changed_signal;

static void emit_changed(TokeruTabs *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static int find_current(TokeruTabs *self)
{
    GtkWidget *shown = adw_view_stack_get_visible_child(self->stack);
    for (int i = 0; i < PUZZLE_COUNT; i++)
        if (shown == GTK_WIDGET(self->holders[i]))
            return i;
    return 0;
}

TokeruPage *tokeru_tabs_get_page(TokeruTabs *self)
{
    int current = find_current(self);
    AdwBin *holder = self->holders[current];
    if (!adw_bin_get_child(holder)) {
        TokeruPage *page = tokeru_page_new(tokeru_page_kinds[current]);
        tokeru_model_remember(tokeru_page_get_model(page));
        adw_bin_set_child(holder, GTK_WIDGET(page));
        g_signal_connect_object(tokeru_page_get_model(page), "changed", G_CALLBACK(emit_changed),
                                self, G_CONNECT_SWAPPED);
        g_signal_connect_object(tokeru_page_get_model(page), "saved", G_CALLBACK(emit_changed),
                                self, G_CONNECT_SWAPPED);
    }
    return TOKERU_PAGE(adw_bin_get_child(holder));
}

void tokeru_tabs_show(TokeruTabs *self, int number)
{
    if (number >= 0 && number < PUZZLE_COUNT)
        adw_view_stack_set_visible_child(self->stack, GTK_WIDGET(self->holders[number]));
}

static void follow_route(void *owner, void *result, bool finished)
{
    TokeruRoute *route = result;
    tokeru_tabs_show(owner, route->puzzle);
    tokeru_model_open(tokeru_page_get_model(tokeru_tabs_get_page(owner)), route->sources);
    tokeru_route_free(route);
}

static void open_sources(TokeruTabs *self, GPtrArray *sources, bool aimed)
{
    static const TokeruJobKind routing = {
        .work = tokeru_route_decide,
        .free_input = (GDestroyNotify)tokeru_route_free,
        .free_result = (GDestroyNotify)tokeru_route_free,
        .deliver = follow_route,
    };
    tokeru_job_start(self->routing, &routing,
                     tokeru_route_new(sources, state_kinds, find_current(self), aimed));
}

void tokeru_tabs_open_files(TokeruTabs *self, GListModel *files, bool aimed)
{
    g_autoptr(GPtrArray) sources = tokeru_sources_new();
    for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        if (!g_file_peek_path(file)) {
            tokeru_page_show_error(tokeru_tabs_get_page(self),
                                   _("Only files on this computer can be used."));
            return;
        }
        g_ptr_array_add(sources, tokeru_source_new_for_path(g_file_peek_path(file)));
    }
    if (sources->len > 0)
        open_sources(self, sources, aimed);
}

void tokeru_tabs_open_source(TokeruTabs *self, TokeruSource *source, bool aimed)
{
    g_autoptr(GPtrArray) sources = tokeru_sources_new();
    g_ptr_array_add(sources, source);
    open_sources(self, sources, aimed);
}

/* NULL for a tab that has not shown yet. */
static TokeruModel *model_of(TokeruTabs *self, int number)
{
    GtkWidget *page = adw_bin_get_child(self->holders[number]);
    return page ? tokeru_page_get_model(TOKERU_PAGE(page)) : NULL;
}

bool tokeru_tabs_is_exporting(TokeruTabs *self)
{
    for (int i = 0; i < PUZZLE_COUNT; i++)
        if (model_of(self, i) && tokeru_model_is_exporting(model_of(self, i)))
            return true;
    return false;
}

bool tokeru_tabs_is_saving(TokeruTabs *self)
{
    for (int i = 0; i < PUZZLE_COUNT; i++)
        if (model_of(self, i) && tokeru_model_is_saving(model_of(self, i)))
            return true;
    return false;
}

const char *tokeru_tabs_get_save_trouble(TokeruTabs *self)
{
    const char *trouble = NULL;
    for (int i = 0; i < PUZZLE_COUNT && !trouble; i++)
        trouble = model_of(self, i) ? tokeru_model_get_save_trouble(model_of(self, i)) : NULL;
    return trouble;
}

void tokeru_tabs_save_now(TokeruTabs *self)
{
    for (int i = 0; i < PUZZLE_COUNT; i++)
        if (model_of(self, i))
            tokeru_model_save_now(model_of(self, i));
}

static void on_tab_chosen(TokeruTabs *self)
{
    for (int i = 0; i < PUZZLE_COUNT; i++)
        tokeru_set_accessible_hidden(GTK_WIDGET(self->holders[i]), i != find_current(self));
    emit_changed(self);
}

bool tokeru_tabs_is_closed(TokeruTabs *self)
{
    return self->closed;
}

void tokeru_tabs_close(TokeruTabs *self)
{
    self->closed = true;
    g_signal_handlers_disconnect_by_data(self->stack, self);
    tokeru_job_discard(self->routing);
    for (int i = 0; i < PUZZLE_COUNT; i++)
        if (model_of(self, i))
            tokeru_model_close(model_of(self, i));
}

TokeruTabs *tokeru_tabs_new(AdwViewStack *stack)
{
    TokeruTabs *self = g_object_new(TOKERU_TYPE_TABS, NULL);
    self->stack = stack;
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        g_autofree char *icon = g_strdup_printf("tokeru-%s-symbolic", state_kinds[i]->name);
        self->holders[i] = ADW_BIN(adw_bin_new());
        tokeru_set_accessible_name(GTK_WIDGET(self->holders[i]), _(tokeru_page_kinds[i]->title));
        adw_view_stack_add_titled_with_icon(stack, GTK_WIDGET(self->holders[i]),
                                            state_kinds[i]->name, _(tokeru_page_kinds[i]->title),
                                            icon);
    }
    g_signal_connect_object(stack, "notify::visible-child", G_CALLBACK(on_tab_chosen), self,
                            G_CONNECT_SWAPPED);
    on_tab_chosen(self);
    return self;
}

static void finalize(GObject *object)
{
    g_clear_object(&TOKERU_TABS(object)->routing);
    G_OBJECT_CLASS(tokeru_tabs_parent_class)->finalize(object);
}

static void tokeru_tabs_class_init(TokeruTabsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", TOKERU_TYPE_TABS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        TokeruModelClass *model_class = g_type_class_ref(tokeru_page_kinds[i]->get_model_type());
        state_kinds[i] = model_class->state_kind;
    }
}

static void tokeru_tabs_init(TokeruTabs *self)
{
    self->routing = tokeru_job_new(self);
}

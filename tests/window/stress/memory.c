#include "window/stress/memory.h"

#include <sanitizer/lsan_interface.h>
#include <stdatomic.h>

/* GCC has these functions but not their header. */
// NOLINTBEGIN(*-reserved-identifier,cert-dcl*)
size_t __sanitizer_get_allocated_size(const volatile void *block);
int __sanitizer_install_malloc_and_free_hooks(void (*allocated)(const volatile void *, size_t),
                                              void (*freed)(const volatile void *));
// NOLINTEND(*-reserved-identifier,cert-dcl*)

static GHashTable *watched;

/* The sanitizer's own total can be megabytes too low once threads have come and gone. */
static _Atomic gssize heap_bytes;

static void on_allocated(const volatile void *block, size_t size)
{
    heap_bytes += (gssize)size;
}

static void on_freed(const volatile void *block)
{
    heap_bytes -= (gssize)__sanitizer_get_allocated_size(block);
}

/* Fontconfig points to its blocks by offsets, which the sanitizer cannot follow. Cairo 1.16
 * keeps a reference to a recording that it has written as SVG. */
const char *__lsan_default_suppressions(void) // NOLINT(*-reserved-identifier,cert-dcl*)
{
    return "leak:libfontconfig\nleak:cairo_recording_surface_create";
}

void memory_start_application(GApplication *application)
{
    watched = g_hash_table_new(NULL, NULL);
    g_assert_true(__sanitizer_install_malloc_and_free_hooks(on_allocated, on_freed));
    __lsan_disable();
    g_assert_true(g_application_register(application, NULL, NULL));
    __lsan_enable();
}

bool memory_has_lost_blocks(void)
{
    return __lsan_do_recoverable_leak_check();
}

static void forget(void *object)
{
    g_hash_table_remove(watched, object);
}

void memory_watch_object(void *object)
{
    if (g_hash_table_add(watched, object))
        g_object_set_data_full(object, "watched", object, forget);
}

void memory_watch_widgets(GtkWidget *widget)
{
    /* The display has one tooltip, which it lends to whatever lies under the pointer. */
    if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkTooltipWindow"))
        return;
    memory_watch_object(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        memory_watch_widgets(child);
}

guint memory_count_watched(void)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, watched);
    for (GObject *object; g_hash_table_iter_next(&iterator, (void **)&object, NULL);)
        if (!GTK_IS_WIDGET(object) || !gtk_widget_get_parent(GTK_WIDGET(object)))
            g_printerr("Not finalised: %s\n", G_OBJECT_TYPE_NAME(object));
    return g_hash_table_size(watched);
}

gssize memory_measure_heap(void)
{
    return heap_bytes;
}

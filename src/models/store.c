#include "models/store.h"

#include "formats/error.h"
#include "formats/json.h"
#include "models/output.h"
#include "models/saved.h"
#include "models/source.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define PRIVATE_FOLDER_MODE 0700
#define ATTACHMENT_ENDING ".csv"

struct TokeruStore {
    const TokeruStateKind *kind;
    char *path;
    GError *obstacle; /* a file that could be neither read nor set aside is in the way */
    GBytes *seen;     /* the file as it was last read or written here */
    void *other;      /* the last state that another instance saved, or NULL */
    GHashTable *own;  /* the ids of all attachments that this instance has had */
    GStrv saved_ids;  /* those that it had when it last loaded or saved */
};

/* With an empty `ending`, the folder of the puzzle's attachments. */
static char *path_of(const char *puzzle, const char *ending)
{
    return g_strconcat(g_get_user_data_dir(), "/tokeru/", puzzle, ending, NULL);
}

static char *path_of_attachment(const char *puzzle, const char *id)
{
    g_autofree char *ending = g_strconcat("/", id, ATTACHMENT_ENDING, NULL);
    return path_of(puzzle, ending);
}

static GBytes *read_file(const char *path, GError **error)
{
    g_autoptr(TokeruSource) source = tokeru_source_new_for_path(path);
    return tokeru_source_read(source, NULL, error);
}

static bool write_file(const char *path, TokeruWriteFunction write, const void *data,
                       GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    /* If this fails, so does the write, which says why. */
    g_mkdir_with_parents(folder, PRIVATE_FOLDER_MODE);
    return tokeru_output_write(path, NULL, write, data, NULL, error);
}

static bool exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static bool is_valid_id(const char *id)
{
    return *id && !id[strspn(id, "0123456789abcdef-")];
}

/* Returns a sentence on where the file is now and how to restore it, or NULL if it has not moved.
 */
static char *set_aside(const char *path)
{
    const char *ending = strrchr(path, '.');
    for (int number = 1;; number++) {
        g_autofree char *spare =
            g_strdup_printf("%.*s.set-aside-%d%s", (int)(ending - path), path, number, ending);
        if (exists(spare))
            continue;
        if (g_rename(path, spare) != 0)
            return NULL;
        g_autofree char *shown = g_filename_display_name(spare);
        g_autofree char *name = g_filename_display_basename(path);
        return g_strdup_printf(_("It has been set aside as %1$s. To restore it, quit Tokeru, mend "
                                 "that file, and rename it to %2$s."),
                               shown, name);
    }
}

void *tokeru_store_parse_state(const TokeruStateKind *kind, GBytes *bytes, GError **error)
{
    g_autoptr(TokeruText) text = tokeru_text_decode(bytes, "UTF-8", error);
    g_autoptr(TokeruTree) tree = text ? tokeru_tree_from_json(text, NULL, error) : NULL;
    if (!tree)
        return NULL;
    const TokeruNode *root = tokeru_node_item(tokeru_tree_documents(tree), 0);
    int format = 0;
    if (!tokeru_saved_get_int(root, "format", 1, G_MAXINT, &format, error))
        return NULL;
    if (format > TOKERU_STORE_FORMAT) {
        tokeru_fail(error, TOKERU_ERROR_INVALID, _("it is from a newer version of Tokeru"));
        return NULL;
    }
    const TokeruNode *saved = tokeru_saved_get_node(root, "state", TOKERU_NODE_MAPPING, error);
    return saved ? kind->read(saved, error) : NULL;
}

TokeruText *tokeru_store_read_attachment(const char *puzzle, const char *id, GError **error)
{
    if (!is_valid_id(id)) {
        tokeru_saved_refuse("id", error);
        return NULL;
    }
    g_autofree char *path = path_of_attachment(puzzle, id);
    g_autoptr(GBytes) bytes = read_file(path, error);
    return bytes ? tokeru_text_decode(bytes, "UTF-8", error) : NULL;
}

void tokeru_store_lose_attachment(void *state, const char *id, const char *title,
                                  const GError *cause)
{
    g_autofree char *path = path_of_attachment(tokeru_state_get_kind(state)->name, id);
    g_autofree char *advice = is_valid_id(id) ? set_aside(path) : NULL;
    g_autofree char *loss =
        g_strdup_printf(_("“%1$s” could not be opened (%2$s)."), title, cause->message);
    tokeru_state_add_notice(state, loss);
    tokeru_state_add_notice(state, advice);
}

char *tokeru_store_format_state(const void *state)
{
    TokeruWriter writer = {.text = g_string_new(NULL)};
    tokeru_json_begin_object(&writer, NULL);
    tokeru_json_integer(&writer, "format", TOKERU_STORE_FORMAT);
    tokeru_json_begin_object(&writer, "state");
    tokeru_saved_write_settings(tokeru_state_get_kind(state)->settings, state, &writer);
    tokeru_state_get_kind(state)->write(state, &writer);
    tokeru_json_end_object(&writer);
    tokeru_json_end_object(&writer);
    g_string_append_c(writer.text, '\n');
    return g_string_free(writer.text, FALSE);
}

static GArray *list_attachments(const void *state)
{
    const TokeruStateKind *kind = state ? tokeru_state_get_kind(state) : NULL;
    return kind && kind->attachments ? kind->attachments(state)
                                     : g_array_new(FALSE, FALSE, sizeof(TokeruAttachment));
}

static GStrv list_ids(const void *state)
{
    g_autoptr(GArray) attachments = list_attachments(state);
    GStrv ids = g_new0(char *, attachments->len + 1);
    for (guint i = 0; i < attachments->len; i++)
        ids[i] = g_strdup(g_array_index(attachments, TokeruAttachment, i).id);
    return ids;
}

/* Takes `ids`. */
static void note_saved(TokeruStore *store, GStrv ids)
{
    g_strfreev(store->saved_ids);
    store->saved_ids = ids;
    for (char **id = ids; *id; id++)
        g_hash_table_add(store->own, g_strdup(*id));
}

static void *replace_unreadable(TokeruStore *store, const GError *cause)
{
    void *state = store->kind->create();
    g_autofree char *loss =
        g_strdup_printf(_("Saved work could not be opened (%s)."), cause->message);
    g_autofree char *advice = set_aside(store->path);
    g_autofree char *shown = g_filename_display_name(store->path);
    if (!advice)
        tokeru_fail(&store->obstacle, TOKERU_ERROR_INVALID,
                    _("Nothing can be saved while %s is in the way."), shown);
    tokeru_state_add_notice(state, loss);
    tokeru_state_add_notice(state, advice ? advice : store->obstacle->message);
    return state;
}

/* `state` may be NULL, and stays so if there is nothing to adopt. */
static void *adopt_unnamed(const TokeruStateKind *kind, void *state)
{
    g_autofree char *path = path_of(kind->name, "");
    g_autoptr(GDir) folder = kind->adopt ? g_dir_open(path, 0, NULL) : NULL;
    g_auto(GStrv) named = list_ids(state);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        if (!g_str_has_suffix(name, ATTACHMENT_ENDING))
            continue;
        g_autofree char *id = g_strndup(name, strlen(name) - strlen(ATTACHMENT_ENDING));
        if (!is_valid_id(id) || g_strv_contains((const char *const *)named, id))
            continue;
        state = state ? state : kind->create();
        kind->adopt(state, NULL, id);
    }
    return state;
}

void *tokeru_store_load(TokeruStore *store)
{
    void *state = NULL;
    if (exists(store->path)) {
        g_autoptr(GError) cause = NULL;
        g_bytes_unref(store->seen);
        store->seen = read_file(store->path, &cause);
        state = store->seen ? tokeru_store_parse_state(store->kind, store->seen, &cause) : NULL;
        state = state ? state : replace_unreadable(store, cause);
    }
    state = adopt_unnamed(store->kind, state);
    note_saved(store, list_ids(state));
    return state;
}

/* A copy of `state` with the attachments that only another instance has. */
static void *join_other_instance(TokeruStore *store, const void *state)
{
    g_autoptr(GBytes) found = store->kind->adopt ? read_file(store->path, NULL) : NULL;
    if (found && !(store->seen && g_bytes_equal(found, store->seen))) {
        tokeru_state_unref(store->other);
        store->other = tokeru_store_parse_state(store->kind, found, NULL);
    }
    void *joined = tokeru_state_copy(state);
    g_auto(GStrv) ours = list_ids(state);
    g_auto(GStrv) theirs = list_ids(store->other);
    for (char **id = theirs; store->kind->adopt && *id; id++)
        if (!g_hash_table_contains(store->own, *id) &&
            !g_strv_contains((const char *const *)ours, *id))
            store->kind->adopt(joined, store->other, *id);
    return joined;
}

static bool write_state(TokeruStore *store, const void *state, GError **error)
{
    g_autofree char *text = tokeru_store_format_state(state);
    /* What is too large to read back must not replace what is not. */
    if (!tokeru_text_check_size(strlen(text), TOKERU_JSON_LIMIT, error))
        return false;
    g_autoptr(GArray) attachments = list_attachments(state);
    for (guint i = 0; i < attachments->len; i++) {
        const TokeruAttachment *attachment = &g_array_index(attachments, TokeruAttachment, i);
        g_autofree char *path = path_of_attachment(store->kind->name, attachment->id);
        if (!exists(path) && !write_file(path, attachment->write, attachment->data, error))
            return false;
    }
    if (!write_file(store->path, tokeru_write_plain_text, text, error))
        return false;
    g_bytes_unref(store->seen);
    store->seen = g_bytes_new(text, strlen(text));
    return true;
}

static void delete_removed_attachments(TokeruStore *store, const void *state)
{
    GStrv ids = list_ids(state);
    for (char **id = store->saved_ids; *id; id++) {
        g_autofree char *path = path_of_attachment(store->kind->name, *id);
        if (!g_strv_contains((const char *const *)ids, *id))
            g_unlink(path);
    }
    note_saved(store, ids);
}

bool tokeru_store_save(TokeruStore *store, const void *state, GError **error)
{
    if (store->obstacle) {
        g_propagate_error(error, g_error_copy(store->obstacle));
        return false;
    }
    /* Instances take turns. Where the lock cannot be had, adopting at the next start still keeps
     * every attachment. */
    g_autofree char *folder = g_path_get_dirname(store->path);
    int lock = store->kind->adopt ? g_open(folder, O_RDONLY | O_CLOEXEC, 0) : -1;
    if (lock >= 0)
        flock(lock, LOCK_EX);
    void *joined = join_other_instance(store, state);
    bool written = write_state(store, joined, error);
    tokeru_state_unref(joined);
    if (written)
        delete_removed_attachments(store, state);
    if (lock >= 0)
        g_close(lock, NULL);
    return written;
}

TokeruStore *tokeru_store_new(const TokeruStateKind *kind)
{
    TokeruStore store = {kind, path_of(kind->name, ".json"),
                         .own = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         .saved_ids = list_ids(NULL)};
    return g_memdup2(&store, sizeof store);
}

void tokeru_store_free(TokeruStore *store)
{
    g_free(store->path);
    g_clear_error(&store->obstacle);
    g_bytes_unref(store->seen);
    tokeru_state_unref(store->other);
    g_hash_table_unref(store->own);
    g_strfreev(store->saved_ids);
    g_free(store);
}

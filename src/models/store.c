#include "models/store.h"

#include "formats/error.h"
#include "formats/json.h"
#include "models/output.h"
#include "models/saved.h"
#include "models/source.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define PRIVATE_FOLDER_MODE 0700
#define ATTACHMENT_ENDING ".csv"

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

/* Returns where the file is now, or NULL. Its attachments go first: if they stayed, the next save
 * would delete them. */
static char *move_aside(const char *puzzle)
{
    g_autofree char *file = path_of(puzzle, ".json");
    g_autofree char *folder = path_of(puzzle, "");
    for (int number = 1;; number++) {
        g_autofree char *spare_folder = g_strdup_printf("%s.set-aside-%d", folder, number);
        g_autofree char *spare_file = g_strconcat(spare_folder, ".json", NULL);
        if (exists(spare_file) || exists(spare_folder))
            continue;
        bool moved = (!exists(folder) || g_rename(folder, spare_folder) == 0) &&
                     g_rename(file, spare_file) == 0;
        return moved ? g_steal_pointer(&spare_file) : NULL;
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

void *tokeru_store_load_state(const TokeruStateKind *kind, bool *blocked, GError **error)
{
    g_autofree char *path = path_of(kind->name, ".json");
    if (!exists(path))
        return NULL;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = read_file(path, &cause);
    void *state = bytes ? tokeru_store_parse_state(kind, bytes, &cause) : NULL;
    if (state)
        return state;

    g_autofree char *spare = move_aside(kind->name);
    g_autofree char *shown = g_filename_display_name(spare ? spare : path);
    *blocked = !spare;
    tokeru_fail(error, TOKERU_ERROR_INVALID,
                spare ? _("Saved work could not be opened (%s). It has been set aside as %s.")
                      : _("Saved work could not be opened (%s). Changes will not be remembered "
                          "while %s is in the way."),
                cause->message, shown);
    return NULL;
}

TokeruText *tokeru_store_read_attachment(const char *puzzle, const char *id, GError **error)
{
    if (!*id || id[strspn(id, "0123456789abcdef-")]) {
        tokeru_saved_refuse("id", error);
        return NULL;
    }
    g_autofree char *path = path_of_attachment(puzzle, id);
    g_autoptr(GBytes) bytes = read_file(path, error);
    return bytes ? tokeru_text_decode(bytes, "UTF-8", error) : NULL;
}

/* Adds the path of each attachment to `kept`. */
static bool save_attachments(const void *state, GHashTable *kept, GError **error)
{
    const TokeruStateKind *kind = tokeru_state_get_kind(state);
    g_autoptr(GArray) attachments = kind->attachments ? kind->attachments(state) : NULL;
    for (guint i = 0; attachments && i < attachments->len; i++) {
        const TokeruAttachment *attachment = &g_array_index(attachments, TokeruAttachment, i);
        g_autofree char *path = path_of_attachment(kind->name, attachment->id);
        if (!exists(path) && !write_file(path, attachment->write, attachment->data, error))
            return false;
        g_hash_table_add(kept, g_steal_pointer(&path));
    }
    return true;
}

static void delete_other_attachments(const char *puzzle, GHashTable *kept)
{
    g_autofree char *folder_path = path_of(puzzle, "/");
    g_autoptr(GDir) folder = g_dir_open(folder_path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_strconcat(folder_path, name, NULL);
        if (g_str_has_suffix(name, ATTACHMENT_ENDING) && !g_hash_table_contains(kept, path))
            g_unlink(path);
    }
}

char *tokeru_store_format_state(const void *state)
{
    TokeruWriter writer = {.text = g_string_new(NULL)};
    tokeru_json_begin_object(&writer, NULL);
    tokeru_json_integer(&writer, "format", TOKERU_STORE_FORMAT);
    tokeru_json_begin_object(&writer, "state");
    tokeru_state_get_kind(state)->write(state, &writer);
    tokeru_json_end_object(&writer);
    tokeru_json_end_object(&writer);
    g_string_append_c(writer.text, '\n');
    return g_string_free(writer.text, FALSE);
}

bool tokeru_store_save_state(const void *state, GError **error)
{
    const TokeruStateKind *kind = tokeru_state_get_kind(state);
    g_autofree char *text = tokeru_store_format_state(state);
    g_autofree char *path = path_of(kind->name, ".json");
    g_autoptr(GHashTable) kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* What is too large to read back must not replace what is not. */
    if (!tokeru_text_check_size(strlen(text), TOKERU_JSON_LIMIT, error) ||
        !save_attachments(state, kept, error) ||
        !write_file(path, tokeru_write_plain_text, text, error))
        return false;
    delete_other_attachments(kind->name, kept);
    return true;
}

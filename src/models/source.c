#include "models/source.h"

#include "formats/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#define READ_SIZE (256 * 1024)
#define PEEK_SIZE (64 * 1024)
/* A file up to this size is looked at whole, since a workbook or a page needs its end. */
#define LARGEST_WHOLE_PEEK (1024 * 1024)
#define LONGEST_CHARACTER 4
#define STOP_CHECK_MILLISECONDS 50
#define MOST_FILES_IN_A_FOLDER 10000

static TokeruSource *source_new(char *name, const char *path)
{
    TokeruSource *source = g_atomic_rc_box_new0(TokeruSource);
    source->name = name;
    source->path = g_strdup(path);
    return source;
}

TokeruSource *tokeru_source_new_for_path(const char *path)
{
    return source_new(g_filename_display_basename(path), path);
}

TokeruSource *tokeru_source_new_for_argument(const char *argument)
{
    if (g_str_equal(argument, "-"))
        return source_new(g_strdup(_("standard input")), NULL);
    return source_new(g_filename_display_name(argument), argument);
}

TokeruSource *tokeru_source_new_for_text(const char *text)
{
    TokeruSource *source = source_new(g_strdup(_("Pasted text")), NULL);
    source->pasted = g_bytes_new(text, strlen(text));
    return source;
}

static bool has_tag(GBytes *html, const char *tag)
{
    gsize size = 0;
    const char *start = g_bytes_get_data(html, &size);
    return memmem(start, size, tag, strlen(tag));
}

TokeruSource *tokeru_source_new_for_html(GBytes *html, const char *text)
{
    if (text && *text && !has_tag(html, "<table") && !has_tag(html, "<tr") &&
        !has_tag(html, "<ruby"))
        return tokeru_source_new_for_text(text);
    TokeruSource *source = source_new(g_strdup(_("Pasted text")), NULL);
    source->pasted = g_bytes_ref(html);
    source->is_html = true;
    return source;
}

TokeruSource *tokeru_source_with_encoding(const TokeruSource *source, const char *encoding)
{
    TokeruSource *copy = source_new(g_strdup(source->name), source->path);
    copy->pasted = source->pasted ? g_bytes_ref(source->pasted) : NULL;
    copy->is_html = source->is_html;
    copy->encoding = g_strdup(encoding);
    copy->sheet = g_strdup(source->sheet);
    return copy;
}

TokeruSource *tokeru_source_ref(TokeruSource *source)
{
    return g_atomic_rc_box_acquire(source);
}

static void clear_source(void *box)
{
    TokeruSource *source = box;
    g_free(source->name);
    g_free(source->path);
    g_free(source->encoding);
    g_free(source->sheet);
    g_bytes_unref(source->pasted);
}

void tokeru_source_unref(TokeruSource *source)
{
    g_atomic_rc_box_release_full(source, clear_source);
}

bool tokeru_source_blame(const TokeruSource *source, GError **error)
{
    g_prefix_error(error, "%s: ", source->name);
    return false;
}

static bool fail_with_errno(GError **error)
{
    int failure = errno;
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(failure), g_strerror(failure));
    return false;
}

GPtrArray *tokeru_sources_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)tokeru_source_unref);
}

static int compare_sources(const void *a, const void *b)
{
    return strcmp((*(TokeruSource *const *)a)->path, (*(TokeruSource *const *)b)->path);
}

static bool add_folder(GPtrArray *sources, const char *path, GError **error)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder)
        return fail_with_errno(error);
    g_autoptr(GPtrArray) files = tokeru_sources_new();
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        if (*name != '.' && g_file_test(child, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(files, tokeru_source_new_for_path(child));
        if (files->len > MOST_FILES_IN_A_FOLDER)
            return tokeru_fail_past_limit(error, 0, _("the folder has more than %s files"),
                                          MOST_FILES_IN_A_FOLDER);
    }
    if (files->len == 0)
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("the folder has no files"));
    g_ptr_array_sort(files, compare_sources);
    g_ptr_array_extend_and_steal(sources, g_steal_pointer(&files));
    return true;
}

GPtrArray *tokeru_sources_expand_folders(const GPtrArray *sources, GError **error)
{
    g_autoptr(GPtrArray) expanded = tokeru_sources_new();
    for (guint i = 0; i < sources->len; i++) {
        TokeruSource *source = sources->pdata[i];
        if (!source->path || !g_file_test(source->path, G_FILE_TEST_IS_DIR)) {
            g_ptr_array_add(expanded, tokeru_source_ref(source));
        } else if (!add_folder(expanded, source->path, error)) {
            tokeru_source_blame(source, error);
            return NULL;
        }
    }
    return g_steal_pointer(&expanded);
}

/* Polls, so that Stop also ends the wait for a silent pipe. */
static bool read_all(int descriptor, GByteArray *bytes, TokeruProgress *progress, GError **error)
{
    struct pollfd waiting = {.fd = descriptor, .events = POLLIN};
    while (!tokeru_progress_should_stop(progress)) {
        if (poll(&waiting, 1, STOP_CHECK_MILLISECONDS) <= 0)
            continue;
        guint before = bytes->len;
        ssize_t size = read(
            descriptor, g_byte_array_set_size(bytes, before + READ_SIZE)->data + before, READ_SIZE);
        g_byte_array_set_size(bytes, before + MAX(size, 0));
        if (size == 0)
            return true;
        if (size < 0 && errno != EINTR && errno != EAGAIN)
            return fail_with_errno(error);
        if (!tokeru_text_check_size(bytes->len, TOKERU_TEXT_LIMIT, error))
            return false;
    }
    return tokeru_fail(error, TOKERU_ERROR_STOPPED, _("stopped before it was read"));
}

static GBytes *read_descriptor(int descriptor, TokeruProgress *progress, GError **error)
{
    struct stat status;
    if (descriptor < 0 || fstat(descriptor, &status) != 0) {
        fail_with_errno(error);
        return NULL;
    }
    if (!tokeru_text_check_size(status.st_size, TOKERU_TEXT_LIMIT, error))
        return NULL;
    g_autoptr(GByteArray) bytes = g_byte_array_sized_new(status.st_size + READ_SIZE);
    if (!read_all(descriptor, bytes, progress, error))
        return NULL;
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

GBytes *tokeru_source_read(const TokeruSource *source, TokeruProgress *progress, GError **error)
{
    if (source->pasted)
        return g_bytes_ref(source->pasted);
    int descriptor =
        source->path ? open(source->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : dup(STDIN_FILENO);
    GBytes *bytes = read_descriptor(descriptor, progress, error);
    if (descriptor >= 0)
        close(descriptor);
    if (!bytes)
        tokeru_source_blame(source, error);
    return bytes;
}

static TokeruText *read_document(const TokeruSource *source, GBytes *bytes,
                                 TokeruProgress *progress, GError **error)
{
    TokeruDocumentChoices choices = {source->encoding, source->sheet, source->is_html};
    return tokeru_document_read(bytes, &choices, progress, error);
}

TokeruText *tokeru_source_read_text(const TokeruSource *source, TokeruProgress *progress,
                                    GError **error)
{
    g_autoptr(GBytes) bytes = tokeru_source_read(source, progress, error);
    if (!bytes)
        return NULL;
    TokeruText *text = read_document(source, bytes, progress, error);
    if (!text)
        tokeru_source_blame(source, error);
    return text;
}

static GBytes *read_start(const TokeruSource *source)
{
    if (source->pasted)
        return g_bytes_new_from_bytes(source->pasted, 0,
                                      MIN(g_bytes_get_size(source->pasted), LARGEST_WHOLE_PEEK));
    /* Looking into a pipe would use up what is in it. */
    bool is_regular = source->path && g_file_test(source->path, G_FILE_TEST_IS_REGULAR);
    int descriptor = is_regular ? open(source->path, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return g_bytes_new(NULL, 0);
    char *buffer = g_malloc(LARGEST_WHOLE_PEEK);
    ssize_t size = read(descriptor, buffer, LARGEST_WHOLE_PEEK);
    close(descriptor);
    return g_bytes_new_take(buffer, MAX(size, 0));
}

char *tokeru_source_peek(const TokeruSource *source)
{
    g_autoptr(GBytes) start = read_start(source);
    gsize size = g_bytes_get_size(start);
    gsize tries = size == LARGEST_WHOLE_PEEK ? LONGEST_CHARACTER : 1;
    /* The cut may have split a character. */
    for (gsize cut = 0; cut < tries; cut++) {
        g_autoptr(GBytes) bytes = g_bytes_new_from_bytes(start, 0, size - cut);
        g_autoptr(TokeruText) text = read_document(source, bytes, NULL, NULL);
        if (text && text->length > PEEK_SIZE)
            *g_utf8_prev_char(text->text + PEEK_SIZE) = '\0';
        if (text)
            return g_steal_pointer(&text->text);
    }
    return g_strdup("");
}

#include "models/output.h"

#include "formats/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#define NEW_FILE_MODE 0666

/* g_file_replace() is no help here: it writes a new file in place, and an old one too when its
 * folder takes no temporary file. */
typedef struct {
    int descriptor;
    char *final_path;     /* NULL for a stream, which is written as it comes */
    char *temporary_path; /* NULL while the file has no name */
    int failure;          /* the first errno */
} Target;

static bool check(Target *target, bool succeeded)
{
    if (!succeeded && !target->failure)
        target->failure = errno;
    return !target->failure;
}

static char *make_temporary_path(const Target *target)
{
    g_autofree char *folder = g_path_get_dirname(target->final_path);
    return g_strdup_printf("%s/.tokeru-%08x%08x", folder, g_random_int(), g_random_int());
}

/* A file without a name leaves nothing behind when the program is killed. Not every file system
 * has them, and naming one takes /proc. */
static bool open_temporary(Target *target)
{
    g_autofree char *folder = g_path_get_dirname(target->final_path);
    if (g_file_test("/proc/self/fd", G_FILE_TEST_IS_DIR))
        target->descriptor = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
    if (target->descriptor >= 0)
        return true;
    g_autofree char *path = make_temporary_path(target);
    target->descriptor = open(path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
    if (!check(target, target->descriptor >= 0))
        return false;
    target->temporary_path = g_steal_pointer(&path);
    return true;
}

static bool open_target(Target *target, const char *path)
{
    struct stat old;
    bool exists = path && stat(path, &old) == 0;
    if (!path || (exists && !S_ISREG(old.st_mode))) {
        target->descriptor = path ? open(path, O_WRONLY | O_CLOEXEC) : dup(STDOUT_FILENO);
        return check(target, target->descriptor >= 0);
    }
    if (exists && !check(target, access(path, W_OK) == 0))
        return false;
    /* Replace the file that a link points to, not the link. */
    target->final_path = exists ? realpath(path, NULL) : g_strdup(path);
    if (!check(target, target->final_path != NULL) || !open_temporary(target))
        return false;
    /* Some file systems keep no modes, which is no reason to fail. */
    if (exists)
        fchmod(target->descriptor, old.st_mode & ACCESSPERMS);
    return true;
}

static bool drain(TokeruWriter *writer)
{
    Target *target = writer->target;
    for (gsize done = 0; done < writer->text->len && !target->failure;) {
        ssize_t written =
            write(target->descriptor, writer->text->str + done, writer->text->len - done);
        if (written >= 0)
            done += written;
        else
            check(target, errno == EINTR);
    }
    g_string_truncate(writer->text, 0);
    return !target->failure;
}

static bool name_temporary(Target *target)
{
    g_autofree char *unnamed = g_strdup_printf("/proc/self/fd/%d", target->descriptor);
    g_autofree char *path = make_temporary_path(target);
    if (!check(target, linkat(AT_FDCWD, unnamed, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0))
        return false;
    target->temporary_path = g_steal_pointer(&path);
    return true;
}

static void put_in_place(Target *target)
{
    if (check(target, fsync(target->descriptor) == 0 || errno == EINVAL) &&
        (target->temporary_path || name_temporary(target)) &&
        check(target, g_rename(target->temporary_path, target->final_path) == 0))
        g_clear_pointer(&target->temporary_path, g_free);
}

static void close_target(Target *target)
{
    if (target->descriptor >= 0)
        close(target->descriptor);
    if (target->temporary_path)
        g_unlink(target->temporary_path);
    g_free(target->temporary_path);
    g_free(target->final_path);
}

static bool report(const char *path, int failure, GError **error)
{
    g_autofree char *name =
        path ? g_filename_display_basename(path) : g_strdup(_("standard output"));
    if (failure)
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(failure),
                    _("Cannot write to %s: %s"), name, g_strerror(failure));
    else if (path)
        tokeru_fail(error, TOKERU_ERROR_STOPPED, _("Stopped. Nothing was written to %s."), name);
    else
        tokeru_fail(error, TOKERU_ERROR_STOPPED, _("Stopped before the end of the output."));
    return false;
}

bool tokeru_output_write(const char *path, const char *prologue, TokeruWriteFunction write,
                         const void *data, TokeruProgress *progress, GError **error)
{
    Target target = {.descriptor = -1};
    g_autoptr(GString) text = g_string_new(prologue);
    TokeruWriter writer = {.text = text, .progress = progress, .drain = drain, .target = &target};
    if (open_target(&target, path)) {
        write(data, &writer);
        if (drain(&writer) && !writer.stopped && target.final_path)
            put_in_place(&target);
    }
    close_target(&target);
    return target.failure || writer.stopped ? report(path, target.failure, error) : true;
}

/* output.c - write under a temporary name, then rename.
 *
 * Signals are held back for as long as the temporary file exists, so no
 * handler and no global is needed: one that arrives meanwhile takes its
 * course once the file has been renamed or removed.
 */
#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, MOST_ATTEMPTS = 100 };

static bool was_read(struct sources *inputs, const struct stat *status)
{
    vec_each (file, &inputs->files)
        if (file->device == status->st_dev && file->inode == status->st_ino)
            return true;
    return false;
}

/* The length of path up to and including its last slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* The name that a chain of symbolic links ends in, which need not exist. */
static const char *follow_links(struct arena *arena, const char *path)
{
    for (int links = 0; links < MOST_LINKS; links++) {
        char target[PATH_MAX];
        ssize_t length = readlink(path, target, sizeof target);
        if (length <= 0)
            break;
        path = arena_format(arena, "%.*s%.*s", target[0] == '/' ? 0 : folder_length(path), path,
                            (int)length, target);
    }
    return path;
}

enum target { TARGET_ABSENT, TARGET_FILE, TARGET_INPUT, TARGET_DEVICE, TARGET_UNREACHABLE };

/* Says what *path names, and follows the links to a regular file. */
static enum target examine(struct sources *inputs, const char **path)
{
    struct stat status;
    if (lstat(*path, &status) != 0)
        return errno == ENOENT ? TARGET_ABSENT : TARGET_UNREACHABLE;
    bool is_link = S_ISLNK(status.st_mode);
    if (is_link && stat(*path, &status) != 0) {
        if (errno != ENOENT)
            return TARGET_UNREACHABLE;
        *path = follow_links(inputs->arena, *path);
        return TARGET_ABSENT;
    }
    if (!S_ISREG(status.st_mode))
        return TARGET_DEVICE;
    if (was_read(inputs, &status))
        return TARGET_INPUT;
    if (is_link) {
        /* A name such as /dev/stdout stands for a file that someone holds open. */
        struct stat standard;
        if (status.st_nlink == 0 ||
            (fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == status.st_dev &&
             standard.st_ino == status.st_ino))
            return TARGET_DEVICE;
        *path = follow_links(inputs->arena, *path);
    }
    return TARGET_FILE;
}

static const char *open_device(struct output *output)
{
    output->device = open(output->path, O_WRONLY | O_TRUNC | O_CLOEXEC);
    if (output->device >= 0)
        output->fd = memfd_create("output", MFD_CLOEXEC);
    if (output->fd >= 0)
        return NULL;
    const char *reason = strerror(errno);
    output_abandon(output);
    return reason;
}

static const char *open_temporary(struct output *output, struct arena *arena)
{
    int folder = folder_length(output->path);
    size_t size = (size_t)folder + 32;
    char *name = arena_alloc(arena, size);

    sigset_t all;
    (void)sigfillset(&all);
    (void)sigprocmask(SIG_BLOCK, &all, &output->signals);
    int process = getpid();
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        (void)snprintf(name, size, "%.*s.isagen-%x-%x", folder, output->path, process, attempt);
        output->fd = open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (output->fd >= 0) {
            output->temporary = name;
            return NULL;
        }
        if (errno != EEXIST)
            break;
    }
    int reason = errno;
    (void)sigprocmask(SIG_SETMASK, &output->signals, NULL);
    errno = reason;
    return strerror(reason);
}

const char *output_open(struct output *output, struct sources *inputs, const char *path)
{
    enum target target = examine(inputs, &path);
    *output =
        (struct output){.fd = -1, .device = -1, .path = path, .replaces = target == TARGET_FILE};
    if (target == TARGET_UNREACHABLE)
        return strerror(errno);
    if (target == TARGET_INPUT)
        return "it is also an input file";
    if (target == TARGET_DEVICE)
        return open_device(output);

    const char *reason = open_temporary(output, inputs->arena);
    /* A file may be writable in a folder that is not. */
    return reason && errno == EACCES && target == TARGET_FILE ? open_device(output) : reason;
}

static const char *write_all(int fd, struct span bytes)
{
    while (bytes.length) {
        ssize_t written = write(fd, bytes.text, bytes.length);
        if (written < 0 && errno != EINTR)
            return strerror(errno);
        if (written > 0)
            bytes = (struct span){bytes.text + written, bytes.length - (size_t)written};
    }
    return NULL;
}

const char *output_append(struct output *output, struct span bytes)
{
    return write_all(output->fd, bytes);
}

static const char *copy_to_device(const struct output *output)
{
    char buffer[64 << 10];
    for (off_t offset = 0;;) {
        ssize_t got = pread(output->fd, buffer, sizeof buffer, offset);
        if (got <= 0)
            return got ? strerror(errno) : NULL;
        const char *reason = write_all(output->device, (struct span){buffer, (size_t)got});
        if (reason)
            return reason;
        offset += got;
    }
}

static const char *close_checked(int *fd)
{
    int result = close(*fd);
    *fd = -1;
    return result == 0 ? NULL : strerror(errno);
}

/* Renaming over a file makes ext4 write the new one out at once, which takes longer than
 * assembling a small source. Exchanging the two is just as atomic. */
static bool put_in_place(const struct output *output)
{
    if (output->replaces &&
        renameat2(AT_FDCWD, output->temporary, AT_FDCWD, output->path, RENAME_EXCHANGE) == 0) {
        (void)unlink(output->temporary);
        return true;
    }
    return rename(output->temporary, output->path) == 0;
}

const char *output_commit(struct output *output)
{
    const char *reason = output->temporary ? NULL : copy_to_device(output);
    if (!reason)
        reason = close_checked(output->temporary ? &output->fd : &output->device);
    if (!reason && output->temporary) {
        if (put_in_place(output)) {
            (void)sigprocmask(SIG_SETMASK, &output->signals, NULL);
            return NULL;
        }
        reason = strerror(errno);
    }
    output_abandon(output);
    return reason;
}

void output_abandon(struct output *output)
{
    if (output->fd >= 0)
        (void)close(output->fd);
    if (output->device >= 0)
        (void)close(output->device);
    if (output->temporary) {
        (void)unlink(output->temporary);
        (void)sigprocmask(SIG_SETMASK, &output->signals, NULL);
    }
}

const char *output_write_file(struct sources *inputs, const char *path, struct span bytes)
{
    struct output output;
    const char *reason = output_open(&output, inputs, path);
    if (reason)
        return reason;
    reason = output_append(&output, bytes);
    if (!reason)
        return output_commit(&output);
    output_abandon(&output);
    return reason;
}

bool output_is_input(struct sources *inputs, const char *path)
{
    return examine(inputs, &path) == TARGET_INPUT;
}

void output_remove_stale(struct sources *inputs, const char *path)
{
    if (examine(inputs, &path) == TARGET_FILE)
        (void)unlink(path);
}

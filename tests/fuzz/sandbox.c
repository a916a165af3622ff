/* sandbox.c - run each input in a scratch folder, and keep its paths inside.
 *
 * The linker's --wrap sends every call that takes a path from the input here.
 * The folder holds no links, so a path's text shows where it leads.
 */
#include "sandbox.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_confined; /* libFuzzer's own calls come here too */

static bool leads_outside(const char *path)
{
    if (*path == '/')
        return true;
    for (int depth = 0; *path; path += strspn(path, "/")) {
        struct span name = {path, strcspn(path, "/")};
        depth += span_is(name, "..") ? -1 : !span_is(name, ".");
        if (depth < 0)
            return true;
        path += name.length;
    }
    return false;
}

static const char *confine(const char *path)
{
    return is_confined && leads_outside(path) ? "" : path;
}

int real_open(const char *path, int flags, ...) __asm__("__real_open");
int real_stat(const char *path, struct stat *status) __asm__("__real_stat");
int real_access(const char *path, int mode) __asm__("__real_access");
int wrap_open(const char *path, int flags, ...) __asm__("__wrap_open");
int wrap_stat(const char *path, struct stat *status) __asm__("__wrap_stat");
int wrap_access(const char *path, int mode) __asm__("__wrap_access");

int wrap_open(const char *path, int flags, ...)
{
    return real_open(confine(path), flags, 0600);
}

int wrap_stat(const char *path, struct stat *status)
{
    return real_stat(confine(path), status);
}

int wrap_access(const char *path, int mode)
{
    return real_access(confine(path), mode);
}

static void require(bool succeeded, const char *what)
{
    if (!succeeded) {
        perror(what);
        abort();
    }
}

void sandbox_write(const char *name, struct span bytes)
{
    int fd = open(name, O_WRONLY | O_CREAT);
    require(write(fd, bytes.text, bytes.length) == (ssize_t)bytes.length &&
                ftruncate(fd, (off_t)bytes.length) == 0 && close(fd) == 0,
            name);
}

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const char *scratch = getenv("FUZZ_SCRATCH");
    int home = open(".", O_PATH);
    require(scratch && chdir(scratch) == 0, "FUZZ_SCRATCH must name a folder");
    is_confined = true;
    fuzz_one((struct span){data, size});
    is_confined = false;
    require(fchdir(home) == 0 && close(home) == 0, "the working directory");
    return 0;
}

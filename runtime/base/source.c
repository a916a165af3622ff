/* source.c - bring files and texts into the space of locations.
 *
 * Large regular files are mapped and everything else is read. Either way the
 * bytes are followed by writable zeros: room for a missing last newline, and
 * the padding.
 */
#include "base/source.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    SLACK = SOURCE_PADDING + 1,
    WORTH_MAPPING = 896 << 10,
    FIRST_READ = 64 << 10,
    LONGEST_STREAM = 1 << 30,
    SPARE_SIZE = 16 << 10,
};

struct contents {
    char *bytes;
    size_t size;
};

void sources_init(struct sources *sources, struct arena *arena)
{
    *sources = (struct sources){.arena = arena};
}

void sources_release(struct sources *sources)
{
    vec_each (file, &sources->files)
        if (file->mapping)
            (void)munmap(file->mapping, file->mapping_size);
    sources_init(sources, sources->arena);
}

/* The file goes over the start of a slightly longer run of zero pages. */
static bool map_file(struct input_file *file, int fd, size_t size, struct contents *contents)
{
    int access = PROT_READ | PROT_WRITE;
    char *zeros = mmap(NULL, size + SLACK, access, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (zeros == MAP_FAILED)
        return false;
    if (mmap(zeros, size, access, MAP_PRIVATE | MAP_FIXED, fd, 0) == MAP_FAILED) {
        (void)munmap(zeros, size + SLACK);
        return false;
    }
    file->mapping = zeros;
    file->mapping_size = size + SLACK;
    *contents = (struct contents){zeros, size};
    return true;
}

/* expected is the size of a regular file, or 0 if it is not known. */
static bool read_file(struct arena *arena, int fd, size_t expected, struct contents *contents)
{
    size_t room = expected ? expected + 1 : FIRST_READ;
    char *bytes = arena_grow(arena, NULL, 0, room + SLACK);
    size_t size = 0;
    for (;;) {
        ssize_t got = read(fd, bytes + size, room - size);
        if (got < 0 && errno == EINTR)
            continue;
        if (got < 0)
            return false;
        size += (size_t)got;
        if (got == 0 || size == expected)
            break;
        if (size < room)
            continue;
        if (room >= LONGEST_STREAM) {
            errno = EFBIG;
            return false;
        }
        bytes = arena_grow(arena, bytes, room + SLACK, room * 2 + SLACK);
        room *= 2;
    }
    *contents = (struct contents){bytes, size};
    return true;
}

static bool load_descriptor(struct sources *sources, const char *path, int fd,
                            struct contents *contents)
{
    struct stat status;
    if (fstat(fd, &status) != 0)
        return false;
    struct input_file *file = vec_add(sources->arena, &sources->files);
    *file = (struct input_file){.path = path, .device = status.st_dev, .inode = status.st_ino};

    if (!S_ISREG(status.st_mode))
        return read_file(sources->arena, fd, 0, contents);
    if (status.st_size > UINT32_MAX) {
        errno = EFBIG;
        return false;
    }
    size_t size = (size_t)status.st_size;
    return (size >= WORTH_MAPPING && lseek(fd, 0, SEEK_CUR) == 0 &&
            map_file(file, fd, size, contents)) ||
           read_file(sources->arena, fd, size, contents);
}

static bool load(struct sources *sources, const char *path, struct contents *contents)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    bool loaded = load_descriptor(sources, path, fd, contents);
    int reason = errno;
    (void)close(fd);
    errno = reason;
    return loaded;
}

/* Gives locations to bytes that have slack after them; the end of each text has one too. */
static struct source *enter(struct sources *sources, const char *name, struct contents contents,
                            location parent)
{
    uint64_t start = 1;
    if (sources->all.count) {
        const struct source *last = *vec_last(&sources->all);
        start = last->start + (uint64_t)(last->end - last->text) + 1;
    }
    if (start + contents.size + SLACK > UINT32_MAX) {
        errno = EFBIG;
        return NULL;
    }
    if (contents.size == 0 || contents.bytes[contents.size - 1] != '\n')
        contents.bytes[contents.size++] = '\n';

    struct source *source = arena_new(sources->arena, struct source);
    *source = (struct source){.name = name,
                              .text = contents.bytes,
                              .end = contents.bytes + contents.size,
                              .start = (location)start,
                              .parent = parent};
    vec_push(sources->arena, &sources->all, source);
    return source;
}

const struct source *source_open(struct sources *sources, const char *path, location parent)
{
    struct contents contents;
    bool is_standard = strcmp(path, "-") == 0;
    const char *name =
        is_standard ? SOURCE_STANDARD_INPUT : arena_copy(sources->arena, span_of(path));
    if (is_standard ? !load_descriptor(sources, NULL, STDIN_FILENO, &contents)
                    : !load(sources, name, &contents))
        return NULL;

    if (span_starts((struct span){contents.bytes, contents.size}, "\xef\xbb\xbf")) {
        contents.bytes += 3;
        contents.size -= 3;
    }
    return enter(sources, name, contents, parent);
}

const char *source_flaw(const struct source *source)
{
    const char *text = source->text;
    struct span whole = {text, (size_t)(source->end - text)};
    if (span_starts(whole, "\177ELF") || span_starts(whole, "!<arch>\n"))
        return "is an object file, not source text; is the output named after -o?";
    bool alternates =
        whole.length > 4 && !text[0] != !text[1] && !text[0] == !text[2] && !text[1] == !text[3];
    if (alternates || span_starts(whole, "\xff\xfe") || span_starts(whole, "\xfe\xff"))
        return "is UTF-16; save it as UTF-8";

    if (!memchr(text, '\n', whole.length - 1)) {
        const char *found = memchr(text, '\r', whole.length);
        if (found && found[strspn(found, "\r")] != '\n')
            return "has a carriage return (CR) alone for its line ends; save it with LF or CRLF";
    }
    return NULL;
}

bool source_load_bytes(struct sources *sources, const char *path, struct span *bytes)
{
    struct contents contents;
    if (!load(sources, arena_copy(sources->arena, span_of(path)), &contents))
        return false;
    *bytes = (struct span){contents.bytes, contents.size};
    return true;
}

bool source_load_descriptor(struct sources *sources, int fd, struct span *bytes)
{
    struct contents contents = {0};
    bool loaded = load_descriptor(sources, NULL, fd, &contents);
    *bytes = (struct span){contents.bytes, contents.size};
    return loaded;
}

const char *source_search(struct sources *sources, struct span name, const char *const *directories,
                          size_t count)
{
    const char *plain = arena_copy(sources->arena, name);
    if (count == 0 || plain[0] == '/' || access(plain, F_OK) == 0)
        return plain;
    for (size_t i = 0; i < count; i++) {
        const char *path = arena_format(sources->arena, "%s/%s", directories[i], plain);
        if (access(path, F_OK) == 0)
            return path;
    }
    return plain;
}

struct span source_padded(struct sources *sources, struct span text)
{
    text.text = memcpy(arena_alloc(sources->arena, text.length + SLACK), text.text, text.length);
    return text;
}

struct source *source_add(struct sources *sources, const char *name, struct span text,
                          location parent, location origin)
{
    size_t size = text.length + 2; /* a newline and a NUL */
    char *bytes;
    if (size > SPARE_SIZE / 8) {
        bytes = arena_alloc(sources->arena, text.length + SLACK);
    } else {
        if (size > sources->spare_size) {
            sources->spare_size = sources->spare ? SPARE_SIZE : size;
            sources->spare = arena_alloc(sources->arena, sources->spare_size + SLACK);
        }
        bytes = sources->spare;
        sources->spare += size;
        sources->spare_size -= size;
    }
    if (text.length)
        memcpy(bytes, text.text, text.length);
    struct source *source = enter(sources, name, (struct contents){bytes, text.length}, parent);
    if (source)
        source->origin = origin;
    return source;
}

void source_passed(struct sources *sources, const char *from, const char *to)
{
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    vec_each (file, &sources->files) {
        uintptr_t first = (uintptr_t)from - (uintptr_t)file->mapping;
        if (!file->mapping || first >= file->mapping_size)
            continue;
        /* The page that holds the last newline may differ from the file, so it stays. */
        uintptr_t last = (uintptr_t)(to - 1 - file->mapping) & ~(page - 1);
        first &= ~(page - 1);
        if (first < last)
            (void)madvise(file->mapping + first, last - first, MADV_DONTNEED);
        return;
    }
}

struct source *source_at(const struct sources *sources, location where)
{
    uint32_t low = 0;
    uint32_t high = sources->all.count - 1;
    if (sources->all.items[high]->start <= where)
        return sources->all.items[high];
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        *(sources->all.items[middle]->start <= where ? &low : &high) = middle;
    }
    return sources->all.items[low];
}

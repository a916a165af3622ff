/* compress.c - debug sections in ELF's compressed form, or in GNU's older .zdebug one. */
#include "base/bytes.h"
#include "elf/plan.h"

#include <zlib.h>
#include <zstd.h>

enum {
    SMALLEST_SECTION = 32,
    HEADER_SIZE = 12, /* of either form */
    ZSTD_FORMAT = 2,  /* ELFCOMPRESS_ZSTD, which older headers lack */
};

/* Both return the size of the result, or 0 if it does not fit. */
static size_t pack_zlib(uint8_t *to, size_t room, const uint8_t *from, size_t size)
{
    uLongf length = room;
    return compress(to, &length, from, size) == Z_OK ? length : 0;
}

/* As a stream of unknown length, which gives the frame that GNU as writes. */
static size_t pack_zstd(uint8_t *to, size_t room, const uint8_t *from, size_t size)
{
    ZSTD_CCtx *context = ZSTD_createCCtx();
    ZSTD_outBuffer output = {.size = room};
    output.dst = to;
    ZSTD_inBuffer input = {from, size, 0};
    bool done = context &&
                !ZSTD_isError(ZSTD_compressStream2(context, &output, &input, ZSTD_e_continue)) &&
                ZSTD_compressStream2(context, &output, &input, ZSTD_e_end) == 0;
    (void)ZSTD_freeCCtx(context);
    return done ? output.pos : 0;
}

static bool is_debug_name(struct span name)
{
    return span_starts(name, ".debug_") || span_starts(name, ".gnu.debuglto_.debug_") ||
           span_starts(name, ".gnu.linkonce.wi.");
}

void compress_section(struct assembler *as, struct section *section)
{
    enum compression method = as->options->compression;
    if (section->size < SMALLEST_SECTION || !section->image ||
        !is_debug_name(span_of(section->name)))
        return;
    uint8_t *image = arena_alloc(&as->arena, section->size);
    size_t size = (method == COMPRESS_ZSTD ? pack_zstd : pack_zlib)(
        image + HEADER_SIZE, section->size - HEADER_SIZE - 1, section->image, section->size);
    if (!size)
        return;

    if (method == COMPRESS_ZLIB_GNU) {
        static const char magic[4] = {'Z', 'L', 'I', 'B'};
        memcpy(image, magic, sizeof magic);
        bytes_store(image + sizeof magic, section->size, 8, true);
        if (section->name[1] == 'd')
            section->name = arena_format(&as->arena, ".z%s", section->name + 1);
        section->alignment = 0;
    } else {
        bytes_store(image, method == COMPRESS_ZSTD ? ZSTD_FORMAT : ELFCOMPRESS_ZLIB, 4,
                    as->big_endian);
        bytes_store(image + 4, section->size, 4, as->big_endian);
        bytes_store(image + 8, 1U << section->alignment, 4, as->big_endian);
        section->flags |= SHF_COMPRESSED;
        section->alignment = 2;
    }
    section->image = image;
    section->size = (uint32_t)(HEADER_SIZE + size);
}

/* write.c - hand a finished plan to libelf, which borrows each part's bytes. */
#include "elf/plan.h"

#include <errno.h>
#include <fcntl.h>

/* libelf makes a system call or two for each section unless it maps the file, and then it
 * waits for the disk, which pays only for a great many sections. */
enum { MOST_PARTS_UNMAPPED = 4096 };

static bool add_header(const struct assembler *as, const struct elf_plan *plan, Elf *elf)
{
    Elf32_Ehdr *header = elf32_newehdr(elf);
    if (!header)
        return false;
    uint32_t names = plan->parts.count - 1;
    header->e_ident[EI_DATA] = as->big_endian ? ELFDATA2MSB : ELFDATA2LSB;
    header->e_ident[EI_OSABI] = as->sections.uses_gnu_abi ? ELFOSABI_GNU : ELFOSABI_NONE;
    header->e_type = ET_REL;
    header->e_machine = (Elf32_Half)as->elf_machine;
    header->e_version = EV_CURRENT;
    header->e_flags = as->elf_flags;
    header->e_shoff = plan->table_offset;
    header->e_shstrndx = names < SHN_LORESERVE ? (Elf32_Half)names : SHN_XINDEX;
    return true;
}

static bool add_part(Elf *elf, const struct part *part)
{
    Elf_Scn *section = elf_newscn(elf);
    Elf32_Shdr *header = section ? elf32_getshdr(section) : NULL;
    if (!header)
        return false;
    *header = part->header;
    if (!part->bytes || !header->sh_size)
        return true;
    Elf_Data *data = elf_newdata(section);
    if (!data)
        return false;
    data->d_buf = part->bytes;
    data->d_size = header->sh_size;
    data->d_type = part->type;
    data->d_align = 1;
    return true;
}

static bool fill(const struct assembler *as, const struct elf_plan *plan, Elf *elf)
{
    if (!add_header(as, plan, elf))
        return false;
    for (uint32_t i = 1; i < plan->parts.count; i++)
        if (!add_part(elf, &plan->parts.items[i]))
            return false;
    if (plan->parts.count - 1 >= SHN_LORESERVE) {
        Elf32_Shdr *first = elf32_getshdr(elf_getscn(elf, 0));
        if (!first)
            return false;
        first->sh_link = plan->parts.count - 1;
    }
    /* Permissive, since a source may give a section a size that its entries do not divide. */
    return elf_flagelf(elf, ELF_C_SET, ELF_F_LAYOUT | ELF_F_PERMISSIVE) != 0;
}

const char *elf_write(struct assembler *as, struct elf_plan *plan, int fd)
{
    Elf_Cmd command = plan->parts.count > MOST_PARTS_UNMAPPED ? ELF_C_WRITE_MMAP : ELF_C_WRITE;
    /* A store into a mapping of a full disk would end the process. */
    off_t size = plan->table_offset + (off_t)(plan->parts.count * sizeof(Elf32_Shdr));
    int reason = command == ELF_C_WRITE_MMAP ? posix_fallocate(fd, 0, size) : 0;
    if (reason)
        return strerror(reason);
    (void)elf_version(EV_CURRENT);
    Elf *elf = elf_begin(fd, command, NULL);
    bool filled = elf && fill(as, plan, elf);
    errno = 0;
    bool written = filled && elf_update(elf, command) >= 0;
    const char *failure = written ? NULL : errno ? strerror(errno) : elf_errmsg(-1);
    (void)elf_end(elf);
    return failure;
}

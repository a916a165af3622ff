"""An ELF32 object as readable text, in which identical objects read the same.

This shares no code with the assemblers or with `isagen diff`, so it checks them from outside.
"""

import struct
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

SYMTAB, RELA, NOBITS, GROUP, SYMTAB_SHNDX = 2, 4, 8, 17, 18
COMPRESSED, SECTION_SYMBOL, EXTENDED_INDEX = 0x800, 3, 0xFFFF
SECTION_TYPES = {1: "progbits", 3: "strtab", 7: "note", NOBITS: "nobits", GROUP: "group"}
SECTION_FLAGS = dict(zip("WAX?MSILOGTC", (1 << bit for bit in range(12))))
BINDINGS = {0: "local", 1: "global", 2: "weak", 10: "unique"}
SYMBOL_TYPES = {0: "notype", 1: "object", 2: "func", 4: "file", 5: "common", 6: "tls", 10: "ifunc"}
PLACES = {0: "undefined", 0xFFF1: "absolute", 0xFFF2: "common"}


class Section(NamedTuple):
    name: int
    type: int
    flags: int
    address: int
    offset: int
    size: int
    link: int
    info: int
    alignment: int
    entry_size: int


class Dump:
    def __init__(self, image: bytes) -> None:
        self.image = image
        self.order = "<" if image[5] == 1 else ">"
        table, count, names = (self.field("I", 32), self.field("H", 48), self.field("H", 50))
        first = self.section_at(table)
        self.sections = [self.section_at(table + 40 * i) for i in range(count or first.size)]
        self.names = first.link if names == EXTENDED_INDEX else names
        self.table = next(s for s in self.sections if s.type == SYMTAB)
        self.symbols = self.rows("IIIBBH", self.table)
        self.wide = [row[0] for s in self.sections if s.type == SYMTAB_SHNDX
                     for row in self.rows("I", s)]
        self.relocations = {s.info: s for s in self.sections if s.type == RELA}

    def field(self, layout: str, at: int) -> int:
        return int(struct.unpack_from(self.order + layout, self.image, at)[0])

    def section_at(self, at: int) -> Section:
        return Section(*struct.unpack_from(self.order + "10I", self.image, at))

    def contents(self, section: Section) -> bytes:
        data = self.image[section.offset:section.offset + section.size]
        return zlib.decompress(data[12:]) if section.flags & COMPRESSED else data

    def rows(self, layout: str, section: Section) -> list[tuple[int, ...]]:
        return list(struct.iter_unpack(self.order + layout, self.contents(section)))

    def string(self, table: int, at: int) -> str:
        start = self.sections[table].offset + at
        text = self.image[start:self.image.index(0, start)].decode("latin-1")
        return text.encode("unicode_escape").decode()

    def section_name(self, index: int) -> str:
        return self.string(self.names, self.sections[index].name)

    def place(self, number: int) -> str:
        index = self.symbols[number][5]
        return PLACES.get(index) or self.section_name(
            self.wide[number] if index == EXTENDED_INDEX else index)

    def symbol_name(self, number: int) -> str:
        name, _, _, info, _, _ = self.symbols[number]
        if info & 15 == SECTION_SYMBOL:
            return self.place(number)
        return self.string(self.table.link, name)

    def heading(self, index: int) -> str:
        section = self.sections[index]
        flags = "".join(letter for letter, bit in SECTION_FLAGS.items() if section.flags & bit)
        words = [f"section {self.section_name(index)}:",
                 SECTION_TYPES.get(section.type, hex(section.type)), flags,
                 f"align={section.alignment}"]
        if section.flags >> len(SECTION_FLAGS):
            words.append(f"flags={section.flags:#x}")
        if section.type == NOBITS:
            words.append(f"size={section.size}")
        if section.type != GROUP:
            words.append(f"entry={section.entry_size}" if section.entry_size else "")
            words.append(f"link={self.section_name(section.link)}" if section.link else "")
            words.append(f"info={section.info}" if section.info else "")
        return " ".join(filter(None, words))

    def byte_lines(self, section: Section) -> list[str]:
        """Sixteen bytes a line; a star stands for repeats of the line before."""
        data = self.contents(section)
        lines: list[str] = []
        for at in range(0, len(data), 16):
            if at == 0 or data[at:at + 16] != data[at - 16:at] or at + 16 == len(data):
                lines.append(f"  {at:04x}  {data[at:at + 16].hex(' ')}")
            elif lines[-1] != "  *":
                lines.append("  *")
        return lines

    def section_lines(self, index: int) -> list[str]:
        section = self.sections[index]
        lines = [self.heading(index)]
        if section.type == GROUP:
            flags, *members = (row[0] for row in self.rows("I", section))
            lines.append(f"  signature {self.symbol_name(section.info)} flags={flags}")
            lines += sorted(f"  member {self.section_name(member)}" for member in members)
        elif section.type != NOBITS:
            lines += self.byte_lines(section)
        if index in self.relocations:
            rows = sorted(self.rows("IIi", self.relocations[index]), key=lambda row: row[0])
            lines += [f"  relocation {at:04x} type={info & 255} "
                      f"{self.symbol_name(info >> 8)}{addend:+}" for at, info, addend in rows]
        return lines

    def symbol_line(self, number: int) -> str:
        _, value, size, info, other, _ = self.symbols[number]
        return (f"symbol {self.symbol_name(number)}: {BINDINGS.get(info >> 4, info >> 4)} "
                f"{SYMBOL_TYPES.get(info & 15, info & 15)} {self.place(number)}+{value:#x}"
                + (f" size={size}" if size else "") + (f" visibility={other}" if other else ""))

    def lines(self) -> list[str]:
        lines = [f"object: {'little' if self.order == '<' else 'big'}-endian "
                 f"machine={self.field('H', 18)} flags={self.field('I', 36):#x} "
                 f"abi={self.image[7]}"]
        for index, section in enumerate(self.sections):
            if (index not in (0, self.names, self.table.link)
                    and section.type not in (SYMTAB, SYMTAB_SHNDX, RELA)):
                lines += self.section_lines(index)
        return lines + sorted(self.symbol_line(number) for number, row in enumerate(self.symbols)
                              if number > 0 and row[3] & 15 != SECTION_SYMBOL)


def dump(path: Path) -> str:
    return "".join(f"{line}\n" for line in Dump(path.read_bytes()).lines())


if __name__ == "__main__":
    print(dump(Path(sys.argv[1])), end="")

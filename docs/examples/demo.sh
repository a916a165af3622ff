#!/bin/bash
# Builds isagen, then assembles hello.s with it, links the object and runs it under QEMU.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/setup.sh

build_with binutils-xtensa-lx106 qemu-user
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

set -x
bin/xtensa-lx106-as docs/examples/hello.s -o "$work/hello.o"
xtensa-lx106-elf-ld "$work/hello.o" -o "$work/hello"
qemu-xtensa -cpu lx106 "$work/hello"

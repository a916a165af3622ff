#!/bin/bash
# Installs what the tests need, builds isagen and runs them: first with sanitisers, then as shipped.
set -euo pipefail
cd "$(dirname "$0")/.."
source tests/setup.sh

build_with check python3 qemu-user binutils-xtensa-lx106 gcc-xtensa-lx106 \
    binutils-arc-linux-gnu gcc-arc-linux-gnu binutils-source xz-utils binutils-riscv64-unknown-elf
make -s -j"$(nproc)" check-sanitised TESTFLAGS=--strict
make -s -j"$(nproc)" check TESTFLAGS=--strict

#!/usr/bin/env bash
# LLVM 22 is the oracle for the Hexagon decoder, its itineraries and the DWARF reader, and rebuilds their fixtures.
set -euo pipefail

packages=(clang-22 lld-22 llvm-22 llvm-22-dev g++)
dpkg --status "${packages[@]}" >/dev/null 2>&1 && exit 0
apt-get update --quiet=2
DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install --yes --quiet=2 --no-install-recommends "${packages[@]}"

#!/usr/bin/env bash
# The programs whose profiles we read: PyTorch, and llama.cpp on Mesa's software Vulkan driver. CMake builds ggml.
set -euo pipefail
cd "$(dirname "$0")/../.."

[ -x .cache/writers/bin/llama-bench ] ||
  micromamba create --yes --quiet --prefix "$PWD/.cache/writers" --channel conda-forge \
    pytorch-cpu=2.14 'llama.cpp=9222=cpu*'

packages=(mesa-vulkan-drivers cmake g++ make)
dpkg --status "${packages[@]}" >/dev/null 2>&1 && exit 0
apt-get update --quiet=2
DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install --yes --quiet=2 --no-install-recommends "${packages[@]}"

#!/usr/bin/env bash
# A real oneDNN for `record` to profile, and the shells that try the completion scripts.
set -euo pipefail

packages=(fish gcc libc6-dev libdnnl-dev zsh)
dpkg --status "${packages[@]}" >/dev/null 2>&1 && exit 0
apt-get update --quiet=2
DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install --yes --quiet=2 --no-install-recommends "${packages[@]}"

#!/usr/bin/env bash
# The browsers that the report is tested in, and the Python that runs llama.cpp's scripts.
set -euo pipefail
if command -v chromium >/dev/null && command -v firefox-esr >/dev/null && command -v python3 >/dev/null; then exit 0; fi
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium firefox-esr python3

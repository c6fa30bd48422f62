#!/usr/bin/env bash
# The oldest and the newest Node that the built package is run on.
set -euo pipefail
cd "$(dirname "$0")/../.."

for major in 20 24; do
  [ -x ".cache/node-$major/bin/node" ] ||
    micromamba create --yes --quiet --prefix "$PWD/.cache/node-$major" --channel conda-forge "nodejs=$major"
done

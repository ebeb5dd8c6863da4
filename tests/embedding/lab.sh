#!/usr/bin/env bash
# Installs PsychoPy and this package in build-lab/, and runs the experiments of examples/lab/ under
# Xvfb. The logs and screenshots stay in build-lab/session/. A simulated participant sees what
# each frame draws, and answers through the X server. On Debian this needs xvfb, xauth, libgl1,
# libgl1-mesa-dri, libglu1-mesa and fonts-dejavu-core.
set -euo pipefail
corpus=$(realpath -e "${1:?usage: lab.sh ENGLISH_CORPUS}")
cd "$(dirname "$0")/../.."

[[ -d build-lab/venv ]] || python3 -m venv build-lab/venv
build-lab/venv/bin/python -m pip install --quiet psychopy pytest .
rm -rf build-lab/session
mkdir build-lab/session
CORPUS=$corpus build-lab/venv/bin/python -m pytest -q -o pythonpath= tests/embedding/in_the_lab.py "${@:2}"

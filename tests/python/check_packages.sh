#!/usr/bin/env bash
# Installs the committed tree in each way that a user would, and leaves the packages in dist/.
# `./run test --install` installs what it needs. The wheel that it leaves has copies of OpenBLAS,
# utf8proc and the Fortran runtime, whose licences must go with it if it is published.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset PYTHONPATH WORDIDENT_LIBRARY

# try NAME REQUIREMENT: a study and a fit in a new environment, from Python and from the command.
try() {
    echo "== $1"
    python3 -m venv "$1"
    "$1/bin/pip" install --quiet "$2"
    "$1/bin/python" "$root/tests/python/installed.py"
}

python3 -m venv tools
tools/bin/pip install --quiet auditwheel build patchelf wheel
git clone --quiet "$root" source
tools/bin/python -m build --sdist --wheel --outdir built source >build.log
# The library is loaded by ctypes, so one wheel serves every version of Python.
tools/bin/wheel tags --python-tag py3 --abi-tag none --remove built/*.whl
PATH=$scratch/tools/bin:$PATH auditwheel repair --wheel-dir repaired built/*.whl 2>repair.log ||
    { cat repair.log && false; }

try from-wheel built/*.whl
try from-sdist built/*.tar.gz
try from-git "git+file://$root"
try from-repaired repaired/*.whl

echo "== Eyekit"
from-repaired/bin/pip install --quiet eyekit
from-repaired/bin/python "$root/examples/to_eyekit.py" "$root/LICENSE" \
    "Permission is hereby granted to any person obtaining a copy of this software"

mkdir -p "$root/dist"
cp -v built/*.tar.gz repaired/*.whl "$root/dist"

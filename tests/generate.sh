#!/usr/bin/env bash
# The steps of `./run generate`, which sets up what they need.
set -euo pipefail
cd "$(dirname "$0")/.."

ninja -C build tests/support/libfallible.so
python3 tests/api/generate.py
ninja -C build # so that the library has the new columns
export PYTHONPATH=lib/python:tests/api:tests/python WORDIDENT_LIBRARY=build/lib/libwordident.so
python3 tests/python/keywords.py
python3 tests/r/generate_package.py

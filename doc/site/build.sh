#!/usr/bin/env bash
# Builds the site from the library in build/. `./run doc` installs what it needs.
set -euo pipefail
cd "$(dirname "$0")/../.."
export NO_MKDOCS_2_WARNING=1 # the requirements hold MkDocs below 2
PYTHONPATH=lib/python WORDIDENT_LIBRARY=$PWD/build/lib/libwordident.so mkdocs build --strict

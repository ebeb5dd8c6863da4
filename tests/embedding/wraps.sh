#!/usr/bin/env bash
# Builds every dependency that has a wrap from source, and runs the C suites on the result.
set -euo pipefail
cd "$(dirname "$0")/../.."

tests/embedding/debian_tree.sh build-wraps
cd build-wraps
[[ -f build/build.ninja ]] || meson setup build --wrap-mode=forcefallback -Dtests=enabled -Dwerror=true
meson test -C build
if readelf --dynamic build/lib/libwordident.so | grep -E 'NEEDED.*(libz\.|utf8proc)'; then
    echo "the library still uses the system's copy" >&2
    exit 1
fi

#!/usr/bin/env bash
# abi.sh check|update [LIBRARY [LOADABLE]]
# Compares the library with the ABI recorded in lib/abi/, or records it anew. Additions pass.
# LIBRARY must have debug information; without one, it is built in build-abi/. The names are
# read by loading it, or LOADABLE, another build of the same code, if it has a sanitizer.
set -euo pipefail
library=${2:+$(realpath "$2")}
loadable=${3:+$(realpath "$3")}
cd "$(dirname "$0")/../.."

# Every public struct is opaque. Naming the headers' folder would let the insides of some through,
# as abidw goes by file names alone, and lib/ has a ngram.h too.
describe_functions() {
    readelf --sections "$library" | grep -F .debug_info >/dev/null ||
        { echo "$library has no debug information, so its types cannot be compared" >&2 && exit 1; }
    abidw --header-file include/wordident/wordident.h --drop-private-types \
        --exported-interfaces-only --drop-undefined-syms --no-architecture --no-elf-needed \
        --no-corpus-path --no-comp-dir-path --no-show-locs --type-id-style hash "$library"
}

# No signature mentions the enumerations, so abidw does not see them.
describe_constants() {
    grep -ohE '\bWID_[A-Z0-9_]+ = -?[0-9]+' include/wordident/*.h | LC_ALL=C sort
}

# The names of options and tables come from the library's record, and those of columns are checked
# against tables that the library makes.
describe_names() {
    TESTED_LIBRARY=${loadable:-$(realpath "$library")} python3 tests/api/names.py | LC_ALL=C sort
}

check() {
    local status=0 list
    abidiff --no-added-syms lib/abi/functions.xml "$scratch/functions.xml" || status=1
    for list in constants.txt names.txt; do
        LC_ALL=C comm -23 "lib/abi/$list" "$scratch/$list" |
            sed 's/^/Changed or removed: /' | grep . && status=1
    done
    ((status == 0)) || echo "The ABI is broken. doc/architecture.md says what to do."
    return $status
}

case ${1:-} in
check | update) ;;
*) echo "usage: abi.sh check|update [LIBRARY [LOADABLE]]" >&2 && exit 2 ;;
esac
if [[ ! $library ]]; then
    [[ -f build-abi/build.ninja ]] || meson setup build-abi --buildtype=debug -Dtests=disabled
    meson compile -C build-abi wordident:shared_library
    library=build-abi/lib/libwordident.so
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
describe_functions >"$scratch/functions.xml"
describe_constants >"$scratch/constants.txt"
describe_names >"$scratch/names.txt"
if [[ $1 == update ]]; then cp "$scratch"/* lib/abi; else check; fi

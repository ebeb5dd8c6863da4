#!/usr/bin/env bash
# The checks that need a build of their own. `./run` installs what they need.
#   build                     into build-sanitized/, with AddressSanitizer, UBSan and libFuzzer
#   fuzz-briefly              the same few inputs for each target, every time
#   fuzz SECONDS [TARGET...]  each target in turn, keeping what it learns for the next time; an input
#                             that fails is saved as build-sanitized/TARGET-crash-..., and
#                             build-sanitized/tests/fuzz/fuzz_TARGET FILE repeats it
#   coverage                  the lines of lib/ that the tests run, in build-coverage/
set -euo pipefail
cd "$(dirname "$0")/.."
export OPENBLAS_NUM_THREADS=1 UBSAN_OPTIONS=print_stacktrace=1

sanitized=build-sanitized
brief_runs=1500
least_coverage=95

targets() {
    ls tests/fuzz/seeds
}

build() {
    [[ -f $sanitized/build.ninja ]] ||
        CC=clang meson setup $sanitized -Dtests=enabled -Dfuzz=true -Db_sanitize=address,undefined \
            -Db_lundef=false -Ddefault_library=shared -Doptimization=1 -Dc_args=-gline-tables-only
    ninja -C $sanitized meson-test-prereq fuzzers
}

# fuzz_one CORPUS TARGET FLAG...: an input that fails is saved in the build folder.
fuzz_one() {
    mkdir -p "$1"
    "$sanitized/tests/fuzz/fuzz_$2" "$1" "tests/fuzz/seeds/$2" -max_len=600 -timeout=60 \
        -artifact_prefix="$sanitized/$2-" "${@:3}"
}

fuzz_briefly() {
    rm -rf $sanitized/brief
    for target in $(targets); do
        fuzz_one "$sanitized/brief/$target" "$target" -seed=1 -runs=$brief_runs -verbosity=0
    done
}

fuzz() {
    local seconds=${1:-600} chosen=${*:2}
    build
    for target in ${chosen:-$(targets)}; do
        fuzz_one "$sanitized/corpus/$target" "$target" -max_total_time="$seconds"
    done
}

coverage() {
    local folder=$PWD/build-coverage
    [[ -f $folder/build.ninja ]] ||
        CC=gcc meson setup "$folder" -Dtests=enabled -Db_coverage=true -Ddefault_library=shared \
            -Doptimization=g -Dc_args=-fprofile-update=atomic
    ninja -C "$folder"
    find "$folder" -name '*.gcda' -delete
    meson test -C "$folder" --no-rebuild --timeout-multiplier 4
    WORDIDENT=$folder/examples/cli/wordident WORDIDENT_BUILD=$folder pytest -q tests/cli tests/api
    gcovr -j "$(nproc)" --filter lib/ --sort-uncovered --fail-under-line $least_coverage "$folder/lib"
}

"${1//-/_}" "${@:2}"

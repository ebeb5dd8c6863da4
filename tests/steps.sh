#!/usr/bin/env bash
# The steps of `./run test`, which sets up what they need. Each is one line at the end of this file.
set -uo pipefail
cd "$(dirname "$0")/.." || exit

failed_steps=() passed_steps=0
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
touch "$scratch/all"

# The runners (support/runner.c and conftest.py) append a line to this file when a case of a test
# function begins, and another with its outcome. A case with no outcome failed or crashed.
export WORDIDENT_TEST_EVENTS=$scratch/events

# Counts each function in a file of such lines once. It has failed if any of its cases has.
count_tests() {
    awk '
        { count[$2, $1]++; functions[$2] }
        END {
            for (name in functions) {
                ended = count[name, "passed"] + count[name, "skipped"]
                if (count[name, "failed"] || ended < count[name, "began"]) failed++
                else if (count[name, "passed"]) passed++
            }
            printf "%d passed, %d failed", passed, failed
        }' "$1"
}

# step NAME COMMAND...: the command's output is shown only if it fails.
step() {
    local name=$1 start=$SECONDS outcome=ok tests=
    : >"$WORDIDENT_TEST_EVENTS"
    if ! "${@:2}" >"$scratch/log" 2>&1 </dev/null; then
        outcome=FAILED
        failed_steps+=("$name")
        cat "$scratch/log"
    fi
    cat "$WORDIDENT_TEST_EVENTS" >>"$scratch/all"
    [[ -s $WORDIDENT_TEST_EVENTS ]] && tests="  $(count_tests "$WORDIDENT_TEST_EVENTS")"
    printf '%-16s %-6s %4d s%s\n' "$name" $outcome $((SECONDS - start)) "$tests"
    [[ $outcome == ok ]] && passed_steps=$((passed_steps + 1))
}

finish() {
    local names tests
    tests=$(count_tests "$scratch/all")
    printf -v names ', %s' "${failed_steps[@]}"
    # Some checks are made of steps alone.
    [[ -s $scratch/all ]] || tests="$passed_steps steps passed, ${#failed_steps[@]} failed"
    echo "$tests${failed_steps[*]:+; FAILED steps: ${names#, }}"
    [[ $tests == *", 0 failed" && ${#failed_steps[@]} == 0 ]]
    exit
}

# Meson's own output does not say which tests failed, so that is taken from its log.
check_suites() {
    local status=0
    meson test -C "$1" --no-rebuild --no-stdsplit || status=$?
    grep -aE '^[0-9]+%: Checks|:[FE]:|Sanitizer|runtime error' "$1/meson-logs/testlog.txt"
    return "$status"
}

format_c() {
    find include lib examples tests doc -name '*.[ch]' -exec clang-format --dry-run --Werror {} +
}

# Leaves out the analyzer's long traces, which `clang-tidy -p build FILE` shows.
tidy_c() {
    run-clang-tidy -p build -quiet -j "$(nproc)" 2>&1 | sed 's/\x1b\[[0-9;]*m//g' | grep -iA2 'error'
    return "${PIPESTATUS[0]}"
}

case ${1:-} in
--r)
    step build ninja -C build product && step "R tarball" bash tests/r/package.sh build &&
        step "R check" bash tests/r/package.sh check
    finish
    ;;
--octave)
    step build ninja -C build && step Octave pytest -q tests/python/in_octave.py
    finish
    ;;
--cross)
    step "other systems" bash tests/embedding/cross.sh compile
    step "Arm suites" bash tests/embedding/cross.sh arm
    step "macOS link" bash tests/embedding/cross.sh macos
    finish
    ;;
--neural)
    step build ninja -C build product && step transformers env \
        WORDIDENT_LIBRARY="$PWD/build/lib/libwordident.so" pytest -q tests/neural
    step manual env WORDIDENT_SNIPPETS=neural pytest -q tests/python/test_manual.py -k snippets_run
    finish
    ;;
--install)
    step build ninja -C build product && step manual pytest -q tests/python/fresh_install.py
    step packages bash tests/python/check_packages.sh
    finish
    ;;
--minimal)
    step "pip install" bash tests/python/minimal_debian.sh
    finish
    ;;
esac

step build ninja -C build || finish
step "C suites" check_suites build
step command pytest -q tests/cli
step "every function" pytest -q tests/api
step embedding pytest -q tests/embedding
step Python pytest -q tests/python
step "R's files" pytest -q tests/r

if [[ ${1:-} == --strict ]]; then
    step "sanitized build" bash tests/instrumented.sh build
    step sanitizers check_suites build-sanitized
    step fuzzers bash tests/instrumented.sh fuzz-briefly
    step "other systems" bash tests/embedding/cross.sh compile
    step clang-format format_c
    step clang-tidy tidy_c
    step "ruff check" ruff check
    step "ruff format" ruff format --diff
    step mypy mypy --strict lib/python/wordident examples/*.py
    step "mypy lab" mypy --strict --ignore-missing-imports --follow-imports=silent examples/lab
    step shellcheck shellcheck --exclude=SC2317 run .ci/run tests/*.sh {doc,tests}/*/*.sh lib/r/{configure,cleanup}
    step site bash doc/site/build.sh
fi

finish

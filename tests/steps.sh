#!/usr/bin/env bash
# The steps of `./run test`, which sets up what they need. Each is one line at the end of this file.
set -uo pipefail
cd "$(dirname "$0")/.." || exit

passed=0 failed=0 failed_steps=()
log=$(mktemp)
trap 'rm -f "$log"' EXIT

# Prints how many tests passed and failed, by the summaries of Check and pytest in the log.
count_tests() {
    awk '
        /%: Checks: [0-9]+, Failures: [0-9]+, Errors: [0-9]+$/ {
            bad += $(NF - 2) + $NF
            good += $(NF - 4) - $(NF - 2) - $NF
        }
        /^[0-9]+ (passed|failed|error).* in [0-9.]+s/ {
            for (i = 2; i <= NF; i++) {
                if ($i ~ /^passed/) good += $(i - 1)
                if ($i ~ /^(failed|error)/) bad += $(i - 1)
            }
        }
        END { print good + 0, bad + 0 }' "$log"
}

# step NAME COMMAND...: counts the command's tests, or else the command as one. Its output is shown
# only if it fails.
step() {
    local name=$1 start=$SECONDS status=0 good bad
    "${@:2}" >"$log" 2>&1 </dev/null || status=$?
    read -r good bad < <(count_tests)
    ((status == 0 && good + bad == 0)) && good=1
    ((status != 0 && bad == 0)) && bad=1
    if ((bad > 0)); then
        cat "$log"
        failed_steps+=("$name")
    fi
    printf '%-16s %5d good %3d bad %4d s\n' "$name" "$good" "$bad" $((SECONDS - start))
    ((passed += good, failed += bad, bad == 0))
}

finish() {
    ((failed == 0)) || echo "Failed steps: ${failed_steps[*]}"
    echo "$passed passed, $failed failed"
    exit $((failed > 0))
}

# Meson repeats a failed suite's output, so the summaries are taken from its log, which has each once.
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

step build ninja -C build || finish
step "C suites" check_suites build
step command pytest -q tests/cli
step "every function" pytest -q tests/api
step embedding pytest -q tests/embedding
step Python pytest -q tests/python

if [[ ${1:-} == --strict ]]; then
    step "sanitized build" bash tests/instrumented.sh build
    step sanitizers check_suites build-sanitized
    step fuzzers bash tests/instrumented.sh fuzz-briefly
    step clang-format format_c
    step clang-tidy tidy_c
    step "ruff check" ruff check
    step "ruff format" ruff format --diff
    step mypy mypy --strict lib/python/wordident examples/*.py
    step "mypy lab" mypy --strict --ignore-missing-imports --follow-imports=silent examples/lab
    step shellcheck shellcheck --exclude=SC2317 run .ci/run tests/*.sh tests/*/*.sh
    step "C reference" doxygen doc/Doxyfile
fi

finish

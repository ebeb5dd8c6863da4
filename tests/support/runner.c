/* Runs every test, or those whose name or file contains one of the arguments. CK_VERBOSITY=verbose
 * lists them, and CK_FORK=yes carries on after a crash. */
#include "support/fixtures.h"
#include "support/heap.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TESTS = 4096, TIMEOUT_SECONDS = 300 };

typedef struct {
    char name[256]; /* with its file */
    const TTest *test;
    TTest wrapped; /* the same, run by run_case */
    int repeats;
} entry;

static entry entries[MOST_TESTS];
static const entry *selected[MOST_TESTS]; /* in the order in which they run */
static size_t entry_count, selected_count, begun_count;
static long live_before;
static bool has_returned;

void register_test(const char *file, const TTest *test, int repeats) {
    if (entry_count == MOST_TESTS)
        abort();
    entry *added = &entries[entry_count++];
    *added = (entry){.test = test, .repeats = repeats};
    snprintf(added->name, sizeof added->name, "%s/%s", file, test->name);
}

/* tests/steps.sh counts the tests from these lines. */
static void record(const char *event) {
    const char *path = getenv("WORDIDENT_TEST_EVENTS");
    FILE *events = path ? fopen(path, "a") : NULL;
    if (events) {
        fprintf(events, "%s %s\n", event, selected[begun_count - 1]->name);
        fclose(events);
    }
}

static void begin_function(void) {
    begun_count++;
}

/* A failed assertion jumps out of the test's function. */
static void run_case(int turn) {
    selected[begun_count - 1]->test->fn(turn);
    has_returned = true;
}

/* A test that fails may leave fixtures behind, so the next one clears up after it. */
static void set_up(void) {
    record("began");
    has_returned = false;
    test_heap_recover();
    release_fixtures();
    live_before = test_heap_live();
}

static void tear_down(void) {
    release_fixtures();
    ck_assert_msg(test_heap_live() == live_before, "the test leaked %ld blocks",
                  test_heap_live() - live_before);
    if (has_returned)
        record("passed");
}

static bool is_selected(const entry *candidate, int count, char **patterns) {
    for (int i = 0; i < count; i++)
        if (strstr(candidate->name, patterns[i]))
            return true;
    return count == 0;
}

static TCase *make_case(entry *chosen) {
    TCase *tests = tcase_create(chosen->test->name);
    selected[selected_count++] = chosen;
    tcase_add_unchecked_fixture(tests, begin_function, NULL);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    chosen->wrapped = *chosen->test;
    chosen->wrapped.fn = run_case;
    tcase_add_loop_test(tests, &chosen->wrapped, 0, chosen->repeats);
    return tests;
}

int main(int argc, char **argv) {
    Suite *suite = suite_create(argv[0]);
    for (size_t i = 0; i < entry_count; i++)
        if (is_selected(&entries[i], argc - 1, argv + 1))
            suite_add_tcase(suite, make_case(&entries[i]));
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, getenv("CK_FORK") ? CK_FORK_GETENV : CK_NOFORK);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    release_fixtures();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Runs every test, or those whose name or file contains one of the arguments. CK_VERBOSITY=verbose
 * lists them, and CK_FORK=yes carries on after a crash. */
#include "support/fixtures.h"
#include "support/heap.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TESTS = 4096, TIMEOUT_SECONDS = 300 };

typedef struct {
    const char *file;
    const TTest *test;
    int repeats;
} entry;

static entry entries[MOST_TESTS];
static size_t entry_count;
static long live_before;

void register_test(const char *file, const TTest *test, int repeats) {
    if (entry_count == MOST_TESTS)
        abort();
    entries[entry_count++] = (entry){file, test, repeats};
}

/* A test that fails never reaches its teardown, so the next one clears up after it. */
static void set_up(void) {
    test_heap_recover();
    release_fixtures();
    live_before = test_heap_live();
}

static void tear_down(void) {
    release_fixtures();
    ck_assert_msg(test_heap_live() == live_before, "the test leaked %ld blocks",
                  test_heap_live() - live_before);
}

static bool is_selected(const entry *candidate, int count, char **patterns) {
    for (int i = 0; i < count; i++)
        if (strstr(candidate->test->name, patterns[i]) || strstr(candidate->file, patterns[i]))
            return true;
    return count == 0;
}

static TCase *make_case(const entry *chosen) {
    TCase *tests = tcase_create(chosen->test->name);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_loop_test(tests, chosen->test, 0, chosen->repeats);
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

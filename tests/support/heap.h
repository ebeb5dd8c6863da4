/* The controls of the heap that tests link instead of the library's. */
#ifndef TESTS_SUPPORT_HEAP_H
#define TESTS_SUPPORT_HEAP_H

#include <stdbool.h>
#include <stddef.h>

/* Blocks that have not been freed. */
long test_heap_live(void);

/* Prints that number when the process ends. */
void test_heap_report_at_exit(void);

/* Lets `successes` allocations succeed and fails the next. */
void test_heap_fail_after(size_t successes);

/* Withdraws the planned failure. True if it had already happened. */
bool test_heap_recover(void);

#endif

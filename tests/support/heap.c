#include "base/heap.h"
#include "support/heap.h"
#include "support/support.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

static atomic_size_t asked, doomed = SIZE_MAX;
static atomic_long live;

static void *counted(void *block) {
    live += block != NULL;
    return block;
}

void *heap_zeroed(size_t bytes) {
    return asked++ == doomed ? NULL : counted(calloc(1, bytes));
}

void *heap_resize(void *block, size_t bytes) {
    if (asked++ == doomed)
        return NULL;
    return block ? realloc(block, bytes) : counted(malloc(bytes));
}

void heap_free(void *block) {
    live--;
    free(block);
}

size_t test_allocation_count(void) {
    return asked;
}

long test_heap_live(void) {
    return live;
}

void test_heap_fail_after(size_t successes) {
    doomed = asked + successes;
}

bool test_heap_recover(void) {
    return atomic_exchange(&doomed, SIZE_MAX) < asked;
}

static void print_live(void) {
    printf("%ld\n", test_heap_live());
}

void test_heap_report_at_exit(void) {
    atexit(print_live);
}

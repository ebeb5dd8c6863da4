#include "base/arena.h"

#include <stdalign.h>
#include <string.h>

/* A request above LARGE_SIZE gets a block of its own, so that little of a block is wasted. */
enum { BLOCK_SIZE = 64 * 1024, LARGE_SIZE = BLOCK_SIZE / 8, ALIGNMENT = alignof(max_align_t) };

struct arena_block {
    arena_block *previous;
    alignas(max_align_t) char bytes[];
};

static char *add_block(arena *pool, size_t bytes, bool zeroed) {
    size_t size = sizeof(arena_block) + bytes;
    arena_block *block = zeroed ? memory_zeroed(1, size) : memory_raw(1, size);
    if (!block)
        return NULL;
    block->previous = pool->blocks;
    pool->blocks = block;
    return block->bytes;
}

static void *take(arena *pool, size_t count, size_t size, bool zeroed) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX)
        return NULL;
    if (bytes > LARGE_SIZE)
        return add_block(pool, bytes, zeroed);
    size_t padding = -(uintptr_t)pool->next & (ALIGNMENT - 1);
    if (!pool->next || padding + bytes > (size_t)(pool->end - pool->next)) {
        char *fresh = add_block(pool, BLOCK_SIZE, false);
        if (!fresh)
            return NULL;
        pool->next = fresh;
        pool->end = fresh + BLOCK_SIZE;
        padding = 0;
    }
    char *start = pool->next + padding;
    pool->next = start + bytes;
    return zeroed ? memset(start, 0, bytes) : start;
}

void *arena_raw(arena *pool, size_t count, size_t size) {
    return take(pool, count, size, false);
}

void *arena_zeroed(arena *pool, size_t count, size_t size) {
    return take(pool, count, size, true);
}

void arena_free(arena *pool) {
    while (pool->blocks) {
        arena_block *previous = pool->blocks->previous;
        memory_free(pool->blocks);
        pool->blocks = previous;
    }
    *pool = (arena){0};
}

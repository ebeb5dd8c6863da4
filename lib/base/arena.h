/* Many allocations with one lifetime. A job's function takes an arena and returns at its first
 * failure; its caller frees the arena. All zeros is an empty arena. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/memory.h"

typedef struct arena_block arena_block;

typedef struct {
    arena_block *blocks;
    char *next, *end;
} arena;

/* Aligned for any type; NULL on failure. */
void *arena_raw(arena *pool, size_t count, size_t size);
void *arena_zeroed(arena *pool, size_t count, size_t size);

void arena_free(arena *pool);

#define ARENA_NEW(pool, type, count) ((type *)arena_zeroed(pool, count, sizeof(type)))
#define ARENA_RAW(pool, type, count) ((type *)arena_raw(pool, count, sizeof(type)))

#endif

/* Vector kernels, chosen at run time.
 *
 * A kernel is written once, as a KERNEL function over the types of base/lanes.h. Its module wraps
 * it twice, plainly and with TARGET_AVX2, lists the wrappers in a constant table for each
 * cpu_level, and picks a table by cpu_best_level; base/vector.c is the pattern. Only KERNEL
 * functions may take or return vectors, as the levels pass them differently.
 *
 * The number of lanes and the order of operations are those of the source, and nothing is fused, so
 * every level gives the same bits. Short loops over vectors are unrolled by a pragma, since GCC
 * would not do so at -O2, which R compiles with. */
#ifndef BASE_CPU_H
#define BASE_CPU_H

typedef enum { CPU_PLAIN, CPU_AVX2, CPU_LEVEL_COUNT } cpu_level;

#define KERNEL static inline __attribute__((always_inline))

/* GCC for Windows does not align the stack for AVX, so the assembler has to make up for it. */
#if defined(__x86_64__) && (!defined(_WIN32) || defined(UNALIGNED_VECTOR_MOVES))

#define TARGET_AVX2 __attribute__((target("avx2")))

static inline cpu_level cpu_best_level(void) {
    return __builtin_cpu_supports("avx2") ? CPU_AVX2 : CPU_PLAIN;
}

#else

#define TARGET_AVX2

static inline cpu_level cpu_best_level(void) {
    return CPU_PLAIN;
}

#endif
#endif

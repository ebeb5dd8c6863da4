/* Four doubles at a time, for the kernels that base/cpu.h describes. */
#ifndef BASE_LANES_H
#define BASE_LANES_H

#include "base/cpu.h"

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { LANES = 4 };

typedef double lanes __attribute__((vector_size(32)));
typedef uint64_t lane_bits __attribute__((vector_size(32)));

/* What a comparison gives: all ones where it holds, else zeros. */
#define LANES_WHERE(comparison) ((lane_bits)(comparison))

KERNEL lanes lanes_all(double value) {
    return (lanes){value, value, value, value};
}

/* `x` where the mask is set, else 0. */
KERNEL lanes lanes_keep(lane_bits mask, lanes x) {
    return (lanes)(mask & (lane_bits)x);
}

KERNEL lanes lanes_choose(lane_bits mask, lanes yes, lanes no) {
    return (lanes)((mask & (lane_bits)yes) | (~mask & (lane_bits)no));
}

KERNEL lanes lanes_max(lanes a, lanes b) {
    return lanes_choose(LANES_WHERE(a > b), a, b);
}

KERNEL lanes lanes_sqrt(lanes x) {
    return (lanes){sqrt(x[0]), sqrt(x[1]), sqrt(x[2]), sqrt(x[3])};
}

KERNEL lanes lanes_load(const double *from) {
    lanes x;
    memcpy(&x, from, sizeof x);
    return x;
}

/* Loads 1 to 3 values and then zeros, without a branch and without reading past them. */
KERNEL lanes lanes_load_few(const double *from, size_t count) {
    static const double ramp[] = {1, 1, 1, 0, 0, 0};
    lanes x = {from[0], from[count / 2], from[count - 1], 0};
    return lanes_keep(LANES_WHERE(lanes_load(ramp + 3 - count) > 0), x);
}

KERNEL void lanes_store(double *to, lanes x) {
    memcpy(to, &x, sizeof x);
}

KERNEL double lanes_sum(lanes x) {
    return (x[0] + x[2]) + (x[1] + x[3]);
}

/* The polynomials below are Chebyshev fits whose error is far below the rounding. */

/* log(1 + f) for 1 + f between the square roots of 1/2 and 2, as 2 atanh(s). */
KERNEL lanes lanes_log1p_near_0(lanes f) {
    lanes s = f / (f + 2), z = s * s, z2 = z * z;
    lanes low = (0.666666666666667 + 0.39999999999899505 * z) +
                z2 * (0.28571428625975487 + 0.2222221113479508 * z);
    lanes high = (0.18182889125261723 + 0.15331721600556042 * z) + z2 * 0.14616449685043406;
    return f - s * (f - z * (low + (z2 * z2) * high));
}

/* Good to 2 ulp for positive normal numbers, and finite for anything else. */
KERNEL lanes lanes_log2(lanes x) {
    const uint64_t root_half = 0x3fe6a09e667f3bcd, one = 0x3ff0000000000000;
    const uint64_t fraction_bits = 0x000fffffffffffff, two_to_52 = 0x4330000000000000;
    lane_bits shifted = (lane_bits)x + (one - root_half);
    lanes exponent = (lanes)((shifted >> 52) | two_to_52) - (0x1p52 + 1023);
    lanes mantissa = (lanes)((shifted & fraction_bits) + root_half);
    return exponent + lanes_log1p_near_0(mantissa - 1) * 1.4426950408889634;
}

/* exp(r) for r within half of log(2) of 0. */
KERNEL lanes lanes_exp_near_0(lanes r) {
    lanes r2 = r * r, r4 = r2 * r2;
    lanes low = (0.5000000000000001 + 0.16666666666666669 * r) +
                r2 * (0.041666666666624164 + 0.008333333333330065 * r);
    lanes middle = (0.0013888888917196719 + 0.00019841269863040545 * r) +
                   r2 * (2.4801521322368692e-05 + 2.7557268480310024e-06 * r);
    lanes high = 2.7620075879983367e-07 + 2.5100375832561234e-08 * r;
    return 1 + (r + r2 * (low + r4 * (middle + r4 * high)));
}

/* Good to 2 ulp up to 709, and 0 below -708, so never subnormal. */
KERNEL lanes lanes_exp(lanes x) {
    const double rounder = 0x1.8p52, log_2_high = 0x1.62e42feep-1,
                 log_2_low = 0x1.a39ef35793c76p-33;
    lanes rounded = x * 1.4426950408889634 + rounder, power = rounded - rounder;
    lanes rest = lanes_exp_near_0((x - power * log_2_high) - power * log_2_low);
    lanes scaled = (lanes)((lane_bits)rest + ((lane_bits)rounded << 52));
    return lanes_keep(LANES_WHERE(x >= -708), scaled);
}

#endif

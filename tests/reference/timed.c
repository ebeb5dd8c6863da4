#include "reference/timed.h"

#include <math.h>
#include <stdlib.h>

static double *zeros(int rows, int columns) {
    double *values = calloc((size_t)rows * (size_t)columns, sizeof *values);
    if (!values)
        abort();
    return values;
}

static double *row_of(double *values, literal_chain chain, int index) {
    return values + (size_t)index * (size_t)chain.word_count;
}

static void normalise(double *row, int count) {
    double sum = 0;
    for (int word = 0; word < count; word++)
        sum += row[word];
    for (int word = 0; word < count; word++)
        row[word] /= sum;
}

static double *likelihoods(literal_chain chain, int length) {
    double *all = zeros(length, chain.word_count);
    for (int index = 0; index < length; index++) {
        double *row = row_of(all, chain, index), highest = -INFINITY;
        for (int word = 0; word < chain.word_count; word++) {
            row[word] = chain.log_likelihood(chain.subject, index, word);
            highest = fmax(highest, row[word]);
        }
        for (int word = 0; word < chain.word_count; word++)
            row[word] = exp(row[word] - highest);
    }
    return all;
}

static double *forward_pass(literal_chain chain, int length, double *seen) {
    double *all = zeros(length, chain.word_count);
    for (int index = 0; index < length; index++) {
        double *row = row_of(all, chain, index), *likelihood = row_of(seen, chain, index);
        for (int previous = -1; previous < chain.word_count; previous++) {
            double weight = index == 0     ? previous < 0
                            : previous < 0 ? 0
                                           : row_of(all, chain, index - 1)[previous];
            for (int word = 0; weight > 0 && word < chain.word_count; word++)
                if (likelihood[word] > 0)
                    row[word] += weight * chain.prior(chain.subject, index, previous, word) *
                                 likelihood[word];
        }
        normalise(row, chain.word_count);
    }
    return all;
}

static double *backward_pass(literal_chain chain, int length, double *seen) {
    double *all = zeros(length, chain.word_count);
    for (int word = 0; word < chain.word_count; word++)
        row_of(all, chain, length - 1)[word] = 1;
    for (int index = length - 1; index > 0; index--) {
        double *row = row_of(all, chain, index - 1), *likelihood = row_of(seen, chain, index);
        for (int previous = 0; previous < chain.word_count; previous++)
            for (int word = 0;
                 row_of(seen, chain, index - 1)[previous] > 0 && word < chain.word_count; word++)
                if (likelihood[word] > 0)
                    row[previous] += chain.prior(chain.subject, index, previous, word) *
                                     likelihood[word] * row_of(all, chain, index)[word];
        normalise(row, chain.word_count);
    }
    return all;
}

double *literal_posteriors(literal_chain chain, int length) {
    double *seen = likelihoods(chain, length);
    double *forward = forward_pass(chain, length, seen);
    double *backward = backward_pass(chain, length, seen);
    for (int index = 0; index < length; index++) {
        for (int word = 0; word < chain.word_count; word++)
            row_of(forward, chain, index)[word] *= row_of(backward, chain, index)[word];
        normalise(row_of(forward, chain, index), chain.word_count);
    }
    free(seen);
    free(backward);
    return forward;
}

#include "base/arena.h"
#include "base/random.h"
#include "base/sort.h"
#include "base/string_set.h"
#include "support/heap.h"
#include "support/support.h"

#include <stdalign.h>
#include <stdio.h>
#include <string.h>

TEST(sizes_that_overflow_are_refused) {
    arena pool = {0};
    ARRAY(double) numbers = {0};
    ck_assert_ptr_null(memory_raw(SIZE_MAX / 2 + 2, 2));
    ck_assert_ptr_null(memory_zeroed(SIZE_MAX / 2 + 2, 2));
    ck_assert_ptr_null(arena_raw(&pool, SIZE_MAX / 2 + 2, 2));
    ck_assert_ptr_null(arena_raw(&pool, SIZE_MAX - 1, 1));
    ASSERT_FAILS(ARRAY_RESERVE(numbers, SIZE_MAX / 4, ERR), WID_ERROR_MEMORY, "out of memory");
}
END_TEST

TEST(an_arena_gives_aligned_zeroed_separate_pieces) {
    enum { PIECES = 200 };
    arena pool = {0};
    unsigned char *pieces[PIECES];
    for (size_t i = 0; i < PIECES; i++) {
        ck_assert_ptr_nonnull(arena_raw(&pool, 3, 1));
        pieces[i] = arena_zeroed(&pool, i * 50 + 1, 1);
        ck_assert_uint_eq((uintptr_t)pieces[i] % alignof(max_align_t), 0);
        ck_assert(pieces[i][0] == 0 && pieces[i][i * 50] == 0);
        memset(pieces[i], (int)i, i * 50 + 1);
    }
    for (size_t i = 0; i < PIECES; i++)
        ck_assert(pieces[i][0] == i && pieces[i][i * 50] == i);
    arena_free(&pool);
    test_heap_fail_after(0);
    ck_assert_ptr_null(arena_raw(&pool, 1, 1));
    ck_assert_ptr_nonnull(arena_raw(&pool, 0, 8));
    arena_free(&pool);
}
END_TEST

TEST(a_handle_goes_with_its_last_owner) {
    references owners = {0};
    ck_assert_ptr_eq(retain(&owners), &owners);
    ck_assert(!release(&owners));
    ck_assert(release(&owners));
    ck_assert(!retain(NULL) && !release(NULL));
}
END_TEST

TEST(errors_gain_context_and_stay_on_one_line) {
    wid_status status = FAIL(ERR, WID_ERROR_INPUT, "bad \"%s\" %.1f", "a\nb\033", 0.5);
    ASSERT_FAILS(error_context(ERR, status, "line %d", 3), WID_ERROR_INPUT,
                 "line 3: bad \"a b \" 0.5");
    ck_assert_int_eq(error_context(NULL, FAIL(NULL, WID_ERROR_FILE, "x"), "y"), WID_ERROR_FILE);
    ck_assert(wid_error_status(NULL) == -1 && !wid_error_message(NULL));
}
END_TEST

REPEATED_TEST(an_error_keeps_its_status_when_memory_runs_out, 2) {
    test_heap_fail_after((size_t)_i);
    ASSERT_FAILS(FAIL(ERR, WID_ERROR_LIMIT, "too long"), WID_ERROR_LIMIT, "out of memory");
}
END_TEST

static slice numbered(char text[32], uint32_t number) {
    return (slice){text, (size_t)snprintf(text, 32, "%0*u", (int)(number % 14), number)};
}

TEST(a_string_set_numbers_strings_in_order_of_arrival) {
    enum { STRINGS = 200000 }; /* enough for some hashes to agree */
    string_set set = {0}, copy;
    char text[32];
    uint32_t id = 0, wrong = 0;
    ck_assert_uint_eq(string_set_find(&set, slice_of("")), NOT_FOUND);
    for (uint32_t i = 0; i < 2 * STRINGS; i++)
        wrong += string_set_add(&set, numbered(text, i % STRINGS), &id, NULL) || id != i % STRINGS;
    ASSERT_OK(string_set_copy(&set, &copy, ERR));
    string_set_free(&set);
    ASSERT_OK(string_set_add(&copy, slice_of(""), &id, ERR));
    ck_assert_uint_eq(string_set_find(&copy, slice_of("")), STRINGS);
    for (uint32_t i = 0; i < STRINGS; i++) {
        wrong += string_set_find(&copy, numbered(text, i)) != i;
        wrong += strcmp(string_set_get(&copy, i).bytes, text) != 0;
        wrong += string_set_find(&copy, numbered(text, i + STRINGS)) != NOT_FOUND;
    }
    ck_assert_uint_eq(wrong, 0);
    string_set_free(&copy);
}
END_TEST

static wid_status fill_and_copy_set(void *subject, wid_options *options, wid_error **error) {
    (void)subject, (void)options;
    string_set set = {0}, copy = {0};
    char text[32];
    wid_status status = WID_OK;
    for (uint32_t i = 0, id = 0; status == WID_OK && i < 40; i++)
        status = string_set_add(&set, numbered(text, i), &id, error);
    for (uint32_t i = 0; i < set.count; i++)
        ck_assert_uint_eq(string_set_find(&set, numbered(text, i)), i);
    if (status == WID_OK)
        status = string_set_copy(&set, &copy, error);
    string_set_free(&set);
    string_set_free(&copy);
    return status;
}

TEST(a_string_set_survives_faults) {
    assert_survives_faults(fill_and_copy_set, NULL, "");
}
END_TEST

TEST(a_buffer_grows_and_ends_in_a_nul) {
    buffer text = {0};
    ASSERT_OK(buffer_append(&text, slice_of("word"), ERR));
    ASSERT_OK(buffer_format(&text, ERR, " %10.2f|%zu", 1.5, (size_t)7));
    ck_assert_str_eq(text.items, "word       1.50|7");
    ck_assert_uint_eq(text.count, 17);
    memory_free(text.items);
}
END_TEST

static bool has_lower_key(const void *a, const void *b, const void *context) {
    uint32_t scale = *(const uint32_t *)context;
    return *(const uint32_t *)a / scale < *(const uint32_t *)b / scale;
}

/* An item repeats key * SCALE + place, so a stable sort by key puts the whole numbers in order. */
REPEATED_TEST(sorting_is_stable_for_items_of_any_size, 20) {
    enum { SCALE = 1000 };
    static uint32_t items[SCALE * 5];
    size_t width = 1 + (size_t)_i % 5, count = (size_t)_i * (size_t)_i * 2;
    random_stream stream = random_open(_i, RANDOM_TRIALS, 0, 0);
    for (size_t i = 0; i < count * width; i++)
        items[i] =
            i % width ? items[i - 1] : (uint32_t)(random_below(&stream, 9) * SCALE + i / width);
    ASSERT_OK(
        sort_items(items, count, width * sizeof *items, has_lower_key, &(uint32_t){SCALE}, ERR));
    size_t wrong = 0;
    for (size_t i = 1; i < count * width; i++)
        wrong += i % width ? items[i] != items[i - 1] : items[i] <= items[i - 1];
    ck_assert_uint_eq(wrong, 0);
}
END_TEST

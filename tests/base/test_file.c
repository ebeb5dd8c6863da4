#include "base/file.h"
#include "base/random.h"
#include "support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

static void save(const char *text, const char *path) {
    ASSERT_OK(wid_file_save(text, (int64_t)strlen(text), path, ERR));
}

static void assert_holds(const char *path, const char *expected) {
    buffer content = {0};
    ASSERT_OK(file_read(path, &content, ERR));
    ck_assert_uint_eq(content.count, strlen(expected));
    ck_assert(strcmp(content.items, expected) == 0);
    memory_free(content.items);
}

static void assert_refused(const char *path, wid_status status, const char *fragment) {
    buffer content = {0};
    ASSERT_FAILS(file_read(path, &content, ERR), status, fragment);
    memory_free(content.items);
}

static bool has_drafts(void) {
    glob_t found;
    bool any = glob(test_path(".*part"), 0, NULL, &found) == 0;
    globfree(&found);
    return any;
}

/* Adds a gzip member to a file, through zlib's own writer. */
static void append_member(const char *path, const char *text) {
    gzFile file = gzopen(path, "ab");
    gzputs(file, text);
    ck_assert_int_eq(gzclose(file), Z_OK);
}

static size_t read_raw(const char *path, char bytes[256]) {
    FILE *file = fopen(path, "rb");
    size_t size = fread(bytes, 1, 256, file);
    fclose(file);
    return size;
}

REPEATED_TEST(files_round_trip_plain_and_gzipped, 8) {
    static const size_t sizes[] = {0, 1, 65536, 300001};
    static char text[300002];
    random_stream stream = random_open(_i, RANDOM_TRIALS, 0, 0);
    size_t size = sizes[_i / 2];
    for (size_t i = 0; i < size; i++)
        text[i] = (char)(32 + random_below(&stream, 224));
    text[size] = '\0';
    const char *path = test_path(_i % 2 ? "ü.gz" : "ü.txt");
    save(text, path);
    assert_holds(path, text);
    char start[256];
    ck_assert_int_eq(read_raw(path, start) > 0 && start[0] == '\x1f', _i % 2);
}
END_TEST

TEST(gzip_members_are_joined_and_padding_is_ignored) {
    const char *path = test_path("no_suffix");
    append_member(path, "one ");
    append_member(path, "");
    append_member(path, "two");
    ck_assert_int_eq(truncate(path, 512), 0);
    assert_holds(path, "one two");
}
END_TEST

TEST(gzip_that_is_cut_or_damaged_is_refused) {
    char bytes[256];
    append_member(test_path("a.gz"), "some words");
    size_t size = read_raw(test_path("a.gz"), bytes);
    for (size_t kept = 2; kept < size; kept++)
        assert_refused(test_file("b.gz", bytes, kept), WID_ERROR_INPUT, "b.gz is cut short");
    memset(bytes + size, 'x', 4);
    assert_refused(test_file("b.gz", bytes, size + 4), WID_ERROR_INPUT, "b.gz is damaged");
    bytes[size - 6] ^= 1;
    assert_refused(test_file("b.gz", bytes, size), WID_ERROR_INPUT, "b.gz is damaged");
}
END_TEST

TEST(a_file_past_the_limits_is_refused) {
    static char megabyte[1 << 20];
    memset(megabyte, 'a', sizeof megabyte - 1);
    append_member(test_path("one.gz"), megabyte);
    char member[4096];
    FILE *one = fopen(test_path("one.gz"), "rb"), *many = fopen(test_path("many.gz"), "wb");
    size_t size = fread(member, 1, sizeof member, one);
    for (int i = 0; i < 200; i++)
        fwrite(member, 1, size, many);
    fclose(one);
    fclose(many);
    assert_refused(test_path("many.gz"), WID_ERROR_LIMIT, "100 times its size");
    ck_assert_int_eq(truncate(test_file("sparse", "", 0), 4000000001), 0);
    assert_refused(test_path("sparse"), WID_ERROR_LIMIT, "4 GB");
}
END_TEST

TEST(a_path_that_cannot_be_used_is_named) {
    assert_refused(test_path("absent"), WID_ERROR_NOT_FOUND, "absent: No such file");
    assert_refused(test_path("."), WID_ERROR_FILE, "Is a directory");
    ASSERT_FAILS(wid_file_save("x", 1, test_path("."), ERR), WID_ERROR_FILE, "Is a directory");
    ASSERT_FAILS(wid_file_save("x", 1, test_path("no/a"), ERR), WID_ERROR_NOT_FOUND, "no/a");
    ASSERT_FAILS(wid_file_save("x", -1, test_path("a"), ERR), WID_ERROR_ARGUMENT, "size");
    ck_assert_int_eq(symlink("loop", test_path("loop")), 0);
    ASSERT_FAILS(wid_file_save("x", 1, test_path("loop"), ERR), WID_ERROR_FILE, "symbolic links");
}
END_TEST

static wid_status fail_midway(const void *subject, sink *out, wid_error **error) {
    (void)subject;
    for (int i = 0; i < 50000; i++)
        TRY(sink_write(out, slice_of("new"), error));
    return FAIL(error, WID_ERROR_INPUT, "midway");
}

TEST(a_failed_write_leaves_the_old_file_alone) {
    const char *path = test_file("a", "old", 3);
    ASSERT_FAILS(sink_to_file(path, fail_midway, NULL, ERR), WID_ERROR_INPUT, "midway");
    assert_holds(path, "old");
    ck_assert(!has_drafts());
}
END_TEST

static int32_t refuse(void *user, const char *bytes, int64_t size) {
    (void)user, (void)bytes, (void)size;
    return ENOSPC;
}

TEST(a_callbacks_failure_is_an_error) {
    ASSERT_FAILS(sink_to_callback(refuse, NULL, fail_midway, NULL, ERR), WID_ERROR_FILE,
                 "No space");
}
END_TEST

TEST(replacing_keeps_links_and_modes) {
    struct stat facts;
    ck_assert_int_eq(chmod(test_file("real", "old", 3), 0640), 0);
    ck_assert_int_eq(symlink("real", test_path("link")), 0);
    ck_assert_int_eq(symlink(test_path("future"), test_path("dangling")), 0);
    save("new", test_path("link"));
    save("born", test_path("dangling"));
    assert_holds(test_path("real"), "new");
    assert_holds(test_path("future"), "born");
    ck_assert(lstat(test_path("link"), &facts) == 0 && S_ISLNK(facts.st_mode));
    ck_assert(stat(test_path("real"), &facts) == 0 && (facts.st_mode & 0777) == 0640);
}
END_TEST

TEST(a_fifo_is_written_in_place) {
    char got[8] = "";
    ck_assert_int_eq(mkfifo(test_path("fifo"), 0600), 0);
    int reader = open(test_path("fifo"), O_RDONLY | O_NONBLOCK);
    save("hello", test_path("fifo"));
    ck_assert_int_eq(read(reader, got, sizeof got - 1), 5);
    ck_assert_str_eq(got, "hello");
    close(reader);
}
END_TEST

static wid_status save_and_read(void *path, wid_options *options, wid_error **error) {
    (void)options;
    buffer content = {0};
    TRY(wid_file_save("words", 5, path, error));
    wid_status status = file_read(path, &content, error);
    memory_free(content.items);
    return status;
}

TEST(files_survive_faults) {
    assert_survives_faults(save_and_read, (void *)test_path("a.gz"), "");
    assert_holds(test_path("a.gz"), "words");
    ck_assert(!has_drafts());
}
END_TEST

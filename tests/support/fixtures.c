#include "support/fixtures.h"

#include "support/support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct fixture {
    struct fixture *previous;
    wid_options *options;
    char text[];
} fixture;

wid_error *test_error;
static fixture *fixtures;
static const char *folder;

static fixture *keep(const char *first, const char *second) {
    size_t size = strlen(first) + strlen(second) + 2;
    fixture *kept = calloc(1, sizeof *kept + size);
    if (!kept)
        abort();
    snprintf(kept->text, size, "%s%s%s", first, *first ? "/" : "", second);
    kept->previous = fixtures;
    return fixtures = kept;
}

void assert_status(wid_status got, wid_status expected, const char *fragment, const char *file,
                   int line) {
    char message[1024] = "";
    if (test_error)
        snprintf(message, sizeof message, "%s", wid_error_message(test_error));
    wid_status carried = test_error ? wid_error_status(test_error) : WID_OK;
    wid_error_free(test_error);
    test_error = NULL;
    if (got != expected || carried != got || (fragment && !strstr(message, fragment)))
        _ck_assert_failed(file, line, "status", "got %d (error %d \"%s\"), expected %d \"%s\"", got,
                          carried, message, expected, fragment ? fragment : "");
}

wid_options *test_options(const char *settings) {
    fixture *kept = keep("", settings ? settings : "");
    ASSERT_OK(wid_options_new(&kept->options, ERR));
    char *rest = NULL;
    for (char *name = strtok_r(kept->text, " ", &rest); name; name = strtok_r(NULL, " ", &rest)) {
        char *equals = strchr(name, '=');
        if (equals)
            *equals = '\0';
        ASSERT_OK(wid_options_set(kept->options, name, equals ? equals + 1 : "1", ERR));
    }
    return kept->options;
}

const char *test_path(const char *name) {
    if (!folder) {
        const char *parent = getenv("TMPDIR");
        folder = mkdtemp(keep(parent && *parent ? parent : "/tmp", "wordident-XXXXXX")->text);
        ck_assert_ptr_nonnull(folder);
    }
    return keep(folder, name)->text;
}

const char *test_file(const char *name, const char *bytes, size_t size) {
    const char *path = test_path(name);
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(bytes, 1, size, file), size);
    ck_assert_int_eq(fclose(file), 0);
    return path;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

void release_fixtures(void) {
    if (folder)
        nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    folder = NULL;
    while (fixtures) {
        fixture *previous = fixtures->previous;
        wid_options_free(fixtures->options);
        free(fixtures);
        fixtures = previous;
    }
    wid_error_free(test_error);
    test_error = NULL;
}

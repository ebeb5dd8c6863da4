#include "base/system.h"

#include "base/c_locale.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, MOST_DRAFTS = 10000 };

void system_prefer_large_pages(void *block, size_t bytes) {
#ifdef MADV_HUGEPAGE
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    /* Advice for only a part of the block's mapping would split it, and then growing would copy. */
    size_t before = (uintptr_t)block % page;
    madvise((char *)block - before, before + bytes, MADV_HUGEPAGE);
#else
    (void)block;
    (void)bytes;
#endif
}

size_t system_processor_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed; /* a cluster's scheduler grants only some of a node's processors */
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return (size_t)MAX(online, 1);
}

int system_open_input(const char *path, FILE **file, uint64_t *size) {
    *file = fopen(path, "rbe");
    if (!*file)
        return errno;
    struct stat facts;
    bool is_known = fstat(fileno(*file), &facts) == 0 && S_ISREG(facts.st_mode);
    *size = is_known ? (uint64_t)facts.st_size : 0;
    return 0;
}

/* The length of a path's folder, with its last slash. */
static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* Such a name, which is where /dev/stdout leads, stands for a file that is already open. */
static bool names_descriptor(const char *path) {
    return strncmp(path, "/dev/fd/", 8) == 0 || strncmp(path, "/proc/", 6) == 0;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static int follow_links(const char *path, char target[PATH_MAX]) {
    if (c_format(target, PATH_MAX, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int links = 0; links < MOST_LINKS; links++) {
        char next[PATH_MAX];
        ssize_t length = readlink(target, next, sizeof next);
        if (length <= 0 || names_descriptor(target))
            return 0;
        size_t kept = next[0] == '/' ? 0 : folder_length(target);
        if (c_format(target + kept, PATH_MAX - kept, "%.*s", (int)length, next) >= PATH_MAX - kept)
            return ENAMETOOLONG;
    }
    return ELOOP;
}

static int open_stream(const char *path, int flags, mode_t mode, FILE **file) {
    int descriptor = open(path, O_WRONLY | O_CLOEXEC | flags, mode);
    if (descriptor < 0)
        return errno;
    *file = fdopen(descriptor, "wb");
    if (*file)
        return 0;
    close(descriptor);
    if (flags & O_EXCL)
        unlink(path);
    return ENOMEM;
}

static int open_draft(system_output *output, mode_t mode) {
    int code = EEXIST;
    for (int attempt = 0; code == EEXIST && attempt < MOST_DRAFTS; attempt++) {
        if (c_format(output->draft, PATH_MAX, "%.*s.wordident-%ld-%d.part",
                     (int)folder_length(output->target), output->target, (long)getpid(),
                     attempt) >= PATH_MAX)
            return ENAMETOOLONG;
        code = open_stream(output->draft, O_CREAT | O_EXCL, mode, &output->file);
    }
    return code;
}

/* If the old group cannot be kept, its rights must not pass to another group. Some file systems
 * have no modes, so failing to set one is no error. */
static void inherit_rights(int descriptor, const struct stat *old) {
    bool same_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                      fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    fchmod(descriptor, old->st_mode & (same_group ? 0777 : 0707));
}

int system_open_output(const char *path, system_output *output) {
    char target[PATH_MAX];
    int code = follow_links(path, target);
    if (code != 0)
        return code;
    struct stat old;
    output->replaces = stat(target, &old) == 0;
    if (names_descriptor(target) || (output->replaces && !S_ISREG(old.st_mode)))
        return open_stream(target, O_APPEND, 0, &output->file);
    if (output->replaces && access(target, W_OK) != 0)
        return errno;
    output->target = memory_copy(target, strlen(target) + 1, 1);
    output->draft = NEW(char, PATH_MAX);
    if (!output->target || !output->draft)
        return ENOMEM;
    code = open_draft(output, output->replaces ? 0600 : 0666);
    if (code == 0 && output->replaces)
        inherit_rights(fileno(output->file), &old);
    return code;
}

static int finish_output(const system_output *output, bool complete) {
    int code = fflush(output->file) == 0 ? 0 : errno;
    /* Waiting for the disk matters only where a power cut could lose an older file. */
    if (code == 0 && complete && output->draft && output->replaces &&
        fsync(fileno(output->file)) != 0 && errno != EINVAL)
        code = errno;
    if (fclose(output->file) != 0 && code == 0)
        code = errno;
    if (!output->draft)
        return code;
    if (code == 0 && complete && rename(output->draft, output->target) != 0)
        code = errno;
    if (code != 0 || !complete)
        unlink(output->draft);
    return code;
}

int system_close_output(system_output *output, bool complete) {
    int code = output->file ? finish_output(output, complete) : 0;
    memory_free(output->target);
    memory_free(output->draft);
    *output = (system_output){0};
    return code;
}

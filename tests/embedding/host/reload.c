/* Loads the plug-in that its argument names, runs the job and unloads it, again and again. The
 * library must leave the process each time, and leave no thread, descriptor or memory behind. */
#include <dirent.h>
#include <dlfcn.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

/* The allocator's and the loader's own caches fill during the first rounds. */
enum { ROUNDS = 20, WARM_ROUNDS = 5, SLACK_BYTES = 2048 };

static void require(int holds, const char *complaint) {
    if (holds)
        return;
    fprintf(stderr, "%s\n", complaint);
    exit(EXIT_FAILURE);
}

static int count_entries(const char *path) {
    DIR *folder = opendir(path);
    require(folder != NULL, path);
    int count = 0;
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

static size_t bytes_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static int is_library_loaded(void) {
    void *library = dlopen("libwordident.so.1", RTLD_NOW | RTLD_NOLOAD);
    return library && dlclose(library) == 0;
}

static void run_rounds(const char *path, int rounds) {
    for (int round = 0; round < rounds; round++) {
        void *plugin = dlopen(path, RTLD_NOW);
        require(plugin != NULL, dlerror());
        require(is_library_loaded(), "the library is not loaded");
        void (*print)(void);
        *(void **)&print = dlsym(plugin, "job_print");
        print();
        dlclose(plugin);
        require(!is_library_loaded(), "the library is still loaded");
    }
}

int main(int argc, char **argv) {
    require(argc == 2, "usage: reload PLUGIN");
    int descriptors = count_entries("/proc/self/fd"), threads = count_entries("/proc/self/task");
    run_rounds(argv[1], WARM_ROUNDS);
    size_t bytes = bytes_in_use();
    run_rounds(argv[1], ROUNDS - WARM_ROUNDS);
    require(count_entries("/proc/self/fd") == descriptors, "descriptors were left open");
    require(count_entries("/proc/self/task") == threads, "threads were left running");
    require(bytes_in_use() < bytes + SLACK_BYTES, "memory was left behind");
    return EXIT_SUCCESS;
}

#include "command.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

int main(int argc, char **argv) {
    return run_program(argc, argv);
}

void restore_terminal(void) {
}

bool is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

int terminal_width(FILE *stream) {
    struct winsize size;
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_ino != 0 && first.st_ino == second.st_ino && first.st_dev == second.st_dev;
}

bool path_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool can_write_beside(const char *path) {
    const char *slash = strrchr(path, '/');
    size_t length = slash ? (size_t)(slash + 1 - path) : 0;
    char *folder = memcpy(allocate(length + 1, 1), path, length);
    bool can_write = access(slash ? folder : ".", W_OK) == 0;
    free(folder);
    return can_write;
}

/* What differs between operating systems, the entry point included. Paths are UTF-8. */
#ifndef CLI_SYSTEM_H
#define CLI_SYSTEM_H

#include <stdbool.h>
#include <stdio.h>

/* The program proper, which the entry point calls with UTF-8 arguments. */
int run_program(int argc, char **argv);

/* Undoes what the entry point did to the terminal, for an exit that does not return to it. */
void restore_terminal(void);

bool is_terminal(FILE *stream);

/* The characters in a line, or 0 if that is not known. */
int terminal_width(FILE *stream);

/* True if both name one ordinary file. */
bool same_file(const char *a, const char *b);

bool path_exists(const char *path);

/* Sets errno if the folder that `path` lies in is missing or closed to us. */
bool can_write_beside(const char *path);

#endif

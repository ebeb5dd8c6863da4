/* Runs the job, in the locale that its argument names, if any. */
#include "job.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

/* A host may use these names, which the library also uses inside. */
void retain(void);
void file_read(void);

void retain(void) {
    abort();
}

void file_read(void) {
    abort();
}

static int has_decimal_comma(void) {
    return strcmp(localeconv()->decimal_point, ",") == 0;
}

int main(int argc, char **argv) {
    if (argc > 1 && !(setlocale(LC_ALL, argv[1]) && has_decimal_comma())) {
        fprintf(stderr, "%s is no locale with a decimal comma\n", argv[1]);
        return EXIT_FAILURE;
    }
    job_print();
    return argc > 1 && !has_decimal_comma() ? EXIT_FAILURE : EXIT_SUCCESS;
}

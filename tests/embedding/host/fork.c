/* Runs the job on threads before a fork, in the child with the parent's models, and after it. */
#include "job.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SECONDS_UNTIL_HUNG = 60 };

static void run(const job_models *models) {
    job_run(models, 2, stdout);
    fflush(stdout);
}

int main(void) {
    job_models *models = job_models_new();
    run(models);
    pid_t child = fork();
    if (child == 0) {
        alarm(SECONDS_UNTIL_HUNG);
        run(models);
        _exit(EXIT_SUCCESS);
    }
    int status = -1;
    waitpid(child, &status, 0);
    run(models);
    job_models_free(models);
    return status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Runs the job on several threads that share one set of models, and prints each one's results. */
#include "job.h"

#include <pthread.h>
#include <stdlib.h>

enum { THREADS = 8 };

typedef struct {
    pthread_t thread;
    const job_models *models;
    int library_threads;
    char *results;
    size_t size;
} worker;

static void *work(void *argument) {
    worker *self = argument;
    FILE *out = open_memstream(&self->results, &self->size);
    job_run(self->models, self->library_threads, out);
    fclose(out);
    return NULL;
}

int main(void) {
    job_models *models = job_models_new();
    worker workers[THREADS];
    for (int i = 0; i < THREADS; i++) {
        workers[i] = (worker){.models = models, .library_threads = 1 + i % 3};
        if (pthread_create(&workers[i].thread, NULL, work, &workers[i]) != 0)
            return EXIT_FAILURE;
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(workers[i].thread, NULL);
        fwrite(workers[i].results, 1, workers[i].size, stdout);
        free(workers[i].results);
    }
    job_models_free(models);
    return EXIT_SUCCESS;
}

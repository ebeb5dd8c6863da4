/* A little of everything that the library does, through its public headers, for the hosts to run
 * and compare. A failure ends the process. */
#ifndef JOB_H
#define JOB_H

#include <stdio.h>

typedef struct job_models job_models;

job_models *job_models_new(void);
void job_models_free(job_models *models);

/* Writes the results, which do not depend on `threads`. */
void job_run(const job_models *models, int threads, FILE *out);

/* All three, on two threads, to standard output. */
void job_print(void);

#endif

#ifndef TESTS_SUPPORT_FIXTURES_H
#define TESTS_SUPPORT_FIXTURES_H

/* Frees the last test's options, paths and error, and removes its scratch folder. */
void release_fixtures(void);

#endif

# A project of its own, which has libwordident as subprojects/wordident.
project('host', 'c')

wordident = dependency('wordident', fallback: 'wordident')

executable('plain', 'plain.c', 'job.c', dependencies: wordident)
executable('threads', 'threads.c', 'job.c', dependencies: [wordident, dependency('threads')])

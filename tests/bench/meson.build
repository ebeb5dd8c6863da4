executable('job', 'job.c', dependencies: wordident_dep)
executable('frame_time', 'frame_time.c', dependencies: wordident_dep)

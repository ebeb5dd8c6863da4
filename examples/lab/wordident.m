% WORDIDENT  Mr. Chips, the timed reader and acuity predictions.
%
% With the library installed, compile the gateway first. In MATLAB, mex takes mkoctfile's place.
%
%   mkoctfile --mex wordident.c $(pkg-config --cflags --libs wordident)
%
% These are its calls:
%
%   reader = wordident('chips', 'model.arpa', options)
%   reader = wordident('timed', 'model.arpa', options, acuity)
%   wordident('begin', reader, 'The old king, who was ill.', options)
%   step = wordident('fixate', reader, position)
%   columns = wordident('table', reader, 'candidates')
%   wordident('free', reader)
%   columns = wordident('predict', acuity, 'frequencies.csv', {'table', 'chair'}, 'words', options)
%
% Options are a struct, such as struct('alpha', 0.9), and may be left out. An acuity model is the
% path of a saved one, or a struct of a curve's options, such as struct('sigma', 3).
%
% A position counts the letters on the screen from 0, punctuation and spaces included. A step has
% the next 'target' and whether the reader has 'finished'. Mr. Chips's also has his 'focus' and its
% 'entropy', and the timed reader's a 'duration' in milliseconds.
%
% A table is a struct of columns, in which a missing number is NaN. In Mr. Chips's tables,
% positions count the words and single spaces alone.

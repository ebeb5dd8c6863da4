function vanishing_words(model, sentences, subject)
% VANISHING_WORDS  A gaze-contingent display for Psychtoolbox, driven by Mr. Chips.
%
%   vanishing_words('model.arpa', 'sentences.txt', 'p01')
%
% He makes the participant's fixations. Each word that he has identified is masked from the next
% fixation on, and a mark shows where he would look next. The mouse stands in for an eye tracker.
% The sentences are on a line each, in ASCII, and the log is reading_SUBJECT.csv.

texts = regexp(fileread(sentences), '\S[^\r\n]*', 'match');
if any([texts{:}] > 127)
    error('This example takes one byte for one letter, so %s must be in ASCII.', sentences);
end
name = sprintf('reading_%s.csv', subject);
if exist(fullfile(pwd, name), 'file')
    error('%s already exists.', name);
end
reader = wordident('chips', model, struct('alpha', 0.9));
freeing = onCleanup(@() wordident('free', reader));

KbName('UnifyKeyNames');
closing = onCleanup(@sca);
grid = open_grid();
if (max(cellfun(@numel, texts)) + 4) * grid.pitch > grid.width
    error('The longest sentence is wider than the screen.');
end

log = fopen(name, 'w');
saving = onCleanup(@() fclose(log));
fprintf(log, 'subject,passage,position,focus,target,step_ms\n');
for passage = 1:numel(texts)
    for row = run_trial(grid, reader, texts{passage})'
        fprintf(log, '%s,%d,%d,%d,%d,%.3f\n', subject, passage - 1, row);
    end
end
end

% A window with one line of letter positions, of which 0 is near its left edge.
function grid = open_grid()
[grid.window, area] = Screen('OpenWindow', max(Screen('Screens')), 255);
Screen('TextFont', grid.window, 'Courier New');
Screen('TextSize', grid.window, 24);
grid.pitch = RectWidth(Screen('TextBounds', grid.window, repmat('x', 1, 50))) / 50;
grid.width = RectWidth(area);
grid.left = 3 * grid.pitch;
grid.top = RectHeight(area) / 2;
end

function show(grid, text, mark)
if ~isempty(text)
    Screen('DrawText', grid.window, text, grid.left, grid.top, 0);
end
Screen('DrawText', grid.window, '^', grid.left + mark * grid.pitch, grid.top + 30, 0);
Screen('Flip', grid.window);
end

% Sets eye.is_new once for each fixation, when the eye has settled on a letter.
function eye = follow(eye, grid)
shortest_fixation = 0.06;
position = floor((GetMouse(grid.window) - grid.left) / grid.pitch);
if position ~= eye.position
    eye = struct('position', position, 'since', GetSecs, 'reported', false);
end
eye.is_new = ~eye.reported && GetSecs - eye.since >= shortest_fixation;
eye.reported = eye.reported || eye.is_new;
end

function down = space_is_down()
[~, ~, keys] = KbCheck;
if keys(KbName('ESCAPE'))
    error('Stopped; the log has the trials so far.');
end
down = keys(KbName('space'));
end

% The sentence appears only once the eye is on the mark at its start.
function eye = await_gaze(grid)
eye = struct('position', NaN, 'is_new', false);
while space_is_down() || ~eye.is_new || abs(eye.position) > 1
    show(grid, '', 0);
    eye = follow(eye, grid);
    eye.reported = false;
end
end

% A row for each fixation, until the space bar is pressed.
function rows = run_trial(grid, reader, text)
wordident('begin', reader, text);
eye = await_gaze(grid);
rows = zeros(0, 4);
step = struct('focus', 0, 'target', 0);
while ~space_is_down()
    eye = follow(eye, grid);
    if eye.is_new
        text(isstrprop(text, 'alphanum') & (1:numel(text)) <= step.focus) = 'x';
        start = GetSecs;
        step = wordident('fixate', reader, eye.position);
        rows(end + 1, :) = [eye.position, step.focus, step.target, 1000 * (GetSecs - start)];
    end
    show(grid, text, step.target);
end
end

/* A scanpath as plain text. Under each line of words, ^3 marks the fixation numbered 3. A new row
 * of marks starts wherever the next would not fit, so time runs rightward and downward. */
#include "base/file.h"
#include "measures/view.h"

#include <utf8proc.h>

typedef struct {
    const wid_scanpaths *paths;
    const wid_options *options;
    int32_t width;
    ARRAY(int32_t) columns;      /* on the screen, of each position of the line */
    ARRAY(area) lines;           /* `first` is a line's first word, and `letters` their count */
    ARRAY(uint32_t) first, next; /* each line's fixations, as linked lists */
    buffer text;
} picture;

static wid_status pad(picture *job, int32_t *at, int32_t to, wid_error **error) {
    int32_t missing = MAX(to - *at, 0);
    *at += missing;
    return buffer_format(&job->text, error, "%*s", (int)missing, "");
}

static int32_t screen_width(slice spelling) {
    utf8proc_int32_t code = 0;
    utf8proc_iterate((const utf8proc_uint8_t *)spelling.bytes, (utf8proc_ssize_t)spelling.size,
                     &code);
    return MAX(utf8proc_charwidth(code), 1);
}

static wid_status draw_word(picture *job, slice spelling, int32_t *at, wid_error **error) {
    TRY(buffer_append(&job->text, spelling, error));
    while (spelling.size > 0) {
        TRY_PUSH(job->columns, *at, error);
        *at += screen_width(spelling);
        size_t size = letter_size(spelling);
        spelling = (slice){spelling.bytes + size, spelling.size - size};
    }
    return WID_OK;
}

static wid_status draw_words(picture *job, const trial *path, area line, wid_error **error) {
    const wid_text *text = job->paths->text;
    const uint32_t *tokens = text->tokens + scanpaths_first_token(job->paths, path->passage);
    area_list words = scanpaths_areas(job->paths, path->passage);
    int32_t at = 0;
    job->columns.count = 0;
    for (int32_t word = line.first; word < line.first + line.letters; word++) {
        while (line.from + (int32_t)job->columns.count < words.items[word].first) {
            TRY_PUSH(job->columns, at, error);
            TRY(pad(job, &at, at + 1, error));
        }
        TRY(draw_word(job, string_set_get(&text->types, tokens[word]), &at, error));
    }
    TRY_PUSH(job->columns, at, error);
    return buffer_append(&job->text, slice_of("\n"), error);
}

/* A fixation beyond the line's words is drawn at their edge, with an arrow. */
static wid_status draw_marks(picture *job, const trial *path, size_t line, wid_error **error) {
    int64_t last = (int64_t)job->columns.count - 1;
    int32_t at = 0;
    for (uint32_t i = job->first.items[line]; i != NOT_FOUND; i = job->next.items[i]) {
        int64_t offset = (int64_t)path->positions[i] - job->lines.items[line].from;
        int32_t place = job->columns.items[MIN(MAX(offset, 0), last)];
        if (place < at) {
            TRY(buffer_append(&job->text, slice_of("\n"), error));
            at = 0;
        }
        TRY(pad(job, &at, place, error));
        size_t before = job->text.count;
        const char *beyond = offset < 0 ? "<" : ">";
        TRY(buffer_format(&job->text, error, "%s%u", offset < 0 || offset > last ? beyond : "^",
                          (unsigned)i));
        at += (int32_t)(job->text.count - before);
    }
    return buffer_append(&job->text, slice_of("\n"), error);
}

/* Breaks where the page does. Its lines are wrapped further only if a width was asked for. */
static wid_status break_lines(picture *job, size_t passage, wid_error **error) {
    area_list words = scanpaths_areas(job->paths, passage);
    const uint32_t *lines = scanpaths_lines(job->paths, passage);
    bool has_lines = lines && lines[words.count - 1] > 0;
    bool wraps = !has_lines || option_is_set(job->options, OPTION_PICTURE_WIDTH);
    job->lines.count = 0;
    for (int32_t word = 0; word < words.count;) {
        area line = {words.items[word].from, word, 0};
        do
            line.letters++;
        while (++word < words.count && (!has_lines || lines[word] == lines[word - 1]) &&
               (!wraps || words.items[word + 1].from - line.from <= job->width));
        TRY_PUSH(job->lines, line, error);
    }
    TRY_PUSH(job->lines, words.items[words.count], error);
    job->lines.count--;
    return WID_OK;
}

static wid_status sort_into_lines(picture *job, const trial *path, wid_error **error) {
    area_list lines = {job->lines.items, (int32_t)job->lines.count};
    TRY(ARRAY_RESERVE(job->first, job->lines.count, error));
    TRY(ARRAY_RESERVE(job->next, path->fixation_count, error));
    for (size_t line = 0; line < job->lines.count; line++)
        job->first.items[line] = NOT_FOUND;
    for (uint32_t i = path->fixation_count; i-- > 0;) {
        if (path->positions[i] == NO_POSITION)
            continue;
        int32_t line = area_at(lines, path->positions[i], -1);
        line = MIN(MAX(line, 0), lines.count - 1);
        job->next.items[i] = job->first.items[line];
        job->first.items[line] = i;
    }
    return WID_OK;
}

static wid_status draw_heading(picture *job, const trial *path, wid_error **error) {
    const wid_scanpaths *paths = job->paths;
    if (paths->subjects.count > 0)
        TRY(buffer_format(&job->text, error, "subject %s",
                          string_set_get(&paths->subjects, path->reader).bytes));
    else
        TRY(buffer_format(&job->text, error, "reader %lld",
                          (long long)paths->first_reader + path->reader));
    return buffer_format(&job->text, error, ", passage %u\n", (unsigned)path->passage);
}

static wid_status draw_trial(picture *job, size_t index, sink *out, wid_error **error) {
    const trial *path = &job->paths->trials[index];
    TRY(break_lines(job, path->passage, error));
    TRY(sort_into_lines(job, path, error));
    TRY(buffer_append(&job->text, slice_of(index > 0 ? "\n" : ""), error));
    TRY(draw_heading(job, path, error));
    for (size_t line = 0; line < job->lines.count; line++) {
        TRY(draw_words(job, path, job->lines.items[line], error));
        TRY(draw_marks(job, path, line, error));
        TRY(sink_write(out, buffer_text(&job->text), error));
        job->text.count = 0;
    }
    return options_progress(job->options, "drawing", index + 1, job->paths->trial_count, error);
}

static wid_status draw_all(const void *data, sink *out, wid_error **error) {
    picture *job = *(picture *const *)data;
    for (size_t index = 0; index < job->paths->trial_count; index++)
        TRY(draw_trial(job, index, out, error));
    return WID_OK;
}

wid_status wid_scanpaths_draw(const wid_scanpaths *paths, wid_write_fn write, void *user,
                              const wid_options *options, wid_error **error) {
    REQUIRE(paths && write, error);
    TRY(view_require_trials(paths, error));
    picture job = {.paths = paths,
                   .options = options,
                   .width = (int32_t)option_integer(options, OPTION_PICTURE_WIDTH)};
    picture *changing = &job;
    wid_status status = sink_to_callback(write, user, draw_all, (const void *)&changing, error);
    memory_free(job.columns.items);
    memory_free(job.lines.items);
    memory_free(job.first.items);
    memory_free(job.next.items);
    memory_free(job.text.items);
    return status;
}

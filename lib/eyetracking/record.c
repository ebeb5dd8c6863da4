#include "eyetracking/record.h"

#include "eyetracking/clean.h"

/* Room for the longest trial. */
typedef struct {
    arena pool;
    int32_t *positions;
    double *durations, *x, *y;
    uint8_t *blinks;
    uint32_t *lines;
    fixation_record *records;
    analysis current;
} workspace;

static wid_status make_room(workspace *room, size_t longest, wid_error **error) {
    room->positions = ARENA_RAW(&room->pool, int32_t, longest);
    room->durations = ARENA_RAW(&room->pool, double, longest);
    room->x = ARENA_RAW(&room->pool, double, longest);
    room->y = ARENA_RAW(&room->pool, double, longest);
    room->blinks = ARENA_RAW(&room->pool, uint8_t, longest);
    room->lines = ARENA_RAW(&room->pool, uint32_t, longest);
    room->records = ARENA_RAW(&room->pool, fixation_record, longest);
    TRY_ALLOC(room->positions && room->durations && room->x && room->y && room->blinks &&
                  room->lines && room->records,
              error);
    return WID_OK;
}

static trial gather(const fixation_row *rows, size_t count, recorded_parts how,
                    const wid_scanpaths *paths, workspace *room) {
    for (size_t i = 0; i < count; i++) {
        room->positions[i] = rows[i].position;
        room->durations[i] = rows[i].duration;
        room->x[i] = rows[i].x;
        room->y[i] = rows[i].y;
        room->blinks[i] = rows[i].blinks;
        room->lines[i] = rows[i].line;
        room->records[i] = rows[i].record;
    }
    area_list words = scanpaths_areas(paths, rows->passage);
    return (trial){.reader = rows->reader,
                   .passage = rows->passage,
                   .fixation_count = (uint32_t)count,
                   .positions = room->positions,
                   .durations = paths->kind.timed ? room->durations : NULL,
                   .blinks = paths->kind.strict ? room->blinks : NULL,
                   .lines = paths->kind.strict && paths->lines ? room->lines : NULL,
                   .x = how.has_x ? room->x : NULL,
                   .y = how.has_y ? room->y : NULL,
                   .records = room->records,
                   .stray = how.finds_stray ? count_stray(rows, count, words) : 0,
                   .approximate = paths->kind.approximate};
}

static void log_fixations(const analysis *of, recorded_parts how, cleaning_log *log) {
    const trial *path = of->path;
    for (uint32_t i = 0; i < path->fixation_count; i++) {
        bool is_off = of->strict ? !analysis_on_text(of, i) : path->positions[i] == NO_POSITION;
        cleaning_count(log, CLEANING_OFF_TEXT, is_off, 1);
        if (how.finds_stray)
            cleaning_count(log, CLEANING_STRAY, i < path->stray && analysis_on_text(of, i), 1);
        if (i > 0 && of->strict)
            cleaning_count(log, CLEANING_BLINK_STEP, trial_blinked(path, i), 1);
    }
}

static void log_words(const analysis *of, wid_scanpaths *paths) {
    cleaning_log *log = &paths->cleaning;
    size_t passage = of->path->passage, first_token = scanpaths_first_token(paths, passage);
    for (int32_t word = 0; word < of->areas.count; word++) {
        if (analysis_has_first_pass(of, word))
            cleaning_count(log, CLEANING_FIRST_PASS, !analysis_first_pass_is_valid(of, word), 1);
        if (paths->shares_area)
            cleaning_count(log, CLEANING_SHARED_AREA,
                           !scanpaths_tell_apart(paths, passage, (word_range){word, 1}), 1);
        if (paths->excluded)
            cleaning_count(log, CLEANING_EXCLUDED, paths->excluded[first_token + (size_t)word], 1);
    }
}

static wid_status record_all(const fixation_list *list, recorded_parts how, wid_scanpaths *paths,
                             workspace *room, wid_error **error) {
    size_t longest = 0;
    for (size_t first = 0, end = 0; first < list->count; first = end, paths->trial_count++) {
        end = end_of_trial(list, first);
        longest = MAX(longest, end - first);
        paths->word_count += (size_t)scanpaths_areas(paths, list->items[first].passage).count;
    }
    paths->reader_count = MAX(paths->subjects.count, 1);
    TRY(scanpaths_reserve(paths, 1, error));
    TRY(make_room(room, longest, error));
    trial_slot slot = {0};
    for (size_t first = 0, end = 0; first < list->count; first = end, slot.index++) {
        end = end_of_trial(list, first);
        trial path = gather(list->items + first, end - first, how, paths, room);
        TRY(scanpaths_record(paths, &path, slot, &room->current, error));
        log_fixations(&room->current, how, &paths->cleaning);
        log_words(&room->current, paths);
        slot.first_word += (size_t)room->current.areas.count;
    }
    return WID_OK;
}

wid_status record_trials(const fixation_list *list, recorded_parts how, wid_scanpaths *paths,
                         wid_error **error) {
    workspace room = {0};
    wid_status status = record_all(list, how, paths, &room, error);
    arena_free(&room.pool);
    analysis_free(&room.current);
    return status;
}

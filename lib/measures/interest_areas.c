#include "measures/interest_areas.h"

#include "base/search.h"

#include <math.h>
#include <string.h>

typedef struct {
    piece_list runs;
    buffer read;
} scratch;

static wid_status spell_as_read(const wid_text *text, size_t passage, buffer *read,
                                wid_error **error) {
    read->count = 0;
    for (size_t i = text->passage_starts[passage]; i < text->passage_starts[passage + 1]; i++)
        TRY(buffer_format(read, error, "%s ", string_set_get(&text->types, text->tokens[i]).bytes));
    return WID_OK;
}

static wid_status add_runs(slice page, piece_list *runs, interest_area_set *set,
                           wid_error **error) {
    runs->count = 0;
    TRY(pieces_cut(page, PIECES_RUNS, runs, error));
    interest_area next = {.to = -1, .x_from = NAN, .x_to = NAN, .top = NAN, .bottom = NAN};
    for (size_t i = 0; i < runs->count; i++) {
        shown_range run = runs->items[i];
        if (i > 0)
            next.line += memchr(page.bytes + runs->items[i - 1].offset, '\n',
                                run.offset - runs->items[i - 1].offset) != NULL;
        next.id++;
        next.first = run.start;
        next.from = i > 0 ? next.to : run.start - 1;
        next.to = next.end = run.end;
        TRY(string_set_add(&set->labels, piece_text(page, run), &next.label, error));
        TRY_PUSH(set->all, next, error);
    }
    return WID_OK;
}

static wid_status add_passages(const wid_text *text, bool shown, scratch *room,
                               interest_area_set *set, wid_error **error) {
    TRY_ALLOC(set->first_of_passage = NEW(size_t, text->passage_count + 1), error);
    for (size_t passage = 0; passage < text->passage_count; passage++) {
        if (!shown)
            TRY(spell_as_read(text, passage, &room->read, error));
        slice page = shown ? text_shown(text, passage) : buffer_text(&room->read);
        TRY(add_runs(page, &room->runs, set, error));
        set->first_of_passage[passage + 1] = set->all.count;
    }
    return WID_OK;
}

wid_status interest_areas_from_text(const wid_text *text, bool shown, interest_area_set *set,
                                    wid_error **error) {
    scratch room = {0};
    wid_status status = add_passages(text, shown, &room, set, error);
    memory_free(room.runs.items);
    memory_free(room.read.items);
    return status;
}

int32_t interest_area_at(interest_area_list areas, int32_t position) {
    size_t index = 0, count = (size_t)areas.count;
    double middle = position + 0.5;
    BISECT(index, count, areas.items[index].to < middle);
    return index < count && areas.items[index].from <= middle ? (int32_t)index : -1;
}

int32_t interest_area_with_id(interest_area_list areas, int64_t id) {
    if (id >= 1 && id <= areas.count && areas.items[id - 1].id == id)
        return (int32_t)id - 1;
    for (int32_t index = 0; index < areas.count; index++)
        if (areas.items[index].id == id)
            return index;
    return -1;
}

void interest_area_set_free(interest_area_set *set) {
    memory_free(set->all.items);
    memory_free(set->first_of_passage);
    string_set_free(&set->labels);
}

#include "measures/page.h"

static double pixel_at(const interest_area *box, int32_t position) {
    return box->x_from + (box->x_to - box->x_from) * (position - box->from) / (box->to - box->from);
}

static wid_status fill_page(view *of, void *data, wid_table *table, wid_error **error) {
    (void)data;
    const interest_area_set *set = of->interest_areas;
    int64_t *passages = table_add_integers(table, "passage");
    int64_t *lines = table_add_integers(table, "line");
    int64_t *ids = table_add_integers(table, "area_id");
    column *labels = table_add_text(table, "label", &set->labels);
    int64_t *positions = table_add_integers(table, "position");
    int64_t *lengths = table_add_integers(table, "length");
    double *starts = table_add_reals(table, "x_start"), *ends = table_add_reals(table, "x_end");
    double *tops = table_add_reals(table, "top"), *bottoms = table_add_reals(table, "bottom");
    TRY(table_check(table, error));
    for (size_t row = 0, passage = 0; row < table->rows; row++) {
        while (set->first_of_passage[passage + 1] <= row)
            passage++;
        const interest_area *box = &set->all.items[row];
        passages[row] = (int64_t)passage;
        lines[row] = box->line;
        ids[row] = box->id;
        labels->codes[row] = (int32_t)box->label;
        positions[row] = box->first;
        lengths[row] = box->end - box->first;
        starts[row] = pixel_at(box, box->first);
        ends[row] = pixel_at(box, box->end);
        tops[row] = box->top;
        bottoms[row] = box->bottom;
    }
    return WID_OK;
}

wid_status page_table_make(view *of, int variant, wid_table **table, wid_error **error) {
    (void)variant;
    TRY(view_need_interest_areas(of, error));
    return view_build(of, of->interest_areas->all.count, fill_page, NULL, table, error);
}

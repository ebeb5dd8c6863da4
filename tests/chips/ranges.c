#include "ranges.h"

#include "support/support.h"

int assert_ranges_hold(wid_chips *reader, faintness faint, size_t stride, double accuracy) {
    ASSERT_OK(reader_complete_plan(reader, ERR));
    planner *plan = &reader->plan;
    int pooled = 0;
    for (size_t i = 0; reader->word.has_several_states && i < plan->landings.count; i += stride) {
        similar_landings one = {.first = (ptrdiff_t)i - (ptrdiff_t)plan->earlier, .count = 1};
        lookback_find_input(&plan->lookback, reader->focus + plan->landings.first + (int64_t)i,
                            &one.input);
        if (one.input.count == 0)
            continue;
        entropy_range range;
        ASSERT_OK(lookback_run(&plan->lookback, &one, faint, &range, ERR));
        double left = plan->entropy - plan->gains[i], margin = accuracy * plan->entropy;
        ck_assert_double_ge(left, range.least - margin);
        ck_assert_double_le(left, range.most + margin);
        pooled += !range.is_exact;
    }
    return pooled;
}

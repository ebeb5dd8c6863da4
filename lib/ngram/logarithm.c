#include "ngram/logarithm.h"

#include <math.h>

wid_status log_list_reserve(log_list *list, size_t more, wid_error **error) {
    return ARRAY_RESERVE(*list, list->count + more, error);
}

wid_status log_list_trim(log_list *list, wid_error **error) {
    list->capacity = list->count;
    return array_resize((void *)&list->items, list->capacity, sizeof *list->items, error);
}

static bool has_room_for(double value, unsigned places) {
    return fabs(value) * number_powers_of_ten[places] < MOST_LOG_DIGITS;
}

static packed_log round_to(double value, unsigned places) {
    return (packed_log){places, (int)(value * number_powers_of_ten[places] + copysign(0.5, value))};
}

static wid_status add_to_list(log_list *list, double value, packed_log *packed, wid_error **error) {
    size_t index = list->count++;
    if (index > MOST_LOG_DIGITS)
        return FAIL(error, WID_ERROR_LIMIT,
                    "a model can have at most %d numbers of more than eight digits",
                    MOST_LOG_DIGITS);
    TRY(ARRAY_RESERVE(*list, index + 1, error));
    list->items[index] = value;
    *packed = (packed_log){LOG_IS_LISTED, (int)index};
    return WID_OK;
}

wid_status log_pack(log_list *list, double value, packed_log *packed, wid_error **error) {
    unsigned places = 6;
    while (places + 1 < LOG_IS_LISTED && has_room_for(value, places + 1))
        places++;
    *packed = round_to(isnan(value) ? 0 : value, places);
    return log_unpack(list, *packed) == value ? WID_OK : add_to_list(list, value, packed, error);
}

packed_log log_estimate(double probability) {
    double logarithm = log(probability) * M_LOG10E;
    return has_room_for(logarithm, 7) ? round_to(logarithm, 7)
                                      : round_to(MAX(logarithm, LOG_ZERO), 6);
}

size_t log_format(const log_list *list, packed_log packed, char text[NUMBER_TEXT_SIZE]) {
    return packed.places == LOG_IS_LISTED
               ? number_format_real(list->items[packed.digits], text)
               : number_format_decimal(packed.digits, (int)packed.places, text);
}

double ngram_to_log(double probability) {
    return fmax(log10(probability), LOG_ZERO);
}

double ngram_from_log(double log_probability) {
    return log_probability <= LOG_ZERO ? 0 : pow(10, log_probability);
}

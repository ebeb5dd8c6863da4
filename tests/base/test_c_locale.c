/* This program has its own newlocale and nl_langinfo, so that it can play a C library that has no
 * memory for a locale, in a host with any decimal point. */
#include "base/c_locale.h"
#include "base/number.h"
#include "support/support.h"

#include <langinfo.h>
#include <locale.h>

static char *host_point; /* NULL while newlocale succeeds */

locale_t newlocale(int categories, const char *name, locale_t base) {
    (void)categories, (void)name, (void)base;
    return host_point ? (locale_t)0 : duplocale(LC_GLOBAL_LOCALE);
}

char *nl_langinfo(nl_item item) {
    return item == RADIXCHAR && host_point ? host_point : "";
}

TEST(without_the_c_locale_a_host_with_a_decimal_point_still_converts) {
    char text[NUMBER_TEXT_SIZE];
    double value = 0;
    host_point = ".";
    number_format_real(1.5e-30, text);
    bool parsed = number_parse_real(slice_of("0.75"), &value);
    host_point = NULL;
    ck_assert_str_eq(text, "1.5e-30");
    ck_assert(parsed && value == 0.75);
    ck_assert(uselocale((locale_t)0) == LC_GLOBAL_LOCALE);
}
END_TEST

TEST(without_the_c_locale_a_host_with_a_decimal_comma_gets_failures) {
    buffer text = {0};
    double value = 0;
    host_point = ",";
    wid_status status = buffer_format(&text, ERR, "%g", 0.75);
    bool parsed = number_parse_real(slice_of("0.75"), &value);
    host_point = NULL;
    ASSERT_FAILS(status, WID_ERROR_MEMORY, "out of memory");
    ck_assert(!parsed);
}
END_TEST

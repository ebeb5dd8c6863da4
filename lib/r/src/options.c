/* A call's options, its progress, and its end in an error or an interrupt. */
#include "glue.h"

#include <setjmp.h>
#include <stdio.h>

HANDLE_KIND(options)

/* An interrupt or an error in R must not jump over the library's frames. It waits here while the
 * library cancels its job, and goes on from `check`. */
static SEXP held_jump;
static bool is_holding;

typedef struct {
    SEXP report;
    const char *stage;
    int64_t done, total;
} progress;

static SEXP tell_r(void *data) {
    const progress *now = data;
    R_CheckUserInterrupt();
    if (Rf_isNull(now->report))
        return R_NilValue;
    SEXP call = PROTECT(Rf_lang4(now->report, R_NilValue, R_NilValue, R_NilValue));
    SETCADR(call, Rf_mkString(now->stage));
    SETCADDR(call, Rf_ScalarReal((double)now->done));
    SETCADDDR(call, Rf_ScalarReal((double)now->total));
    Rf_eval(call, R_BaseEnv);
    UNPROTECT(1);
    return R_NilValue;
}

static void hold_jump(void *back, Rboolean is_jumping) {
    if (is_jumping) {
        is_holding = true;
        longjmp(*(jmp_buf *)back, 1);
    }
}

static int32_t on_progress(void *report, const char *stage, int64_t done, int64_t total) {
    progress now = {report, stage, done, total};
    jmp_buf back;
    if (is_holding)
        return 1;
    if (setjmp(back) == 0)
        R_UnwindProtect(tell_r, &now, hold_jump, &back, held_jump);
    return is_holding;
}

void check(wid_status status, wid_error *error) {
    char message[4096] = "out of memory";
    if (error)
        snprintf(message, sizeof message, "%s", wid_error_message(error));
    wid_error_free(error);
    if (is_holding) {
        is_holding = false;
        R_ContinueUnwind(held_jump);
    }
    if (status != WID_OK)
        Rf_errorcall(R_NilValue, "%s", message);
}

SEXP options_new(SEXP names, SEXP texts, SEXP report) {
    if (!held_jump)
        R_PreserveObject(held_jump = R_MakeUnwindCont());
    wid_options *options = NULL;
    CHECK(wid_options_new, &options);
    SEXP value = PROTECT(wrap_options(options));
    R_SetExternalPtrProtected(value, report);
    wid_options_set_progress(options, on_progress, report);
    for (R_xlen_t i = 0; i < XLENGTH(names); i++)
        CHECK(wid_options_set, options, utf8_of(STRING_ELT(names, i)),
              utf8_of(STRING_ELT(texts, i)));
    UNPROTECT(1);
    return value;
}

SEXP options_check(SEXP options, SEXP calls) {
    CHECK(wid_options_check, handle_of(options, "options"), string_of(calls, "calls"));
    return R_NilValue;
}

SEXP options_calibrate(SEXP options, SEXP parameters) {
    CHECK(wid_calibration_apply, handle_of(parameters, "table"), handle_of(options, "options"));
    return options;
}

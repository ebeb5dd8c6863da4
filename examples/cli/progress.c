/* The progress bar, and the signals that end a job. */
#include "framework.h"

#include <signal.h>
#include <stdio.h>
#include <sys/time.h>

enum { BAR_WIDTH = 30 };

/* Quick jobs show no bar. */
static const double first_delay = 0.25, redraw_delay = 0.1;

static volatile sig_atomic_t interruption;
static double next_drawing;
static bool is_drawn;

static void note_interruption(int number) {
    interruption = number;
    signal(number, SIG_DFL); /* a second one ends the process at once */
}

void begin_saving(void) {
    static const int numbers[] = {
        SIGINT,
        SIGTERM,
#ifdef SIGHUP
        SIGHUP,
#endif
    };
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (signal(numbers[i], note_interruption) == SIG_IGN)
            signal(numbers[i], SIG_IGN);
}

/* Dying of the signal, rather than exiting, stops a shell's loop too. */
void exit_if_interrupted(void) {
    if (interruption) {
        clear_progress();
        restore_terminal();
        raise(interruption);
    }
}

/* A quota becomes a failed write, which is reported. A closed pipe ends the process quietly. */
void prepare_signals(void) {
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN);
#endif
}

static bool is_time_to_draw(void) {
    struct timeval clock;
    gettimeofday(&clock, NULL);
    double now = (double)clock.tv_sec + 1e-6 * (double)clock.tv_usec;
    if (next_drawing == 0)
        next_drawing = now + first_delay;
    if (now < next_drawing)
        return false;
    next_drawing = now + redraw_delay;
    return is_terminal(stderr);
}

int32_t show_progress(void *user, const char *stage, int64_t done, int64_t total) {
    (void)user;
    if (total > 0 && is_time_to_draw()) {
        double share = done < total ? (double)done / (double)total : 1;
        int filled = (int)(share * BAR_WIDTH);
        fprintf(stderr, "\r[%.*s%*s] %3d%% %.36s\033[K", filled, "##############################",
                BAR_WIDTH - filled, "", (int)(100 * share), stage);
        fflush(stderr);
        is_drawn = true;
    }
    return interruption != 0;
}

void clear_progress(void) {
    if (is_drawn) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    is_drawn = false;
}

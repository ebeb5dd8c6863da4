"""Inputs under which a table has further columns. A column that is not always there needs one."""

from typing import NamedTuple

from arguments import BY_TYPE, PEOPLE, SENTENCES, STIMULI, TRIALS, Made, sheet


class Variant(NamedTuple):
    settings: str
    changes: dict


def variant(settings="", **changes):
    return Variant(settings, changes)


def made(function, settings="", **changes):
    return Made(function, tuple(changes.items()), settings)


def with_columns(table, header, cells):
    """A copy of a sheet with further columns, whose cells are a function of the row's number."""
    first, *rows = dict(table.changes)["bytes"].decode().splitlines()
    return sheet("\n".join([f"{first},{header}", *(f"{r},{cells(i)}" for i, r in enumerate(rows))]))


PREDICTED = made("wid_text_with_predictions", text=STIMULI)
CROSSED = made("wid_text_from_stimuli", "factors=condition,item", table=SENTENCES)
PREVIEWED = made("wid_text_from_stimuli", table=with_columns(SENTENCES, "preview", lambda _: "bat"))
ON_STIMULI = sheet(
    "subject,trial,passage,position,duration,blink\n"
    + "".join(
        f"{subject},{passage},{passage},{position},200,none\n"
        for subject in range(3)
        for passage in range(4)
        for position in (1, 5, 7, 9, 4, 14)
    )
)
PAGE = made("wid_text_from_stimuli", table=sheet("item,text\n1,the [cat]\\n[cut] a cot\n"))
ON_PAGE = sheet("subject,x,y,duration\na,1,0,200\na,5,0,200\na,1,1,200\n")
GRID = "origin=0 letter_width=1 line_top=0 line_bottom=1"
SCANPATHS = [
    made("wid_simulate_reading", "readers=3", text=STIMULI),
    made("wid_simulate_reading", "readers=3 reader=timed", text=PREVIEWED),
    made("wid_scanpaths_from_fixations", fixations=ON_STIMULI, text=STIMULI),
    made("wid_scanpaths_from_fixations", "exclude_edges=1", fixations=PEOPLE),
    made("wid_scanpaths_from_fixations", GRID, fixations=ON_PAGE, text=PAGE),
    made("wid_simulate_reading", "readers=3", text=PREDICTED),
    made("wid_simulate_reading", "readers=3", text=CROSSED),
]
SPLITS = "length landing_letter launch_distance zipf surprisal word word_index passage reader"
LISTINGS = [
    variant(settings, paths=paths)
    for settings in ("", "column_names=dataviewer")
    for paths in SCANPATHS
]
BREAKDOWNS = [variant(f"by={split}", paths=SCANPATHS[2]) for split in [*SPLITS.split(), "subject"]]

FULL_TRIALS = with_columns(TRIALS, "subject,exposure", lambda row: f"{row % 4},{1 + row // 4 % 2}")
GROUPED = made(
    "wid_trials_new",
    "per=subject",
    tables=(FULL_TRIALS, with_columns(TRIALS, "subject,exposure", lambda _: "4,1")),
    lexicons=(BY_TYPE["wid_lexicon"],) * 2,
    count=2,
)
FITTED_TERMS = "fit_lapse=1 fit_frequency_exponent=1 fit_gaze_offset=1"
DESIGN = sheet("word,fixation,exposure\ncat,1,1\ncot,2,2\n")
EVERY_MEASURE = (
    "skipped,never_fixated,refixated,landing_letter,launch_distance,saccade_in,saccade_out,"
    "first_pass_fixations,fixation_count,regression_out,regressions_in,first_fixation_duration,"
    "single_fixation_duration,gaze_duration,go_past_time,total_time"
)

VARIANTS = {
    "wid_acuity_compare": [variant(trials=GROUPED)],
    "wid_acuity_table": [variant(model=made("wid_acuity_with_confusion"))],
    "wid_fit_table": [variant(fit=made("wid_fit_run", "bootstrap=2", trials=GROUPED))],
    "wid_ngram_score": [variant(text=PREDICTED)],
    "wid_ngram_table": [variant(model=made("wid_ngram_train", "order=5"))],
    "wid_power_table": [variant(power=made("wid_power_run", FITTED_TERMS))],
    "wid_reading_power": [variant(stimuli=CROSSED), variant(f"measures={EVERY_MEASURE}")],
    "wid_replay": [variant(fixations=ON_STIMULI, text=PREVIEWED)],
    "wid_sampling_table": [variant(sampling=made("wid_sampling_run", "threshold=0.9"))],
    "wid_scanpaths_follow": LISTINGS,
    "wid_scanpaths_table": LISTINGS + BREAKDOWNS,
    "wid_simulate_trials": [variant(design=DESIGN)],
    "wid_summarise_power": [
        variant(experiments=made("wid_reading_power", stimuli=CROSSED, name=b"experiments"))
    ],
    "wid_text_table": [variant(text=PREVIEWED)],
    "wid_trials_table": [variant(trials=GROUPED)],
}


def variants_of(function):
    """The good arguments of arguments.py come first."""
    return [variant(), *VARIANTS.get(function, [])]

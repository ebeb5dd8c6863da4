"""The manual's pages of options and of tables, made from the library's record."""

import re

from record import OPTIONS, TABLES, real_columns

TOPICS = {
    "Any job": "seed threads level",
    "Input files": "file header sheet decimal",
    "Results": "output picture tables measures",
    "Texts and stimuli": "passages words prose stimuli",
    "Language models": "training length extension unknown model_file predictions",
    "Frequency lists": "lexicon list_header lexical",
    "Simulated reading": "reading reading_power own_effect",
    "Mr. Chips": "chips motor following",
    "The timed reader": "timed chosen_readers pooling word_variation scoring calibration",
    "People's fixations": "fixations pixels cleaning",
    "Acuity models": "gaussian bonuses terms prediction sampling",
    "Trials and fits": "trials shown outcomes fit fitted_terms bootstrap learning design power",
}

# The calls that make tables, under the names that users know them by.
JOBS = {
    "wid_scanpaths_table": "read and measure",
    "wid_scanpaths_follow": "follow",
    "wid_replay": "replay",
    "wid_study": "study",
    "wid_likelihood": "likelihood",
    "wid_calibrate": "calibrate",
    "wid_reading_power": "reading-power",
    "wid_summarise_power": "summarise-power",
    "wid_fit_table": "fit",
    "wid_trials_table": "fit",
    "wid_acuity_predict": "predict",
    "wid_acuity_compare": "compare",
    "wid_confusion_learn": "confusion",
    "wid_acuity_table": "acuity",
    "wid_simulate_trials": "simulate",
    "wid_power_table": "power",
    "wid_sampling_table": "sample",
    "wid_lexicon_statistics": "lexical",
    "wid_ngram_score": "score and next",
    "wid_ngram_predict": "score and next",
    "wid_chips_table": "ChipsReader",
    "wid_timed_table": "TimedReader",
    "wid_text_table": "Text",
    "wid_lexicon_table": "Lexicon",
    "wid_ngram_table": "NgramModel",
}
ABOUT_THE_RECORD = "wid_options_", "wid_calls_"

OPTIONS_OPENING = """# Options

These are the options of the library, which Python, R and C take by these names. The command \
writes `first_reader` as `--first-reader`, and has a few more for naming files. \
`wordident VERB --help` and the [reference](api.md) say which options each job takes. A *list* \
option can be repeated, and takes a list in Python and a vector in R.
"""

TABLES_OPENING = """# Tables and columns

These are the tables of each verb, and all the columns that they may have. Some columns depend on \
the options or the data, and your own may be added. A dagger (†) marks a mean that has further \
columns ending in `_low` and `_high` for its interval, `_se` for its standard error, or `_count`. \
The guide to reading [defines the measures](reading.md#what-the-measures-mean).
"""

COMPANION = re.compile(r"(.+)_(low|high|se|count)")


def option_entry(option):
    kind = option["type"] if option["type"] in ("flag", "list") else None
    values = option["range"]
    if option["type"] == "choice":
        values = ", ".join(f"`{choice}`" for choice in values.split())
    default = option["default"] and f"default `{option['default']}`"
    facts = "; ".join(filter(None, [kind, values, default]))
    text = re.sub(r"<\w+>|[<!]=|[<>]=?(?=[,; ])", lambda found: f"`{found[0]}`", option["help"])
    return f"- `{option['name']}`{facts and f' ({facts})'}: {text}."


def options_page():
    topic_of = {group: topic for topic, groups in TOPICS.items() for group in groups.split()}
    entries = {topic: [] for topic in TOPICS}
    for option in OPTIONS:
        entries[topic_of[option["groups"].split()[0]]].append(option_entry(option))
    sections = [f"## {topic}\n\n" + "\n".join(lines) + "\n" for topic, lines in entries.items()]
    return "\n".join([OPTIONS_OPENING, *sections])


def listed(columns):
    means = {name: found[1] for name in columns if (found := COMPANION.fullmatch(name))}
    means = {name: mean for name, mean in means.items() if mean in columns}
    own = [name for name in columns if name not in means]
    return ", ".join(f"`{name}`" + "†" * (name in means.values()) for name in own)


def table_entry(table):
    """A table that extends one of the scanpaths' lists only what it adds."""
    name, columns = table["table"], real_columns()[table["call"], table["table"]]
    extended = real_columns().get(("wid_scanpaths_table", name), [])
    if table["call"] != "wid_scanpaths_table" and extended and set(extended) < set(columns):
        added = listed([column for column in columns if column not in extended])
        return f"**`{name}`**: {table['help']}. It adds {added}.\n"
    return f"**`{name}`**: {table['help']}. {listed(columns)}.\n"


def tables_page():
    entries = {job: [] for job in JOBS.values()}
    for table in sorted(
        (table for table in TABLES if not table["call"].startswith(ABOUT_THE_RECORD)),
        key=lambda table: list(JOBS).index(table["call"]),
    ):
        entries[JOBS[table["call"]]].append(table_entry(table))
    sections = [f"## {job}\n\n" + "\n".join(lines) for job, lines in entries.items()]
    return "\n".join([TABLES_OPENING, *sections])

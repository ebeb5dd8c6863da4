"""The record of calls against what the calls really read and make, and the checks made from it."""

import re

import generate
import pytest
from calls import ARGUMENT, INPUT, OK, Call
from prototypes import FUNCTIONS, ROOT, lib
from record import CALLS, OPTIONS, TABLES, columns_made, options_of, query, real_columns
from variants import VARIANTS


def functions_with(kind):
    return {name for name, f in FUNCTIONS.items() if any(p.type == kind for p in f.parameters)}


WITH_OPTIONS = functions_with("const wid_options *") - {"wid_options_check", "wid_options_select"}
# The columns of these are the user's own.
MAKE_INPUTS = {"wid_boxes_load", "wid_sheet_load", "wid_sheet_parse", "wid_table_new"}
# wid_sheet_load adds the first two, and the others are private to a text of stimuli.
NOT_IN_RESULTS = {"file", "source_file", "cloze"} | {
    f"{part}_{side}" for part in ("region", "target") for side in ("start", "end")
}


def test_the_record_has_every_call_with_options_or_tables():
    with_tables = functions_with("wid_table **") - MAKE_INPUTS
    assert {name for name, call in CALLS.items() if call["groups"]} == WITH_OPTIONS
    assert {table["call"] for table in TABLES} == with_tables
    assert set(CALLS) == WITH_OPTIONS | with_tables


def test_the_groups_of_the_calls_are_those_of_the_options():
    read = {group for call in CALLS.values() for group in (call["groups"] or "").split()}
    declared = {group for option in OPTIONS for group in option["groups"].split()}
    assert {group.split(":")[0] for group in read} == declared
    choices = {f"{o['name']}={choice}" for o in OPTIONS for choice in (o["range"] or "").split()}
    assert {group.split(":")[1] for group in read if ":" in group} <= choices


def unusual_value(option):
    if option["type"] in ("text", "list"):
        return "nonsense"
    ends = (option["range"] or "1").split()
    return ends[0] if option["type"] == "integer" else ends[-1]


@pytest.mark.parametrize("function", sorted(WITH_OPTIONS))
def test_other_options_change_nothing(function):
    own = options_of(function)
    settings = " ".join(f"{o['name']}={unusual_value(o)}" for o in OPTIONS if o["name"] not in own)
    with Call(function) as plain, Call(function, settings) as call:
        assert plain.run() == OK, plain.message
        assert call.run() == OK, call.message
        assert call.results() == plain.results()


@pytest.mark.parametrize("function", [name for name, call in CALLS.items() if call["where"]])
def test_where_is_read_by_the_calls_that_state_its_table(function):
    with Call(function, "where=nonsense") as call:
        assert call.run() in (ARGUMENT, INPUT) and b"`where`" in call.message


def test_where_belongs_to_the_first_call_that_reads_it():
    calls = b"wid_sheet_load-where wid_lexicon_load wid_replay wid_text_from_stimuli"
    (where,) = [row for row in query("wid_calls_options", calls=calls) if row["name"] == "where"]
    assert where["call"] == "wid_replay" and "fixations" in where["help"]


def test_every_recorded_table_can_be_made():
    assert [key for key, columns in real_columns().items() if not columns] == []


def test_every_variant_makes_a_table():
    for function, variants in VARIANTS.items():
        names = [table["table"] for table in TABLES if table["call"] == function]
        for variant in variants:
            assert any(columns_made(function, name, variant) for name in names), variant


def test_the_variants_reach_every_column_that_the_sources_name():
    source = "".join(path.read_text() for path in ROOT.glob("lib/**/*.c"))
    additions = re.findall(r"(?:table_add_\w+|_COLUMN)\(([^;\n]*)", source)
    named = {name for text in additions for name in re.findall(r'"([a-z]\w*)"', text)}
    made = {name for columns in real_columns().values() for name in columns}
    assert named - made == NOT_IN_RESULTS, "add inputs that give these columns to variants.py"


@pytest.mark.parametrize("name", generate.FILES)
def test_the_generated_files_are_up_to_date(name):
    assert (ROOT / name).read_text("utf-8") == generate.FILES[name](), "run `./run generate`"


def test_the_library_gives_the_columns_that_its_tables_have():
    assert {(t["call"], t["table"]): t["columns"].split() for t in TABLES} == real_columns()


def refusal(settings, calls, selected_for=None):
    """The message of wid_options_check, or None."""
    with Call("wid_options_new") as new:
        assert new.run() == OK
        (options,) = new.outputs.values()
        for setting in settings.encode().split():
            assert lib.wid_options_set(options, *setting.split(b"=", 1), None) == OK
        with Call("wid_options_select", options=options, calls=selected_for) as select:
            if selected_for:
                assert select.run() == OK
                (options,) = select.outputs.values()
            with Call("wid_options_check", options=options, calls=calls.encode()) as check:
                assert check.run() in (OK, ARGUMENT)
                return check.message and check.message.decode()


@pytest.mark.parametrize(
    ("settings", "calls", "message"),
    [
        ("", "", None),
        ("order=3", "wid_text_load", "the option `order` does not apply"),
        ("order=3 lines=1", "wid_text_load wid_ngram_train", None),
        ("lines=1", "wid_text_load-words-passages", "the option `lines` does not apply"),
        ("where=a=1", "wid_lexicon_load wid_sheet_load-where", "the option `where` does not apply"),
        ("where=a=1 decimal=comma", "wid_trials_new", None),
        ("retina=L", "wid_simulate_reading", None),
        ("gain=1 reader=timed", "wid_simulate_reading", None),
        ("gain=1", "wid_simulate_reading", "the option `gain` goes with `reader` set to timed"),
        ("gain=1", "wid_simulate_reading wid_timed_new", None),
        (
            "retina=L reader=timed",
            "wid_simulate_reading",
            "the option `retina` goes with `reader` set to chips",
        ),
        ("", "wid_text", '"wid_text" is no call with options or tables'),
        ("", "wid_text_load-where", 'wid_text_load has no group "where" to leave out'),
    ],
)
def test_an_option_that_cannot_apply_is_refused(settings, calls, message):
    assert refusal(settings, calls) == message


def test_selecting_keeps_only_the_options_of_the_calls():
    settings, calls = "order=3 where=a=1 encoding=latin1", "wid_sheet_load-where"
    assert refusal(settings, calls, selected_for=calls.encode()) is None
    assert "`encoding`" in refusal(settings, "", selected_for=calls.encode())

"""The library's calls as R's functions.

The headers give each function's arguments and description, and the record its options and tables.
The Python function that makes the same call gives its name, and the order of its arguments.
"""

import inspect
import re
from typing import Any, NamedTuple

from arguments import OPTIONAL
from keywords import public_callables
from prototypes import FUNCTIONS, ROOT, Declared
from record import CALLS, TABLES, options_of

from wordident._options import SHEET_CALL
from wordident.fitting import TRIALS_CALLS
from wordident.text import TEXT_CALLS

# The package uses these itself, or leaves them to C and Python: plumbing, and the step machines.
LEFT_OUT = re.compile(
    r"wid_((options|calls|chips|timed|passage|file|table(?!_save))_\w+|\w+_write|(?!text)\w+_parse"
    r"|text_passage|calibration_apply)"
)


class Input(NamedTuple):
    """How one of C's parameters is filled. `{}` stands for its name.

    generate_package.py fills in the other fields, which depend on the rest of the call.
    """

    r: str | None  # R's expression for it, or None if it follows from the others
    c: str  # C's expression, of what R gave
    help: str = ""
    calls: str = ""  # what making it may call


def handle(kind: str, r: str, help_text: str, calls: str = "") -> Input:
    return Input(r, f'handle_of({{}}, "{kind}")', help_text, calls)


TABLE_HELP = "A data frame, or the paths of files."
WORDS = handle(
    "table", "as_words({}, {job})", "Words, or a table as a data frame or paths.", SHEET_CALL
)
LEXICON_HELP = "A `wid_lexicon`, or a frequency list as a data frame or a path."
STRING = 'string_of({0}, "{0}")'

# By the declaration, or else by its type alone.
INPUTS = {
    "const wid_table *": handle("table", "as_table({}, {job})", TABLE_HELP, SHEET_CALL),
    "const wid_table *boxes": handle("table", "as_boxes({}, {job})", TABLE_HELP, SHEET_CALL),
    "const wid_table *words": WORDS,
    "const wid_table *design": WORDS,
    "const wid_text *": handle(
        "text",
        "as_text({}, {job})",
        "A `wid_text`, a data frame of stimuli, paths or strings.",
        TEXT_CALLS,
    ),
    "const wid_lexicon *": handle("lexicon", "as_lexicon({}, job{rules})", LEXICON_HELP),
    "const wid_ngram *": handle(
        "ngram",
        "{keep}as_ngram({0}, job)",
        "A `wid_ngram`, a `wid_lexicon`, or the path of an ARPA file or of a list (.csv, .tsv).",
    ),
    "const wid_acuity *": handle(
        "acuity", "as_acuity({}, job)", "A `wid_acuity`, or the path of a saved one."
    ),
    "const wid_trials *": handle(
        "trials",
        "as_trials({}, lexicon, items, job)",
        "A `wid_trials`, a data frame or paths.",
        TRIALS_CALLS,
    ),
    "const wid_table *const *tables": Input(
        "as_tables({}, lexicon, job)",
        'handles_of({}, "table")',
        "A table, or a list with one for each lexicon.",
    ),
    "const wid_lexicon *const *lexicons": Input(
        "as_lexicons({}, job)", 'handles_of({}, "lexicon")', f"{LEXICON_HELP} Several go in a list."
    ),
    "const wid_options *": handle("options", "main_options(job{parameters})", ""),
    "const char *": Input("{}", STRING, "A string."),
    "const char *path": Input("as_paths({})", STRING, "The path of a file."),
    "const char *bytes": Input("as_content({}, job)", STRING, "A string."),
    "int64_t size": Input(None, '(int64_t)strlen(string_of(bytes, "bytes"))'),
    "const char *const *": Input("as_strings({})", "strings_of({})", "Strings."),
    "const char *const *paths": Input("as_paths({})", "strings_of({})", "The paths of files."),
    "const double *": Input("as_reals({})", "REAL_RO({})", "Numbers."),
    "int64_t count": Input(None, "length_of({first}, {last})"),
    "int64_t": Input("as_number({}, whole = TRUE)", "(int64_t)Rf_asReal({})", "A whole number."),
    "double": Input("as_number({})", "Rf_asReal({})", "A number."),
    "wid_write_fn": Input(None, "write_to"),
    "void *user": Input(None, "&text"),
}
RENAMED = {"tables": "trials", "lexicons": "lexicon"}


def plain_handle(parameter: Declared) -> Input:
    kind = parameter.handle.removeprefix("wid_")
    return handle(kind, f'as_handle({{}}, job, "{kind}")', f"A `{parameter.handle}`.")


def input_of(parameter: Declared) -> Input:
    declaration = f"{parameter.type} {parameter.name}".replace(
        f"* {parameter.name}", f"*{parameter.name}"
    )
    if found := INPUTS.get(declaration) or INPUTS.get(parameter.type):
        return found
    if not parameter.handle:
        raise SystemExit(f"R cannot pass `{declaration}`; see INPUTS and LEFT_OUT in {__file__}")
    return plain_handle(parameter)


class Argument(NamedTuple):
    name: str
    default: str | None  # as R's code
    help: str


def main_call(function: Any) -> str | None:
    """None for a Python function whose only calls are those that load its inputs."""
    calls = getattr(function, "_calls", TEXT_CALLS)
    return None if calls in (TEXT_CALLS, SHEET_CALL) else re.split("[- ]", calls)[0]


def python_function(call: str) -> Any:
    """The one whose main call this is, or None."""
    for function in public_callables():
        own = inspect.unwrap(function)
        makes_it = call in getattr(getattr(own, "__code__", None), "co_names", ())
        is_main = main_call(function) == call
        is_plain = call not in CALLS or not hasattr(function, "_calls")
        if (is_main and "." not in own.__qualname__) or (makes_it and (is_main or is_plain)):
            return function
    return None


def read_comments() -> dict[str, str]:
    headers = "".join(path.read_text() for path in sorted(ROOT.glob("include/wordident/*.h")))
    found = re.findall(r"/\*\* ((?:(?!\*/).)*) \*/\nWID_API \w+ (\w+)\(", headers, re.DOTALL)
    return {name: re.sub(r"\n \* ?", "\n", comment) for comment, name in found}


COMMENTS = read_comments()


class Signature:
    """One of R's functions."""

    def __init__(self, call: str) -> None:
        self.call = call
        self.python = python_function(call)
        is_function = self.python and "." not in self.python.__qualname__
        self.name = f"wid_{self.python.__name__}" if is_function else call
        self.python_parameters = (
            dict(inspect.signature(self.python).parameters) if self.python else {}
        )
        *parameters, _ = FUNCTIONS[call].parameters
        self.outputs = [parameter for parameter in parameters if parameter.is_output]
        self.inputs = {p: input_of(p) for p in parameters if not p.is_output}
        # The handle whose tables this call gives, if it is such a call.
        self.owner = next((p for p in self.inputs if call == f"{p.handle}_table"), None)
        if self.owner:
            self.inputs[self.owner] = plain_handle(self.owner)
        self.tables = [table["table"] for table in TABLES if table["call"] == call]
        self.calibrated = "parameters" in self.python_parameters and not self.has("parameters")

    def has(self, name: str) -> bool:
        return any(parameter.name == name for parameter in self.inputs)

    @property
    def calls(self) -> str:
        """The job's calls, for the record, or "" if it has no options."""
        own = [self.call] if self.call in CALLS else []
        others = [how.calls for how in self.inputs.values() if how.calls]
        calls = getattr(self.python, "_calls", " ".join(dict.fromkeys(own + others)))
        return calls if calls and options_of(calls) else ""

    def is_optional(self, parameter: Declared) -> bool:
        return parameter.name in OPTIONAL.get(self.call, ())

    def chooses_table(self, parameter: Declared) -> bool:
        return parameter.name == "name" and bool(self.tables) and not self.has("table")

    def name_of(self, parameter: Declared) -> str:
        return (
            "table"
            if self.chooses_table(parameter)
            else RENAMED.get(parameter.name, parameter.name)
        )

    def argument_of(self, parameter: Declared) -> Argument:
        name, help_text = self.name_of(parameter), self.inputs[parameter].help
        if self.chooses_table(parameter):
            return Argument(name, f'"{self.tables[0]}"', "The name of one of the tables below.")
        default = getattr(self.python_parameters.get(name), "default", None)
        if isinstance(default, str):
            return Argument(name, f'"{default}"', help_text)
        return Argument(name, "NULL" if self.is_optional(parameter) else None, help_text)

    def arguments(self) -> list[Argument]:
        """As in Python, those that must be named come after the options, which are `...`."""
        own = [self.argument_of(p) for p, given in self.inputs.items() if given.help]
        if INPUTS["const wid_trials *"] in self.inputs.values():
            own.append(Argument("lexicon", "NULL", f"For a table of trials. {LEXICON_HELP}"))
            own.append(
                Argument("items", "NULL", "For a table of trials, the `word` of each `item`.")
            )
        if self.calibrated:
            own.append(
                Argument(
                    "parameters", "NULL", "The result of wid_calibrate(), or its table or file."
                )
            )
        if self.calls:
            own.append(Argument("...", None, "The options below, and `progress`."))
        return sorted(own, key=self.place)

    def place(self, argument: Argument) -> tuple[int, int]:
        if argument.name == "...":
            return 1, 0
        known = self.python_parameters.get(argument.name)
        if not known:
            return 0, len(self.python_parameters) if argument.default else -1
        return 2 if known.kind is known.KEYWORD_ONLY else 0, list(self.python_parameters).index(
            argument.name
        )


SIGNATURES = [
    Signature(name)
    for name, function in FUNCTIONS.items()
    if function.is_fallible and not LEFT_OUT.fullmatch(name)
]

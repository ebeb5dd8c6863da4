"""The R package against the library that it was made from. These tests need no R."""

import inspect

import generate_package
from record import options_of
from signatures import SIGNATURES, main_call

import wordident as wi


def test_the_generated_files_are_up_to_date():
    assert generate_package.files_on_disk() == generate_package.files(), "run `./run generate`"


def test_the_version_is_the_librarys():
    assert (
        f"\nVersion: {wi.__version__}\n" in (generate_package.PACKAGE / "DESCRIPTION").read_text()
    )


def test_each_of_pythons_functions_on_the_library_has_its_name():
    members = (getattr(wi, name) for name in wi.__all__)
    names = {f"wid_{f.__name__}" for f in members if inspect.isfunction(f) and main_call(f)}
    assert "wid_measure" in names
    assert names <= {signature.name for signature in SIGNATURES}


def test_r_takes_no_option_for_the_abbreviation_of_an_argument():
    for signature in (signature for signature in SIGNATURES if signature.calls):
        names = [argument.name for argument in signature.arguments()]
        for option in options_of(signature.calls):
            taken = [name for name in names[: names.index("...")] if name.startswith(option)]
            assert not taken, f"{signature.name}: the option {option}"

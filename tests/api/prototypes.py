"""Every public function, as its header declares it, bound to the library whose heap can fail.

The ABI check names another library in TESTED_LIBRARY.
"""

import ctypes
import os
import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("WORDIDENT_BUILD", ROOT / "build"))
lib = ctypes.CDLL(os.environ.get("TESTED_LIBRARY", str(BUILD / "tests/support/libfallible.so")))

SCALARS = {
    "void": None,
    "double": ctypes.c_double,
    "int32_t": ctypes.c_int32,
    "int64_t": ctypes.c_int64,
    "wid_status": ctypes.c_int32,
}


class Declared(NamedTuple):
    type: str
    name: str

    @classmethod
    def parse(cls, text):
        kind, name = re.fullmatch(r"\s*(.*?)\s*(\w+)", text).groups()
        return cls(kind, name)

    @property
    def is_pointer(self):
        return self.type not in SCALARS

    @property
    def ctype(self):
        return SCALARS.get(self.type, ctypes.c_void_p)

    @property
    def handle(self):
        """The type of handle that this is, or is the output for; else None."""
        found = re.fullmatch(r"(?:const )?(wid_\w+) \*\*?", self.type)
        return found and found[1]

    @property
    def is_output(self):
        return self.type.endswith("**") or self.type in ("double *", "int64_t *")


class Function(NamedTuple):
    result: Declared
    parameters: list[Declared]

    @property
    def is_fallible(self):
        return any(parameter.type == "wid_error **" for parameter in self.parameters)


def read_prototypes():
    for header in sorted((ROOT / "include/wordident").glob("*.h")):
        for head, rest in re.findall(r"^WID_API ([^(]+)\(([^)]*)\);", header.read_text(), re.M):
            listed = [] if rest == "void" else " ".join(rest.split()).split(",")
            yield Function(
                Declared.parse(" ".join(head.split())), list(map(Declared.parse, listed))
            )


FUNCTIONS = {function.result.name: function for function in read_prototypes()}
for name, function in FUNCTIONS.items():
    getattr(lib, name).restype = function.result.ctype
    getattr(lib, name).argtypes = [parameter.ctype for parameter in function.parameters]

"""Tables as the capsules of the Arrow PyCapsule Interface."""

import ctypes
import sys
from ctypes import c_char_p, c_int64, c_void_p
from typing import Any

from ._c import lib
from ._call import Handle, check

_RELEASE = ctypes.CFUNCTYPE(None, c_void_p)
_new_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, c_void_p, c_char_p, c_void_p)(
    ("PyCapsule_New", ctypes.pythonapi)
)


def _layout(capsule_name: bytes, *first_fields: Any) -> Any:
    """Each of Arrow's structs ends in `release` and `private_data`. We read no other field."""
    fields = [(f"field_{i}", kind) for i, kind in enumerate(first_fields)]
    fields += [("release", _RELEASE), ("private_data", c_void_p)]
    return type("Struct", (ctypes.Structure,), {"_fields_": fields, "name": capsule_name})


_Schema = _layout(b"arrow_schema", c_void_p * 3, c_int64 * 2, c_void_p * 2)
_Array = _layout(b"arrow_array", c_int64 * 5, c_void_p * 3)
_Stream = _layout(b"arrow_array_stream", c_void_p * 3)


class _Keeper:
    """Holds a capsule's struct, and releases it once nobody else has the capsule.

    This does the work of the capsule's destructor. One written with ctypes would lose any exception
    that was being raised when the capsule was dropped. A keeper refers to itself, so the garbage
    collector finalises it, also at exit. If the capsule is still in use, a new keeper takes over.
    """

    count_references = staticmethod(sys.getrefcount)  # a module's globals may be gone at exit
    address = staticmethod(ctypes.addressof)

    def __init__(self, struct: Any, capsule: object) -> None:
        self.struct, self.capsule, self.cycle = struct, capsule, self

    def __del__(self) -> None:
        if self.count_references(self.capsule) > 2:  # the attribute and the argument
            type(self)(self.struct, self.capsule)
        elif self.struct.release:  # a consumer that takes the data clears this
            self.struct.release(self.address(self.struct))


def _export(function: Any, table: Handle, *layouts: Any) -> list[object]:
    structs = [layout() for layout in layouts]
    capsules = [_new_capsule(ctypes.byref(struct), struct.name, None) for struct in structs]
    for struct, capsule in zip(structs, capsules, strict=True):
        _Keeper(struct, capsule)
    check(function, table, *map(ctypes.byref, structs))
    return capsules


def batch(table: Handle) -> tuple[object, object]:
    schema, array = _export(lib.wid_table_export_arrow, table, _Schema, _Array)
    return schema, array


def stream(table: Handle) -> object:
    return _export(lib.wid_table_export_arrow_stream, table, _Stream)[0]

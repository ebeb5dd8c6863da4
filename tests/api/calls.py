"""Calling any public function with good arguments, or with some of them changed."""

import ctypes
from ctypes import byref, c_double, c_int32, c_int64, c_void_p

import arguments
from prototypes import FUNCTIONS, lib

OK, ARGUMENT, INPUT, MEMORY, CANCELLED = 0, 1, 2, 5, 7
WRITE = ctypes.CFUNCTYPE(c_int32, c_void_p, c_void_p, c_int64)

# Which pointer of each of Arrow's structs is its `release` callback.
ARROW_RELEASES = {
    "struct ArrowSchema *": 7,
    "struct ArrowArray *": 8,
    "struct ArrowArrayStream *": 3,
}

# Handles that are passed as const are made once, and last as long as the process.
shared_handles = {}


def good_value(function, parameter):
    """Raises KeyError for a parameter that arguments.py does not provide for."""
    own = arguments.BY_FUNCTION.get(function, {})
    if parameter.name in own:
        return own[parameter.name]
    if parameter.name in arguments.BY_NAME or not parameter.handle:
        return arguments.BY_NAME[parameter.name]
    return arguments.BY_TYPE[parameter.handle]


def make(recipe):
    call = Call(recipe.function, recipe.settings, **dict(recipe.changes))
    assert call.run() == OK, call.message
    ((kind, handle),) = [(p.handle, v.value) for p, v in call.outputs.items()]
    call.outputs.clear()
    call.release()
    if kind == "wid_options":
        for name, value in arguments.SETTINGS.items():
            assert lib.wid_options_set(handle, name.encode(), value.encode(), None) == OK
    for step in arguments.FIRST_STEPS.get(kind, []):
        with Call(step, reader=handle) as first:
            assert first.run() == OK, first.message
    return handle


def shared(recipe):
    if recipe not in shared_handles:
        shared_handles[recipe] = make(recipe)
    return shared_handles[recipe]


def free(kind, handle):
    getattr(lib, f"{kind}_free")(handle)


def table_bytes(table):
    pieces = []
    collect = WRITE(lambda _, data, size: pieces.append(ctypes.string_at(data, size)) or 0)
    assert lib.wid_table_write(table, collect, None, None, None) == OK
    return b"".join(pieces)


class Call:
    """Owns the outputs, the options and the other handles that the function may change."""

    def __init__(self, function, settings="", /, **changes):
        self.function, self.outputs, self.owned, self.message = function, {}, [], None
        self.error, self.exports = c_void_p(), []
        self.values = {p.name: self.prepare(p, changes) for p in FUNCTIONS[function].parameters}

        self.options = next((handle for kind, handle in self.owned if kind == "wid_options"), None)
        for setting in settings.encode().split():
            assert lib.wid_options_set(self.options, *setting.split(b"=", 1), None) == OK, setting

    def prepare(self, parameter, changes):
        if parameter.name not in changes and parameter.type == "wid_error **":
            return byref(self.error)
        if parameter.name not in changes and parameter.is_output:
            kind = {"double *": c_double, "int64_t *": c_int64}.get(parameter.type, c_void_p)
            return byref(self.outputs.setdefault(parameter, kind()))
        if parameter.name not in changes and parameter.type in ARROW_RELEASES:
            self.exports.append(((c_void_p * 10)(), ARROW_RELEASES[parameter.type]))
            return self.exports[-1][0]
        name = parameter.name
        value = changes[name] if name in changes else good_value(self.function, parameter)
        if type(value) in (list, tuple):
            return arguments.array(c_void_p, *(item and shared(item) for item in value))
        if not isinstance(value, arguments.Made):
            return value
        if parameter.type.startswith("const") and name != "options":
            return shared(value)
        self.owned.append((parameter.handle, make(value)))
        return self.owned[-1][1]

    def run(self):
        """The function's result. A status must agree with the error, whose message is kept."""
        result = getattr(lib, self.function)(*self.values.values())
        if FUNCTIONS[self.function].is_fallible and self.values["error"] is not None:
            assert result == (lib.wid_error_status(self.error) if self.error else OK)
            self.message = ctypes.string_at(lib.wid_error_message(self.error)) if result else None
            lib.wid_error_free(self.error)
            self.error.value = None
            assert result == OK or not any(v.value for p, v in self.outputs.items() if p.handle)
        return result

    def results(self):
        """The outputs that can be compared between runs."""
        return [
            table_bytes(value) if parameter.handle else value.value
            for parameter, value in self.outputs.items()
            if parameter.handle in (None, "wid_table")
        ]

    def release(self):
        made = [(p.handle, value) for p, value in self.outputs.items() if p.handle]
        for kind, handle in made + self.owned:
            free(kind, handle)
        for struct, at in self.exports:
            if struct[at]:
                ctypes.CFUNCTYPE(None, c_void_p)(struct[at])(struct)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.release()

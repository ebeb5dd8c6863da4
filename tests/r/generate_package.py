"""Writes the R package's functions, their C halves and their help pages, for `./run generate`."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from prototypes import ROOT, Declared
from signatures import COMMENTS, SIGNATURES, Argument, Signature

PACKAGE = ROOT / "lib/r"
NOTICE = "Made by `./run generate`. Do not edit."
R_NAMES = {signature.call: signature.name for signature in SIGNATURES}
SCALARS = ("double *", "int64_t *")


def entry(signature: Signature) -> str:
    return signature.call.replace("wid_", "call_", 1)


def given_by_r(signature: Signature) -> list[Declared]:
    return [parameter for parameter, how in signature.inputs.items() if how.r]


def listing(opening: str, items: Iterable[str], closing: str, indent: str) -> str:
    """Breaks lines only between the items."""
    line = opening + ", ".join(item.replace(" ", "\0") for item in items) + closing
    lines = textwrap.wrap(
        line, 92, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(lines).replace("\0", " ")


def usage(opening: str, arguments: list[Argument]) -> str:
    items = (f"{name} = {default}" if default else name for name, default, _ in arguments)
    return listing(f"{opening}(", items, ")", "    ")


# R's half.


def main_input(signature: Signature) -> Declared | None:
    """The one that the option `encoding` is for: the first table, or else the first text."""
    kinds = ("wid_table", "wid_trials"), ("wid_text",)
    return next((p for kind in kinds for p in signature.inputs if p.handle in kind), None)


def r_expression(signature: Signature, parameter: Declared) -> str:
    earlier = list(signature.inputs)[: list(signature.inputs).index(parameter)]
    is_main = parameter == main_input(signature) and not signature.has("tables")
    template = signature.inputs[parameter].r or ""
    if signature.is_optional(parameter) and template != "{}":
        template = "if (!is.null({0})) " + template.replace("{}", "{0}")
    return template.format(
        signature.name_of(parameter),
        job="job" if is_main else "job, main = FALSE",
        keep=f"{parameter.name} <- " if signature.has("lexicon") else "",
        rules="".join(f", {p.name}" for p in earlier if p.handle == "wid_ngram"),
        parameters=", parameters" if signature.calibrated else "",
    )


def r_function(signature: Signature) -> str:
    passed = [f"C_{entry(signature)}", *(r_expression(signature, p) for p in given_by_r(signature))]
    job = f'"{signature.calls}", list(...)' if signature.calls else ""
    closing = f"), {signature.owner.name})" if signature.owner else "))"
    return (
        f"{usage(f'{signature.name} <- function', signature.arguments())} {{\n"
        f"  job <- new_job({job})\n"
        f"{listing('  run(job, .Call(', passed, closing, '    ')}\n}}\n"
    )


def namespace() -> str:
    exported = sorted(["wid_table", *R_NAMES.values()])
    return "".join(
        [
            f'# {NOTICE}\nuseDynLib(wordident, .registration = TRUE, .fixes = "C_")\n',
            *(
                f'S3method("{generic}", wid_handle)\n'
                for generic in ("$", "[[", "as.data.frame", "names", "print")
            ),
            *(f"export({name})\n" for name in exported),
        ]
    )


# C's half.


def c_results(signature: Signature) -> Iterator[tuple[str, str, str]]:
    """Each result's name, its declaration, and its value in R."""
    if signature.has("user"):
        yield "text", "written text = {0}", "wrap_written(text)"
    for kind, name in signature.outputs:
        if kind in SCALARS:
            yield name, f"{kind[:-1]}{name} = 0", f"Rf_ScalarReal((double){name})"
        else:
            yield name, f"{kind[:-1]}{name} = NULL", f"wrap_{kind[4:-3]}({name})"


def c_function(signature: Signature) -> str:
    """The results are wrapped before the check, since an interrupt can follow a success."""
    arrays = [p.name for p in signature.inputs if p.type.endswith(("*const *", "double *"))] or [""]
    passed = [
        how.c.format(p.name, first=arrays[0], last=arrays[-1])
        for p, how in signature.inputs.items()
    ]
    passed += [f"&{output.name}" for output in signature.outputs]
    results = list(c_results(signature))
    names = "".join(f'"{name}", ' for name, _, _ in results)
    lines = [
        listing(
            f"static SEXP {entry(signature)}(",
            (f"SEXP {p.name}" for p in given_by_r(signature)),
            ") {",
            " " * 8,
        ),
        *(f"    {declaration};" for _, declaration, _ in results),
        "    wid_error *error = NULL;",
        listing(f"    wid_status status = {signature.call}(", [*passed, "&error"], ");", " " * 8),
        f'    SEXP outputs = PROTECT(Rf_mkNamed(VECSXP, (const char *[]){{{names}""}}));',
        *(f"    SET_VECTOR_ELT(outputs, {i}, {value});" for i, (_, _, value) in enumerate(results)),
        "    check(status, error);\n    UNPROTECT(1);\n    return outputs;\n}\n",
    ]
    return "\n".join(lines)


def c_file() -> str:
    kinds = sorted({output.handle[4:] for s in SIGNATURES for output in s.outputs if output.handle})
    return "\n".join(
        [
            f'/* {NOTICE} */\n/* clang-format off */\n#include "glue.h"\n\n#include <string.h>\n',
            *(f"HANDLE_KIND({kind})" for kind in kinds),
            "",
            *map(c_function, SIGNATURES),
            "static const R_CallMethodDef entries[] = {\n    OWN_ENTRIES,",
            *(f"    ENTRY({entry(s)}, {len(given_by_r(s))})," for s in SIGNATURES),
            "    {NULL, NULL, 0}};\n",
            "attribute_visible void R_init_wordident(DllInfo *library) {",
            "    R_registerRoutines(library, NULL, entries, NULL, NULL);",
            "    R_useDynamicSymbols(library, FALSE);\n}\n",
        ]
    )


# The help pages. They ask the library for the options and the tables when they are shown.


def link(found: re.Match[str]) -> str:
    return f"\\code{{\\link{{{R_NAMES[found[1]]}}}}}" if found[1] in R_NAMES else found[0]


def as_rd(text: str) -> str:
    text = re.sub(r"([\\%{}])", r"\\\1", text)
    text = re.sub(r"`([^`]*)`", r"\\code{\1}", re.sub(r"^- ", "\n", text, flags=re.MULTILINE))
    return re.sub(r"(wid_\w+)\(\)", link, text)


def description(signature: Signature) -> str:
    """The header's comment, in R's names. R's vectors know their own count."""
    text = COMMENTS[signature.call]
    if signature.has("count"):
        text = re.sub(r"`count`\s", "", re.sub(r"`count`(?=\sof)", "number", text))
    for parameter in signature.inputs:
        text = text.replace(f"`{parameter.name}`", f"`{signature.name_of(parameter)}`")
    return text


def title(signature: Signature) -> str:
    if signature.owner:
        return f"The tables of a {signature.owner.handle}"
    text = signature.python.__doc__ if signature.python else description(signature)
    return re.split(r"(?<!Mr)[.:](?:\s|$)", " ".join(text.split()))[0]


def value(signature: Signature) -> str:
    def described(output: Declared) -> str:
        if output.handle in (None, "wid_table"):
            return "a data frame" if output.handle else "a number"
        return f"a `{output.handle}`, whose tables {output.handle}_table() gives"

    if len(signature.outputs) > 1:
        return (
            "A list of "
            + " and ".join(f"`{o.name}` ({described(o)})" for o in signature.outputs)
            + "."
        )
    if signature.outputs:
        return f"A{described(signature.outputs[0])[1:]}."
    return "A string." if signature.has("user") else "Nothing."


def recorded_section(heading: str, calls: str) -> str:
    shown = f'wordident:::{heading.lower()}_help("{calls}")'
    return f"\\section{{{heading}}}{{\\Sexpr[results=rd,stage=render]{{{shown}}}}}\n"


def help_page(signature: Signature) -> str:
    arguments = signature.arguments()
    items = "".join(f"\\item{{{name}}}{{{as_rd(text)}}}\n" for name, _, text in arguments)
    return (
        f"% {NOTICE}\n\\name{{{signature.name}}}\n\\alias{{{signature.name}}}\n"
        f"\\title{{{as_rd(title(signature))}}}\n"
        f"\\description{{\n{as_rd(description(signature))}\n}}\n"
        f"\\usage{{\n{usage(signature.name, arguments)}\n}}\n"
        f"\\arguments{{\n{items}}}\n\\value{{{as_rd(value(signature))}}}\n"
        + (recorded_section("Options", signature.calls) if signature.calls else "")
        + (recorded_section("Tables", signature.call) if signature.tables else "")
        + "\\seealso{\\link{wordident-package}, for inputs, options and results.}\n"
    )


def files() -> dict[str, str]:
    return {
        "NAMESPACE": namespace(),
        "R/calls.R": "\n".join([f"# {NOTICE}\n", *map(r_function, SIGNATURES)]),
        "src/calls.c": c_file(),
        **{f"man/{signature.name}.Rd": help_page(signature) for signature in SIGNATURES},
    }


def files_on_disk() -> dict[str, str]:
    paths = [PACKAGE / "NAMESPACE", *PACKAGE.glob("*/calls.[Rc]"), *PACKAGE.glob("man/*.Rd")]
    texts = {str(path.relative_to(PACKAGE)): path.read_text() for path in paths if path.exists()}
    return {name: text for name, text in texts.items() if NOTICE in text}


if __name__ == "__main__":
    made = files()
    for name in files_on_disk():
        (PACKAGE / name).unlink()
    for name, content in made.items():
        (PACKAGE / name).write_text(content)

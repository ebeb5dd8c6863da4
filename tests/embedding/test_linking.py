"""Each way in which a program outside the tree can link the library, and what it then sees."""

import pytest
from embedding_tools import HOST, ROOT, declared_functions, run, symbols


def test_pkg_config_links_the_shared_library_by_its_soname(plain, results):
    assert "[libwordident.so.1]" in run("readelf", "--dynamic", plain)


def test_pkg_config_links_the_static_library_beside_clashing_names(installed, results):
    flags = installed.flags("--cflags", "--libs", "--static")
    flags = [flag.replace("-lwordident", "-l:libwordident.a") for flag in flags]
    host = installed.build("static", ["plain.c", "job.c"], flags)
    assert {"retain", "file_read"} <= symbols(installed.lib / "libwordident.a")
    assert "libwordident" not in run("readelf", "--dynamic", host)
    assert run(host) == results


def test_cmake_finds_it_through_pkg_config(installed, results):
    installed.run("cmake", "-S", HOST, "-B", "cmake")
    installed.run("cmake", "--build", "cmake")
    assert installed.run("cmake/plain") == results


def test_meson_builds_it_as_a_subproject(subproject, results):
    assert run("setarch", "-R", subproject / "plain") == results


def test_the_installed_command_needs_no_library_path(installed):
    version = installed.flags("--modversion")[0]
    assert run(installed.prefix / "bin/wordident", "--version").startswith(f"wordident {version} ")


@pytest.mark.parametrize("compiler, standard", [("gcc", "c99"), ("g++", "c++11")])
def test_every_header_compiles_alone(installed, tmp_path, compiler, standard):
    headers = sorted(path.name for path in (ROOT / "include/wordident").glob("*.h"))
    for header in headers:
        (tmp_path / f"{header}.c").write_text(f"#include <wordident/{header}>\n" * 2)
    strict = [f"-std={standard}", "-pedantic-errors", "-Wall", "-Wextra", "-Werror"]
    run(compiler, *strict, *installed.flags("--cflags"), "-fsyntax-only", *tmp_path.glob("*.c"))


def test_cpp_links_every_function_through_the_one_header(installed, tmp_path):
    addresses = ", ".join(f"(void *){name}" for name in declared_functions())
    source = tmp_path / "all.cpp"
    source.write_text(
        f"#include <wordident/wordident.h>\nvoid *all[] = {{{addresses}}};\nint main() {{}}\n"
    )
    run("g++", source, "-o", tmp_path / "all", *installed.flags("--cflags", "--libs"))


def test_only_the_declared_functions_are_exported(installed):
    declared = declared_functions()
    assert "wid_version" in declared and all(name.startswith("wid_") for name in declared)
    shared = symbols(installed.lib / "libwordident.so", "--dynamic", "--defined-only")
    functions = {name for name in shared if not name.startswith("WORDIDENT_")}
    assert all("@@WORDIDENT_" in name for name in functions)
    assert {name.split("@")[0] for name in functions} == declared
    assert symbols(installed.lib / "libwordident.a", "--extern-only", "--defined-only") == declared


def test_the_recorded_abi_holds(subproject):
    library = subproject / "subprojects/wordident/lib/libwordident.so"
    run(ROOT / "tests/embedding/abi.sh", "check", library, ROOT / "build/lib/libwordident.so")

"""Installs build/ into a fresh prefix, and builds the programs of host/ against it."""

import shlex
import shutil

import pytest
from embedding_tools import HOST, ROOT, run


class Installation:
    def __init__(self, folder):
        self.folder = folder
        staged = folder / "staged"
        run("meson", "install", "-C", ROOT / "build", "--no-rebuild", "--destdir", staged)
        # The prefix that the build was set up with is the one line to change.
        pc_file = next(staged.rglob("wordident.pc"))
        first, rest = pc_file.read_text().split("\n", 1)
        self.prefix = staged / first.removeprefix("prefix=/")
        pc_file.write_text(f"prefix={self.prefix}\n{rest}")
        self.lib = pc_file.parent.parent
        self.environment = {"PKG_CONFIG_PATH": pc_file.parent, "LD_LIBRARY_PATH": self.lib}

    def run(self, *command, **environment):
        return run(*command, cwd=self.folder, **self.environment, **environment)

    def flags(self, *options):
        return shlex.split(self.run("pkg-config", *options, "wordident"))

    def build(self, name, sources, flags=None):
        flags = self.flags("--cflags", "--libs") if flags is None else flags
        self.run("cc", *(HOST / source for source in sources), "-o", name, *flags)
        return self.folder / name


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    return Installation(tmp_path_factory.mktemp("installed"))


@pytest.fixture(scope="session")
def plain(installed):
    return installed.build("plain", ["plain.c", "job.c"])


@pytest.fixture(scope="session")
def results(installed, plain):
    """What the job prints in a host that does nothing else."""
    printed = installed.run(plain)
    assert "café" in printed and "gaussian-asymmetric\t5\t-" in printed and "-1.5e-200" in printed
    return printed


@pytest.fixture(scope="session")
def subproject(tmp_path_factory):
    """The build folder of a Meson project that has ours inside. To spare a compilation or two, it
    also has ThreadSanitizer, and the debug information that the ABI check needs."""
    source = tmp_path_factory.mktemp("subproject") / "host"
    shutil.copytree(HOST, source)
    (source / "subprojects").mkdir()
    (source / "subprojects/wordident").symlink_to(ROOT)
    options = ["--force-fallback-for=wordident", "-Db_sanitize=thread", "--buildtype=debug"]
    run("meson", "setup", "build", *options, cwd=source, CC="gcc")
    run("ninja", "-C", "build", cwd=source)
    return source / "build"

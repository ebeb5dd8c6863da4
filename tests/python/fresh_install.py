"""Types the manual's commands for installing into a new clone, and then follows the tutorials."""

import os
import subprocess

import pytest
from manual import ROOT, TUTORIALS, pages_with, snippets_of

NOT_INSTALLED = "PYTHONPATH", "WORDIDENT_LIBRARY", "WORDIDENT_TEST_EVENTS"


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    return folder


def type_in(clone, script, **variables):
    own = {name: value for name, value in os.environ.items() if name not in NOT_INSTALLED}
    subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script], cwd=clone, env=own | variables, check=True
    )


def installing(page):
    return "".join(snippet.code for snippet in snippets_of(page) if snippet.check == "install")


@pytest.mark.parametrize("page", pages_with("install"), ids=lambda page: page.name)
def test_the_commands_for_installing_work(page, clone, tmp_path):
    # What would go into the user's home or R's library goes into a scratch folder.
    type_in(clone, installing(page).replace("~/", f"{tmp_path}/"), R_LIBS=str(tmp_path))


def test_the_tutorials_run_after_the_manuals_installation(clone):
    script = installing(ROOT / "doc/index.md")
    for page in TUTORIALS:
        code = "".join(own.code for own in snippets_of(page) if own.language == "python")
        (clone / f"{page.stem}.py").write_text(code, encoding="utf-8")
        script += f"python {page.stem}.py\n"
    type_in(clone, script)
    assert {path.name for path in clone.glob("*.png")} == {
        path.name for path in ROOT.glob("doc/figures/tutorial/*.png")
    }

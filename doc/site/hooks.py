"""What MkDocs adds to the Markdown: formulas, the Python reference and the C reference."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from latex2mathml.converter import convert

sys.path.insert(0, str(Path(__file__).parent))  # MkDocs loads a hook by its path

from references import c_reference, python_reference

ROOT = Path(__file__).resolve().parents[2]
FORMULA = re.compile(r"^```math\n(.*?)^```", re.S | re.M)


def on_page_markdown(markdown: str, page: Any, **_: Any) -> str:
    if page.file.src_uri == "options.md":
        return re.sub(r"^- `(\w+)`", r"- `\1`{#\1}", markdown, flags=re.M)
    if page.file.src_uri == "api.md":
        markdown = markdown.replace("<!-- generated: python -->", python_reference())
        return markdown.replace("<!-- generated: c -->", c_reference())
    # Browsers draw MathML by themselves, so the pages need no script for it.
    return FORMULA.sub(lambda found: f"<div>{convert(found[1], display='block')}</div>", markdown)


def on_post_build(config: Any) -> None:
    subprocess.run(["doxygen", "doc/Doxyfile"], cwd=ROOT, check=True)
    shutil.move(ROOT / "build-reference", Path(config["site_dir"]) / "c")

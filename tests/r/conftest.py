"""The generator reads the headers and the record as tests/api does, and Python's signatures."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
os.environ.setdefault("WORDIDENT_LIBRARY", str(ROOT / "build/lib/libwordident.so"))
sys.path += [str(ROOT / "tests/api"), str(ROOT / "tests/python")]

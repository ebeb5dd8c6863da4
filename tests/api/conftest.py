import arguments
import pytest


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in arguments.FILES.items():
        (tmp_path / name).write_bytes(content)

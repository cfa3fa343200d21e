import gc
import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
gc.set_threshold(50_000)  # Painting makes millions of small tuples, and searching them often slows the suite.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty user folder of its own."""
    monkeypatch.setenv("OPOLY_HOME", str(tmp_path / "home"))
    for system_folder in "HOME", "APPDATA", "XDG_DATA_HOME":  # A test may press the button that makes a shortcut.
        monkeypatch.setenv(system_folder, str(tmp_path / "system"))
    return tmp_path / "home"


@pytest.fixture(autouse=True, scope="session")
def shared_picture_cache(tmp_path_factory):
    """Art is rendered once in a run, not once a test."""
    os.environ["OPOLY_CACHE"] = str(tmp_path_factory.getbasetemp().parent / "opoly-cache")

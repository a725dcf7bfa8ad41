import pytest

from generator.runtime import PYODIDE, notices


@pytest.mark.slow  # One notice is downloaded.
@pytest.mark.parametrize(
    "words",
    [
        "Mozilla Public License 2.0",
        f"https://github.com/pyodide/pyodide/tree/{PYODIDE.version}",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Emscripten authors",
        "Copyright 2007 Pallets",
        "Copyright 2010 Pallets",
        "Sébastien Eustace",
        "Martin Donath",
    ],
)
def test_each_bundled_work_has_its_notice(words):
    assert words in notices()

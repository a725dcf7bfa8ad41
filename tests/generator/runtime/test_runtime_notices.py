import pytest

from generator.runtime import PYODIDE, fetch, notices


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


@pytest.fixture(scope="module")
def wasm():
    return fetch(PYODIDE)["pyodide.asm.wasm"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("trace", "words"),
    [
        (b"expat_2.7.3", "Expat 2.7.3"),
        (b"deflate 1.3.1", "zlib 1.3.1"),
        (b"1.0.6, 6-Sept-2010", "bzip2 1.0.6"),
        (b"\x001.5.7\x00", "Zstandard 1.5.7"),
        (b"\x002.5.1\x00", "libmpdec 2.5.1"),
        (b"3.39.0\x00", "SQLite 3.39.0"),
        (b"\x005.2.2\x00", "XZ Utils 5.2.2"),
        (b"ffi_call", "Red Hat"),
        (b"Hacl_Hash", "HACL* Contributors"),
        (b"mimalloc: error", "Daan Leijen"),
        (b"hiwire_", "hoodmane/hiwire"),
        (b"libcxxabi", "LLVM"),
    ],
)
def test_the_notices_follow_what_is_linked_into_this_pyodide(wasm, trace, words):
    """A new Pyodide that fails this needs its libraries listed afresh."""
    assert trace in wasm
    assert words in notices()

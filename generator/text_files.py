"""Reads text files as people save them (UTF-8, UTF-16, a Windows code page), and writes safely."""

import codecs
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, TextIO, cast

from generator.errors import FileError

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

PARTIAL_SUFFIX = ".partial"
"""Ends the name of a file that is still being written."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Both are multiples of four, as chardet takes UTF-32 that stops in mid-character for UTF-16.
_SIGNATURE_BYTES = 8
_SAMPLE_BYTES = 1 << 16
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or a zip archive. Save it as CSV",
    b"\xd0\xcf\x11\xe0": "an Office document. Save it as CSV or plain text",
    b"\x1f\x8b": "compressed with gzip. Unpack it first",
    b"{\\rtf": "rich text. Save it as plain text",
    b"%PDF": "a PDF. Save it as plain text",
    b"\x93NUMPY": "a NumPy array. Save it as JSON or CSV, with its boards",
}
_PICKLES = (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05", b"(dp0\n", b"}q\0")
_PICKLE_TO_JSON = (
    "import json, pickle, sys; "
    "f = lambda v: {str(k): f(x) for k, x in v.items()} if isinstance(v, dict) else v; "
    "json.dump(f(pickle.load(open(sys.argv[1], 'rb'))), open(sys.argv[1] + '.json', 'x'), "
    "default=lambda v: v.tolist())"
)


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Stream a file, or standard input for `-`, with every kind of line ending read as one."""
    with ExitStack() as stack:
        try:
            file = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
        except OSError as error:
            raise FileError(f"Cannot read {path}: {error.strerror}.") from None
        start = file.read(_SIGNATURE_BYTES)
        for signature, kind in _NOT_TEXT.items():
            if start.startswith(signature):
                raise FileError(f"{path} is {kind}.")
        if start.startswith(_PICKLES):
            raise FileError(_why_no_pickle(path))
        blocks = _utf8_blocks(start, cast(io.BufferedIOBase, file), path)
        yield io.TextIOWrapper(io.BufferedReader(_BlockStream(blocks)), "utf-8")


def _why_no_pickle(path: Path) -> str:
    name = "table.pkl" if str(path) == "-" else str(path)
    return (
        f"{name} is a pickle, which is not opened here, because a pickle can run code. If you made "
        f'it yourself, this saves it as {name}.json:\npython -c "{_PICKLE_TO_JSON}" {quote(name)}'
    )


def _utf8_blocks(start: bytes, file: io.BufferedIOBase, path: Path) -> Iterator[bytes]:
    """Recode `start` and the rest of `file`.

    chardet judges one sample, and plain ASCII tells it nothing. So the sample is taken where the
    ASCII ends, however late that is, and nothing before it need be kept.
    """
    blocks = chain([start], iter(file.read1, b""))
    for block in blocks:
        if block.isascii() and b"\0" not in block:
            yield block
        else:
            sample = block + file.read(_SAMPLE_BYTES)
            texts = codecs.iterdecode(chain([sample], blocks), _encoding(sample, path), "replace")
            yield from map(str.encode, texts)


def _encoding(sample: bytes, path: Path) -> str:
    import chardet  # With its models, it costs more time and memory than a lookup does.

    encoding = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise FileError(f"{path} is not a text file, or its encoding is unclear. Save it as UTF-8.")
    return encoding


class _BlockStream(io.RawIOBase):
    """Blocks of bytes as a file that can be read."""

    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks = blocks
        self._block = io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        if count := self._block.readinto(buffer):
            return count
        self._block = io.BytesIO(next(self._blocks, b""))
        return self._block.readinto(buffer)


def write_whole(path: Path, chunks: Iterable[bytes]) -> None:
    """Write a file so that a failure leaves whatever was there before."""
    try:
        if path.exists() and not path.is_file():  # A device or a pipe cannot be replaced.
            with path.open("wb") as file:
                file.writelines(chunks)
        else:
            replace_file(path, chunks)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror}.") from None


def replace_file(path: Path, chunks: Iterable[bytes]) -> None:
    """Make or replace a regular file in one step, keeping its mode. Raises `OSError`."""
    import safer  # Most commands write no file.

    folder = path.resolve().parent.resolve(strict=True)
    # Left to choose the name, safer would give a new file mode 600, whatever the umask.
    partial = folder / f".oxo-{os.urandom(8).hex()}{PARTIAL_SUFFIX}"
    with safer.open(path, "wb", temp_file=partial) as file:
        file.writelines(chunks)

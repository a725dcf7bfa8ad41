"""Reads text files as people save them (UTF-8, UTF-16, a Windows code page), and writes safely."""

import codecs
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, TextIO

from generator.errors import FileError

_MARKED = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or a zip archive. Save it as CSV",
    b"\xd0\xcf\x11\xe0": "an Office document. Save it as CSV or plain text",
    b"\x1f\x8b": "compressed with gzip. Unpack it first",
    b"{\\rtf": "rich text. Save it as plain text",
    b"%PDF": "a PDF. Save it as plain text",
}


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("oxo-windows-1252", _as_windows_1252)


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Stream a file, or standard input for `-`, with every kind of line ending read as one."""
    with ExitStack() as stack:
        try:
            raw: IO[bytes] = sys.stdin.buffer if str(path) == "-" else path.open("rb")
        except OSError as error:
            raise FileError(f"Cannot read {path}: {error.strerror}.") from None
        if str(path) != "-":
            stack.enter_context(raw)
        buffered = raw if isinstance(raw, io.BufferedReader) else io.BufferedReader(raw)  # type: ignore[type-var]
        encoding = _encoding(buffered.peek(512)[:512], path)
        errors = "oxo-windows-1252" if encoding.startswith("utf-8") else "replace"
        text = io.TextIOWrapper(buffered, encoding, errors)
        stack.callback(text.detach)
        yield text


def _encoding(start: bytes, path: Path) -> str:
    for signature, kind in _NOT_TEXT.items():
        if start.startswith(signature):
            raise FileError(f"{path} is {kind}.")
    for mark, encoding in _MARKED.items():
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte.
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return "utf-8"


def write_whole(path: Path, chunks: Iterable[bytes]) -> None:
    """Write a file so that a failure leaves whatever was there before."""
    try:
        if path.exists() and not path.is_file():  # A device or a pipe cannot be replaced.
            with path.open("wb") as file:
                file.writelines(chunks)
            return
        target = path.resolve()
        partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
        try:
            with partial.open("wb") as file:
                file.writelines(chunks)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror}.") from None

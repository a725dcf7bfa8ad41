"""Zip archives whose bytes depend on nothing but their contents."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import PurePosixPath

_UNIX = 3


def pack(files: Mapping[str, bytes]) -> bytes:
    """Zip `files`, uncompressed.

    `wrap` does better on the whole archive than zip does file by file, and the browser inflates
    faster than zlib inside WebAssembly.
    """
    # zipimport finds a package without an __init__ only through its folder's own entry.
    folders = {f"{parent}/" for name in files for parent in PurePosixPath(name).parents[:-1]}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted({*files, *folders}):
            archive.writestr(_entry(name), files.get(name, b""))
    return buffer.getvalue()


def wrap(name: str, data: bytes) -> bytes:
    """Compress one file for download, as a zip that holds nothing else. `boot.js` opens it.

    Hosts compress only the types that they know. They also pass a zip on untouched, whereas some
    unpack a `.gz` on the way.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(_entry(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name)
    entry.create_system = _UNIX
    entry.external_attr = (0o40755 if name.endswith("/") else 0o100644) << 16
    return entry


def unpack(data: bytes) -> dict[str, bytes]:
    """Return the files in a zip archive, by path."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {
            entry.filename: archive.read(entry)
            for entry in archive.infolist()
            if not entry.is_dir()
        }

"""Bytes become text however they were saved, and a file is replaced whole or not at all."""

import errno
import gzip
import io
import os
import stat
import sys
import tracemalloc
from pathlib import Path

import pytest

from generator.errors import FileError
from generator.text_files import open_text, write_whole

BOARD = "OO...X...\n"
TITLED = "Café results\n1,OO…X…,X\n2,O...X....,d\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


class SlowPipe(io.RawIOBase):
    """Delivers one byte at a time."""

    def __init__(self, data):
        self.source = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.source.readinto(memoryview(buffer)[:1])


@pytest.fixture
def pipe_in(monkeypatch):
    def connect(data):
        pipe = SlowPipe(data)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(pipe)))
        return pipe

    return connect


@pytest.fixture
def read(tmp_path):
    def save_and_read(data):
        (tmp_path / "file").write_bytes(data)
        with open_text(tmp_path / "file") as file:
            return file.read()

    return save_and_read


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("copies", [1, 10_000])
def test_encodings_and_line_endings(read, encoding, ending, copies):
    text = TITLED * copies
    assert read(text.replace("\n", ending).encode(encoding)).split("\n") == text.split("\n")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_settles_the_shortest_text(read, encoding):
    assert read("\ufeff.".encode(encoding)) == "."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_an_empty_file(read, encoding):
    assert read("".encode(encoding)) == ""


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("last_line", ["OO…X…\n", "Café"])
def test_the_first_character_beyond_ascii_may_come_last(read, encoding, last_line):
    lines = read((BOARD * 300_000 + last_line).encode(encoding)).splitlines(keepends=True)
    assert (len(lines), lines[-1]) == (300_001, last_line)


@pytest.mark.parametrize("offset", range(8))
def test_a_character_may_straddle_any_two_reads(read, offset):
    text = "." * offset + "…" * 50_000
    assert list(read(text.encode())) == list(text)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_pipe_may_deliver_a_byte_at_a_time(pipe_in, encoding):
    pipe_in(TITLED.replace("\n", "\r\n").encode(encoding))
    with open_text(Path("-")) as file:
        assert file.read() == TITLED
    del file
    assert not sys.stdin.closed


def test_a_line_from_a_pipe_does_not_wait_for_the_next(pipe_in):
    pipe = pipe_in(BOARD.encode() * 2)
    with open_text(Path("-")) as file:
        assert file.readline() == BOARD
    assert pipe.source.tell() == len(BOARD)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_memory_is_flat(read, tmp_path, encoding):
    read(TITLED.encode(encoding))  # chardet loads its models once.
    (tmp_path / "long").write_text(("." * 999 + "\n") * 10_000 + TITLED, encoding)
    tracemalloc.start()
    try:
        with open_text(tmp_path / "long") as file:
            assert sum(1 for _ in file) == 10_003
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 3_000_000


def test_an_ascii_file_does_not_load_chardet(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert read(BOARD.encode()) == BOARD


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"PK\x03\x04...", "a spreadsheet"),
        (b"\xd0\xcf\x11\xe0...", "an Office document"),
        (gzip.compress(BOARD.encode(), mtime=0), "gzip"),
        (b"{\\rtf1 OO...X...}", "rich text"),
        (b"%PDF-1.7", "a PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ],
    ids=range(6),
)
def test_what_is_not_text_is_named(read, pipe_in, data, words):
    with pytest.raises(FileError, match=words):
        read(data)
    pipe_in(data)
    with pytest.raises(FileError, match=words), open_text(Path("-")) as file:
        file.read()


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755], ids=oct)
def test_a_replaced_file_keeps_its_mode(tmp_path, mode):
    (path := tmp_path / "file").write_text("old")
    path.chmod(mode)
    write_whole(path, [b"n", b"ew"])
    assert (path.read_text(), mode_of(path)) == ("new", mode)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("umask", "mode"), [(0o022, 0o644), (0o002, 0o664), (0o077, 0o600)])
def test_a_new_file_gets_the_usual_mode(tmp_path, umask, mode):
    before = os.umask(umask)
    try:
        write_whole(tmp_path / "file", [b"new"])
    finally:
        os.umask(before)
    assert mode_of(tmp_path / "file") == mode


def test_a_symbolic_link_is_followed(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (link := tmp_path / "link").symlink_to("elsewhere/file")
    for text in ("made", "replaced"):
        write_whole(link, [text.encode()])
        assert link.is_symlink()
        assert (tmp_path / "elsewhere/file").read_text() == text


@pytest.mark.parametrize("name", ["file", "new file"])
@pytest.mark.parametrize(
    ("failure", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "No space"), FileError)],
)
def test_a_failure_leaves_the_old_file_and_no_litter(tmp_path, name, failure, raised):
    def chunks():
        yield bytes(100_000)
        raise failure

    (tmp_path / "file").write_text("old")
    with pytest.raises(raised):
        write_whole(tmp_path / name, chunks())
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"file": "old"}


@pytest.mark.parametrize(("name", "cause"), [("no/file", "No such file"), (".", "Is a directory")])
def test_a_place_that_cannot_be_written_is_explained(tmp_path, name, cause):
    with pytest.raises(FileError, match=f"Cannot write .*: {cause}"):
        write_whole(tmp_path / name, [b"new"])


def test_a_named_pipe_is_written_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, [b"new"])
        assert reader.read() == b"new"
    assert pipe.is_fifo()


def test_standard_output_may_be_named(oxo):
    assert oxo("export", "--out", "/dev/stdout").stdout == oxo("export").stdout

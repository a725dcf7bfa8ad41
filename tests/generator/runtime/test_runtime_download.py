"""Fetching a small made-up package, from a stand-in for npm and from a loopback server."""

import hashlib
import io
import sys
import tarfile

import pytest

from generator.runtime import FetchError, Package, fetch

FILES = {"LICENSE": b"Be kind.", "shim/index.js": b"export default 1;"}
TOY = Package("toy", "1.0.0", {n: hashlib.sha256(data).hexdigest() for n, data in FILES.items()})
SHIM = "toy@1.0.0/shim/index.js"


@pytest.fixture(autouse=True)
def no_npm_and_a_full_cdn(cache, server, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    server.files.update({f"toy@1.0.0/{name}": data for name, data in FILES.items()})


def tarball(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def delivers(data):
    return f"open('toy-1.0.0.tgz', 'wb').write({data!r})"


def install_npm(folder, code):
    (folder / "npm").write_text(f"#!{sys.executable}\n{code}\n")
    (folder / "npm").chmod(0o755)


def test_a_named_folder_is_the_only_place_looked_in(tmp_path, server):
    fetch(TOY)
    server.requests.clear()
    (tmp_path / "shim").mkdir()
    with pytest.raises(FetchError, match="LICENSE is missing"):
        fetch(TOY, tmp_path)
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    assert fetch(TOY, tmp_path) == FILES
    (tmp_path / "LICENSE").write_text("Be unkind.")
    with pytest.raises(FetchError, match="LICENSE is damaged"):
        fetch(TOY, tmp_path)
    assert not server.requests


def test_npm_comes_before_jsdelivr_and_the_cache_before_both(tmp_path, server):
    install_npm(tmp_path, delivers(tarball({**FILES, "README.md": b"Unwanted."})))
    assert fetch(TOY) == FILES
    install_npm(tmp_path, "raise SystemExit(1)")
    assert fetch(TOY) == FILES
    assert not server.requests


@pytest.mark.parametrize(
    ("npm", "reason"),
    [
        ("raise SystemExit('offline')", "npm: .*offline"),
        (delivers(tarball(FILES)[:60]), "npm: .*damaged or incomplete"),
        (delivers(tarball({**FILES, "LICENSE": b"?"})), "npm: LICENSE is damaged"),
        (delivers(tarball({"LICENSE": FILES["LICENSE"]})), "npm: shim/index.js is missing"),
    ],
    ids=["fails", "truncated", "wrong", "incomplete"],
)
def test_a_bad_npm_is_explained_or_made_up_for(tmp_path, server, cache, npm, reason):
    install_npm(tmp_path, npm)
    shim = server.files.pop(SHIM)
    with pytest.raises(FetchError, match=reason):
        fetch(TOY)
    assert not list(cache.rglob("*.entry"))
    server.files[SHIM] = shim
    assert fetch(TOY) == FILES


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda server: server.files.pop(SHIM), "could not be fetched .*404"),
        (lambda server: server.cut_short.add(SHIM), "is incomplete"),
        (lambda server: server.files.update({SHIM: b"<h1>Log in</h1>"}), "is damaged"),
    ],
    ids=["missing", "truncated", "wrong"],
)
def test_a_bad_download_is_explained_and_not_cached(server, cache, spoil, reason):
    spoil(server)
    with pytest.raises(FetchError, match=f"jsDelivr: shim/index.js {reason}"):
        fetch(TOY)
    assert not list(cache.rglob("*.entry"))


def test_a_damaged_cache_is_downloaded_again(server, cache):
    fetch(TOY)
    (entry,) = cache.rglob("*.entry")
    entry.write_bytes(entry.read_bytes().replace(b"kind", b"rude"))
    assert fetch(TOY) == FILES
    server.files.clear()
    assert fetch(TOY) == FILES

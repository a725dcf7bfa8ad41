import re
import signal
import subprocess
from http.client import HTTPConnection

import pytest

from generator.site.output import write_marker
from tests.conftest import OXO, running_oxo


@pytest.fixture
def serving(tmp_path):
    """The port of `oxo serve` on a small site, which must end quietly on Ctrl-C."""
    (site := tmp_path / "site").mkdir()
    for name in ("index.html", "404.html", "a.wasm", "a.mjs", "a.js", "a.webmanifest"):
        (site / name).write_text(name)
    (tmp_path / "outside.txt").write_text("private")
    (site / "link.txt").symlink_to(tmp_path / "outside.txt")
    (site / "folder").mkdir()
    write_marker(site, None)
    with running_oxo("serve", "--port", 0, cwd=tmp_path) as server:
        yield int(re.search(r"127\.0\.0\.1:(\d+)", server.stderr.readline())[1])
        server.send_signal(signal.SIGINT)
        assert server.stderr.read().strip() == ""


def get(port, path):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.getheader("Content-Type").split(";")[0], response.read()


def test_types(serving):
    assert get(serving, "/") == (200, "text/html", b"index.html")
    assert get(serving, "/a.wasm")[1] == "application/wasm"
    assert get(serving, "/a.mjs")[1] == get(serving, "/a.js")[1] == "text/javascript"


def test_a_page_is_never_confused_with_another_servers_at_the_same_address(serving, tmp_path):
    def ask(headers):
        connection = HTTPConnection("127.0.0.1", serving)
        connection.request("GET", "/", headers=headers)
        return connection.getresponse()

    first = ask({"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"})
    assert (first.status, first.getheader("Last-Modified")) == (200, None)
    cached = {"If-None-Match": first.getheader("ETag")}
    assert ask(cached).status == 304
    (tmp_path / "site/index.html").write_text("edited")
    assert ask(cached).read() == b"edited"


def test_nothing_outside_the_site_is_served(serving):
    paths = [
        "/../outside.txt",
        "/%2e%2e/outside.txt",
        "/link.txt",
        "/folder/",
        "/.oxo-site",
        "/%00",
    ]
    assert {get(serving, path) for path in paths} == {(404, "text/html", b"404.html")}


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_being_stopped_is_the_normal_end(tmp_path, how):
    write_marker(tmp_path, None)
    with running_oxo("serve", "--port", 0, "--out", tmp_path, cwd=tmp_path) as server:
        assert "Ctrl-C stops it" in server.stderr.readline()
        server.send_signal(how)
        assert server.wait() == 0


def test_a_busy_port_is_explained(serving, oxo):
    assert "another program is using it" in oxo("serve", "--port", serving, status=1).stderr


@pytest.mark.parametrize(
    "command", [["export", "--game", "block"], ["lookup", *["." * 9] * 500]], ids=len
)
def test_a_closed_pipe_ends_a_command_quietly(command):
    with subprocess.Popen(
        [*OXO, *command], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""

"""Offline use on hosts that do not serve a site as it was built, and on a local server."""

import json
import re

import pytest
from playwright.sync_api import expect

from generator.site.assets import digests_of
from tests.browser.hosts import (
    PublicHost,
    RewritingHost,
    copy_of,
    has_new_footer,
    has_worker,
    save,
    seal,
    update,
)
from tests.browser.reader import Host
from tests.pages import files_of
from tests.released.releases import each_release, fixture

_STAMP = re.compile(rb'<template data-digest="(\w+)">')
NOTICE = "A new version of the guide is ready"
NOTHING_IS_CACHED = """async () => {
    for (let tries = 0; tries < 600 && (await caches.keys()).length; tries++) {
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return (await caches.keys()).length === 0;
}"""


def test_a_host_may_rewrite_pages_and_keep_files_back(site, tmp_path, visit):
    published = copy_of(site, tmp_path / "published")
    for name in ("_headers", "_redirects", "CNAME", "assets/.htaccess", "assets/my notes.txt"):
        (published / name).write_text(name)
    with RewritingHost(seal(published)) as host, visit(host.url) as reader:
        save(reader)
        host.refused = lambda path: True
        assert reader.page.goto(f"{host.url}assets/my notes.txt").text() == "assets/my notes.txt"
        reader.open("positions/classic/oo---x---").sees("OO...X...")
        assert reader.page.goto(f"{host.url}positions/classic/").status == 404
        expect(reader.page.get_by_role("heading", name="Page not found")).to_be_visible()


def test_a_rewriting_host_still_cannot_pass_off_a_broken_update(site, next_version, visit):
    faults = [
        lambda page: (site / "play/index.html").read_bytes(),
        lambda page: (next_version / "index.html").read_bytes(),
        lambda page: page[:-1000],
    ]
    with RewritingHost(site) as host, visit(host.url) as reader:
        save(reader)
        host.site = next_version
        for fault in faults:
            host.damage = {"/play/": fault}
            update(reader)
            assert not has_new_footer(reader)
        host.damage = {}
        update(reader)
        expect(reader.page.get_by_text(NOTICE)).to_be_visible()
        assert has_new_footer(reader)


def as_released(site, folder, release):
    """A copy of the site, with the very service worker that a release had."""
    copy_of(site, folder).joinpath("service-worker.js").unlink()
    kept = (path for path in files_of(folder) if not path.startswith("."))
    digests = digests_of({path: (folder / path).read_bytes() for path in kept})
    if release.name != "19c7901":  # Since then, a page is known by the digest that it carries.
        stamps = ((path, _STAMP.search((folder / path).read_bytes())) for path in digests)
        digests |= {path: stamp[1].decode() for path, stamp in stamps if stamp}
    later_keys = {"optional": [], "positionPattern": "^$"}
    build = json.dumps({"version": release.name, "digests": digests} | later_keys)
    code = (release / "service-worker.js").read_text("utf-8")
    (folder / "service-worker.js").write_text(f"self.BUILD = {build};\n\n{code}", "utf-8")
    return folder


@each_release
@pytest.mark.parametrize("kind", [PublicHost, Host])
def test_a_released_worker_hands_over_and_the_saved_game_stays(
    site, next_version, tmp_path, visit, release, kind
):
    released = fixture(release, "storage")
    old = as_released(site, tmp_path / "old", release)
    with kind({"guide": old}) as host, visit(f"{host.url}guide/") as reader:
        save(reader)
        reader.page.evaluate("text => localStorage['oxo:/guide/'] = text", released["storage"])
        host.sites["guide"] = next_version
        host.requests.clear()
        update(reader)
        assert not [path for path in host.requests if path.endswith(".wasm")]
        host.refused = lambda path: True
        assert has_new_footer(reader)
        reader.open("play/").sees(released["shown"]["board"])
        score = re.findall(r"\d+", reader.page.locator(".oxo-score").inner_text())
        assert list(map(int, score)) == released["shown"]["score"]


def test_a_local_servers_pages_win_while_it_is_up(site, next_version, visit):
    with Host({"guide": site}) as host, visit(f"{host.url}guide/") as reader:
        save(reader)
        host.sites["guide"] = next_version
        assert has_new_footer(reader)
        update(reader)
        expect(reader.page.get_by_text(NOTICE)).to_have_count(0)
    with visit(f"{host.url}guide/") as reader:
        assert has_new_footer(reader)


def test_the_next_project_on_a_local_port_is_left_alone(site, tmp_path, visit):
    (other := tmp_path / "other").mkdir()
    (other / "index.html").write_text("<h1>Another project</h1>")
    with Host({"guide": site}) as host, visit(f"{host.url}guide/") as reader:
        save(reader)
        reader.page.evaluate("localStorage.progress = 'earned'")
        host.sites["guide"] = other
        assert reader.page.goto(f"{reader.url}play/").status == 404
        expect(reader.open("").page.get_by_role("heading")).to_have_text("Another project")
        assert reader.page.evaluate(NOTHING_IS_CACHED)
        assert not has_worker(reader)
        assert reader.page.evaluate("localStorage.progress") == "earned"
        host.sites["guide"] = site
        save(reader)
        host.refused = lambda path: True
        assert reader.page.goto(f"{reader.url}licences/").ok


class StrictHost(PublicHost):
    def answer(self, request, as_usual):
        end_headers = request.end_headers

        def with_policies():
            request.send_header("Content-Security-Policy", "img-src 'none'")
            request.send_header("X-Frame-Options", "DENY")
            request.send_header("Vary", "Accept")
            end_headers()

        request.end_headers = with_policies
        return as_usual()


_FETCH = """async ([address, range]) => {
    const response = await fetch(address, { headers: range ? { Range: range } : {} });
    return [response.status, response.headers.get("Content-Range"), await response.text()];
}"""


def test_a_saved_site_keeps_its_hosts_headers_and_answers_ranges(site, tmp_path, visit):
    published = copy_of(site, tmp_path / "published")
    (published / "assets/talk.mp3").write_text("0123456789")
    with StrictHost({"guide": seal(published)}) as host, visit(f"{host.url}guide/") as reader:
        save(reader)
        host.refused = lambda path: True
        response = reader.page.goto(f"{reader.url}manual/offline/")
        assert response.from_service_worker
        assert response.headers["content-security-policy"] == "img-src 'none'"
        assert response.headers["x-frame-options"] == "DENY"
        for asked, expected in {
            "": [200, None, "0123456789"],
            "bytes=2-4": [206, "bytes 2-4/10", "234"],
            "bytes=0-": [206, "bytes 0-9/10", "0123456789"],
            "bytes=8-99": [206, "bytes 8-9/10", "89"],
            "bytes=-3": [206, "bytes 7-9/10", "789"],
            "bytes=10-": [416, "bytes */10", ""],
        }.items():
            assert reader.page.evaluate(_FETCH, [f"{reader.url}assets/talk.mp3", asked]) == expected

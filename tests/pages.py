"""Reads built pages without a browser."""

import posixpath
import re
from html import unescape
from urllib.parse import unquote, urlsplit

_LINK = re.compile(r'(?<!data-md-)\b(?:href|src|action|data-copy-link)="([^"]*)"')


def files_of(site):
    return {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}


def links_in(html):
    return {unescape(link) for link in _LINK.findall(html)}


def target_of(page, link):
    """The file that a relative link on `page` asks a server for."""
    path = unquote(urlsplit(link).path)
    if not path:
        return page
    if path.endswith(("/", ".")):
        path = path.rstrip("/") + "/index.html"
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), path))


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def dead_links(site):
    """Each relative link that leads to no file, with its page."""
    files = files_of(site)
    return [
        (page, link)
        for page in sorted(files - {"404.html"})
        if page.endswith(".html")
        for link in links_in((site / page).read_text("utf-8"))
        if not urlsplit(link).scheme and target_of(page, link) not in files
    ]

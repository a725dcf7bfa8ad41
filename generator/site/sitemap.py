"""Lists the site's pages for search engines, within the protocol's limits (sitemaps.org)."""

from collections.abc import Iterable, Iterator
from xml.sax.saxutils import escape

MAX_ADDRESSES = 50_000
MAX_BYTES = 50_000_000

_HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n'
_NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9"


def sitemaps(site_url: str, paths: Iterable[str]) -> dict[str, bytes]:
    """`sitemap.xml`, which becomes an index of numbered files if one file cannot hold them all."""
    entries = (_entry("url", site_url + path) for path in paths)
    parts = [_document("urlset", batch) for batch in _batches(entries)]
    if len(parts) == 1:
        return {"sitemap.xml": parts[0]}
    files = {f"sitemap-{number}.xml": part for number, part in enumerate(parts, 1)}
    index = _document("sitemapindex", [_entry("sitemap", site_url + name) for name in files])
    return {"sitemap.xml": index, **files}


def _entry(tag: str, url: str) -> bytes:
    return f"<{tag}><loc>{escape(url)}</loc></{tag}>\n".encode()


def _document(tag: str, entries: list[bytes]) -> bytes:
    opening = f'{_HEAD}<{tag} xmlns="{_NAMESPACE}">\n'
    return b"".join([opening.encode(), *entries, f"</{tag}>\n".encode()])


def _batches(entries: Iterable[bytes]) -> Iterator[list[bytes]]:
    batch: list[bytes] = []
    size = 0
    for entry in entries:
        if len(batch) == MAX_ADDRESSES or size + len(entry) > MAX_BYTES:
            yield batch
            batch, size = [], 0
        batch.append(entry)
        size += len(entry)
    yield batch

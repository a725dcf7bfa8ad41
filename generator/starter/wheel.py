"""Packs this copy of OXO Guide as a wheel, however it was installed, for a project to carry."""

import base64
import csv
import hashlib
import io
import re
import zipfile
from importlib import metadata

from generator.project import ENGINE, GENERATOR, ROOT, read_tree
from generator.site.assets import digests_of, fingerprint

_GUIDE = "docs", "helpers", "overrides"
"""With mkdocs.yml, what `pyproject.toml` puts in `generator/guide/`."""
_WHEEL = b"Wheel-Version: 1.0\nGenerator: oxo\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def own_wheel() -> tuple[str, bytes]:
    """Its name and its contents. The version ends in a digest, so that pip can tell two apart."""
    installed, files = metadata.distribution("oxo-guide"), _sources()
    version = f"{installed.version.partition('+')[0]}+g{fingerprint(digests_of(files))}"
    about = re.sub(
        "(?m)^Version: .*", f"Version: {version}", installed.read_text("METADATA") or "", count=1
    )
    info = f"oxo_guide-{version}.dist-info"
    files |= {f"{info}/METADATA": about.encode(), f"{info}/WHEEL": _WHEEL}
    for name in ("entry_points.txt", "licenses/LICENSE"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{info}/RECORD"] = _record(files, f"{info}/RECORD")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in files.items():
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)
    return f"oxo_guide-{version}-py3-none-any.whl", packed.getvalue()


def _sources() -> dict[str, bytes]:
    folders = {"browser_engine": ENGINE, "generator": GENERATOR}
    folders |= {f"generator/guide/{name}": ROOT / name for name in _GUIDE}
    files = {"generator/guide/mkdocs.yml": (ROOT / "mkdocs.yml").read_bytes()}
    for place, folder in folders.items():
        files |= {f"{place}/{path}": data for path, data in read_tree(folder).items()}
    return dict(sorted(files.items()))


def _record(files: dict[str, bytes], own_path: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for path, data in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
        writer.writerow([path, f"sha256={digest}", len(data)])
    writer.writerow([own_path, "", ""])
    return text.getvalue().encode()

"""Trims Material for this guide. MkDocs runs it, as one of the `hooks` in mkdocs.yml."""

import re
from typing import Any

from mkdocs.structure.files import Files

_UNUSED = re.compile(r"assets/(.*\.map|javascripts/lunr/.*|images/favicon\.png)")
_MATERIAL_SCRIPT = re.compile(r"assets/javascripts/bundle\.\w+\.min\.js")


def on_files(files: Files, **_: Any) -> None:
    for file in list(files):
        if _UNUSED.fullmatch(file.src_uri):
            files.remove(file)
        elif _MATERIAL_SCRIPT.fullmatch(file.src_uri):
            file.content_string = _indexing_on_demand(file.content_string)


def _indexing_on_demand(script: str) -> str:
    """Make Material wait to index the guide until search is opened, as it does on file://.

    It has no option for this, and would do it on every page load, while the engine is starting.
    """
    return script.replace('location.protocol!=="file:"', "false")

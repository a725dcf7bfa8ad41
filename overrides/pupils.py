"""Makes a pupil's version of each part of the lesson. It is one of the `hooks` in mkdocs.yml."""

import re

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

_ANSWER = re.compile(r"\{% call lesson\.answer\(\) %\}.*?\{% endcall %\}", re.DOTALL)
_LINK_TO_PUPILS = re.compile(r"^\[The pupil's version\].*\n", re.MULTILINE)


def on_files(files: Files, config: MkDocsConfig) -> None:
    """`lesson/tree.md` gets `lesson/tree-pupil.md`, with room to write in place of each answer."""
    pages = (file for file in files.documentation_pages() if file.src_uri.startswith("lesson/"))
    parts = [file for file in pages if _ANSWER.search(file.content_string)]
    for part in parts:
        text = _ANSWER.sub("{{ lesson.room_to_write() }}", part.content_string)
        text = _LINK_TO_PUPILS.sub("", text)
        text = text.replace("---\n", "---\nsearch: {exclude: true}\nhide: [navigation]\n", 1)
        for other in parts:
            text = text.replace(f"]({other.name}.md", f"]({other.name}-pupil.md")
        path, unlisted = f"lesson/{part.name}-pupil.md", InclusionLevel.NOT_IN_NAV
        files.append(File.generated(config, path, content=text, inclusion=unlisted))

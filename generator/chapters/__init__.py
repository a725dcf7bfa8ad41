"""Fills the chapters. They are Markdown with Jinja2, and take every fact from the solver."""

from generator.chapters.blocks import Blocks, games_in_blocks
from generator.chapters.contents import FrontMatter, games_in_chapter, supplied_pages
from generator.chapters.filling import Chapters, Source, as_text, root_of
from generator.chapters.statements import statements_in

__all__ = [
    "Blocks",
    "Chapters",
    "FrontMatter",
    "Source",
    "as_text",
    "games_in_blocks",
    "games_in_chapter",
    "root_of",
    "statements_in",
    "supplied_pages",
]

"""Fills the chapters. They are Markdown with Jinja2, and take every fact from the solver."""

from generator.chapters.filling import Chapters, Source

__all__ = ["Chapters", "Source"]

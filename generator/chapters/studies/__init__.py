"""Computations that only a chapter or two need. Chapters call them as `study.MODULE.NAME`."""

from generator.chapters.studies import advice, answering, card, cubes, habits, nested

__all__ = ["advice", "answering", "card", "cubes", "habits", "nested"]

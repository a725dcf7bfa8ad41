"""Computations that only a chapter or two need. Chapters call them as `study.MODULE.NAME`."""

from generator.chapters.studies import advice, card, habits, nested

__all__ = ["advice", "card", "habits", "nested"]

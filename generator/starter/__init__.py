"""The project that `oxo new` writes."""

from generator.starter.writing import sample_game, write_project

__all__ = ["sample_game", "write_project"]

"""Works out each game's first-player edge once, as several pages show it and it is slow."""

from collections.abc import Sequence

from browser_engine.play import OPPONENTS
from browser_engine.solving import Progress
from browser_engine.stats import first_players_edge
from generator.site.guide import Section
from generator.site.workers import run_in_workers

_SHOWN = ("random", "careful")


def add_edges(sections: Sequence[Section], progress: Progress) -> None:
    edges = run_in_workers(_edges, sections, range(len(sections)))
    for done, (section, found) in enumerate(zip(sections, edges, strict=True), 1):
        section.edges = found
        progress("Measuring the first player's edge", done / len(sections))


def edge_of(section: Section, opponent: str) -> str:
    return section.edges.get(opponent) or first_players_edge(section.solution, OPPONENTS[opponent])


def _edges(sections: Sequence[Section], number: int) -> dict[str, str]:
    return {opponent: edge_of(sections[number], opponent) for opponent in _SHOWN}

"""Writes the bulk of a site, its position pages and downloads, on every core."""

from collections.abc import Sequence

from browser_engine.model import State
from browser_engine.solving import Progress, complete_solution
from generator.site.downloads import write_downloads
from generator.site.guide import Section
from generator.site.page_writer import PageWriter, batches
from generator.site.workers import run_in_workers

_Task = tuple[int, list[State] | None]
"""A section's number, and the positions to stamp or else None for its downloads."""


def write_game_files(sections: Sequence[Section], writer: PageWriter, progress: Progress) -> None:
    # The longest tasks go first, so that the workers finish together.
    offered = [number for number, section in enumerate(sections) if section.has_downloads]
    offered.sort(key=lambda number: -complete_solution(sections[number].game).positions)
    tasks: list[_Task] = [(number, None) for number in offered]
    searched_first = sorted(enumerate(sections), key=lambda each: not each[1].solution.is_searched)
    tasks += [(number, batch) for number, section in searched_first for batch in batches(section)]
    stage = f"Writing {sum(len(section.files) for section in sections):,} position pages"
    progress(stage, 0)
    for done, _ in enumerate(run_in_workers(_write, (sections, writer), tasks), 1):
        progress(stage, done / len(tasks))


def _write(shared: tuple[Sequence[Section], PageWriter], task: _Task) -> None:
    (sections, writer), (number, positions) = shared, task
    if positions is None:
        write_downloads(writer.site, sections[number])
    else:
        writer.write(sections[number], positions)

"""What one build of the guide holds: a section for each game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from browser_engine import Game, Solution, solve
from browser_engine.position import Position
from browser_engine.sweep import Progress
from browser_engine.view.links import Links, folder_name, page_name
from generator.site.plan import choose_files

DEFAULT_BUDGET = 200
"""How many position files a game gets, unless `page_budgets` in mkdocs.yml says otherwise."""


@dataclass
class Section:
    """A game, and those of its positions that have a file."""

    game: Game
    files: set[Position]
    index_file: str
    """Added to links to folders, where there is no server to do it."""

    @property
    def solution(self) -> Solution:
        return solve(self.game)

    @property
    def folder(self) -> str:
        return folder_name(self.game.id)

    def path(self, position: Position) -> str:
        return f"positions/{self.folder}/{page_name(position, self.solution)}.html"

    def links(self, root: str | None = None) -> Links:
        """Links from a page that is `root` below the site, or else from a position's own file."""
        return Links(
            self.solution,
            root or "../../",
            files=self.files,
            beside_files=root is None,
            index=self.index_file,
        )


def plan_sections(
    games: Sequence[Game], budgets: Mapping[str, int], index_file: str, progress: Progress
) -> list[Section]:
    sections = []
    for game in games:
        solution = solve(game, partial(_solving, game, progress))
        files = choose_files(solution, budgets.get(game.id, DEFAULT_BUDGET))
        sections.append(Section(game, files, index_file))
    return sections


def _solving(game: Game, progress: Progress, _stage: str, done: float) -> None:
    progress(f"Solving {game.name}", done)

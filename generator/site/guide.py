"""What one build of the guide holds: a section for each game."""

from dataclasses import dataclass, field

from browser_engine import Game, Solution
from browser_engine.model import Player, State
from browser_engine.solving import REPEATABLE_EFFORT, complete_solution, solution_for
from browser_engine.strategy import Strategy
from browser_engine.view import Links, folder_name, page_name
from generator.site.plan import choose_files, choose_searched_files, every_position
from generator.strategies import Statement

DEFAULT_BUDGET = 100
"""How many position files a game gets, unless `page_budgets` in mkdocs.yml says otherwise."""


@dataclass
class Section:
    """A game, and those of its positions that have a file."""

    game: Game
    files: set[State]
    index_file: str
    """Added to links to folders, in a site whose addresses name every file."""
    may_turn: bool = False
    """Whether a link may lead to the file of a position's mirror image."""
    has_every_page: bool = False
    edges: dict[str, str] = field(default_factory=dict)
    """What moving first is worth, between opponents of each name."""
    taught: dict[str, str] = field(default_factory=dict)
    """Where each tactic is taught, from the top of the site."""
    home: str = ""
    """The address of the game's chapter, from the top of the site, if it has one."""
    has_downloads: bool = False
    """Whether a chapter offers the game's data files."""
    stated: dict[Player, Statement] = field(default_factory=dict)
    """What the chapters say that a side's strategy is."""
    strategies: dict[Player, Strategy] = field(default_factory=dict)
    """One for each side, even a lost one, if the game is solved in full."""

    @property
    def solution(self) -> Solution:
        return solution_for(self.game).with_effort(REPEATABLE_EFFORT)

    @property
    def folder(self) -> str:
        return folder_name(self.game.id)

    def path(self, position: State) -> str:
        return f"positions/{self.folder}/{page_name(position, self.solution)}.html"

    def links(self, root: str | None = None) -> Links:
        """Links from a page that is `root` below the site, or else from a position's own file."""
        return Links(
            self.solution,
            root or "../../",
            files=self.files,
            beside_files=root is None,
            may_turn=self.may_turn,
            index=self.index_file,
            taught=self.taught,
        )


def plan_section(game: Game, budget: int, index_file: str, every_page: bool) -> Section:
    section = Section(game, set(), index_file)
    solution = section.solution
    if solution.positions is None:
        section.may_turn, section.files = True, choose_searched_files(solution, budget)
    elif every_page and solution.positions > budget:
        section.may_turn = section.has_every_page = True
        section.files = every_position(complete_solution(game))
    else:
        section.files = choose_files(solution, budget)
    return section

"""What a chapter may ask about a game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import groupby, islice
from operator import itemgetter
from typing import Any

from markupsafe import Markup

from browser_engine import Game, all_lines
from browser_engine.analysis import how_answered, read_position
from browser_engine.english import quoted
from browser_engine.model import PLAYERS, Payoff, Player, Result, Value, breadth_first
from browser_engine.play import OPPONENTS, Level, PuzzleKind, graded_puzzles
from browser_engine.rules import describe_rules, with_changes
from browser_engine.solving import CompleteSolution, complete_solution
from browser_engine.stats import (
    IN_FULL,
    Balance,
    Census,
    balance_of,
    best_chance,
    can_count_games,
    count_games,
    exact_odds,
    take_census,
    unreached_endings,
)
from browser_engine.view import render_lookup_form
from generator.chapters.chapter_strategy import ChapterStrategy
from generator.chapters.contents import page_url
from generator.chapters.counts import Counts
from generator.chapters.edges import edge_of
from generator.chapters.example import Example
from generator.errors import ChapterError
from generator.site.downloads import download_paths
from generator.site.guide import Section
from generator.strategies import strategy_for


class ChapterGame:
    """One game, seen from one page."""

    def __init__(self, section: Section, root: str, home: str, card: str = "") -> None:
        """`root` leads from the page to the top of the site. The others are the game's pages."""
        self.game, self.solution = section.game, section.solution
        self.id, self.name, self.description = self.game.id, self.game.name, self.game.description
        self._section, self._links = section, section.links(root)
        self.href = root + page_url(home, section.index_file) if home else self.page("play")
        self.card_href = root + page_url(card, section.index_file) if card else ""

    def __str__(self) -> str:
        return self.name

    @property
    def downloads(self) -> dict[str, str]:
        """The address of each format's data file. Only files that are asked for are written."""
        paths = download_paths(self._section)
        self._section.has_downloads = bool(paths)
        return {name: self._links.root + path for name, path in paths.items()}

    def page(self, name: str, **query: str) -> str:
        """The address of a live page, such as `play`, for this game."""
        return self._links.page(name, {"game": self.id, **query})

    def lookup_form(self, games: Iterable["ChapterGame"]) -> Markup:
        """A form for looking up a board, which offers this game and then the others."""
        others = [each.game for each in games if each.id != self.id]
        return render_lookup_form([self.game, *others], self._links)

    # Positions

    @cached_property
    def start(self) -> Example:
        return Example(self._section, self._links, self.game.start)

    def at(self, board: str, turn: str | None = None) -> Example:
        return self.start.elsewhere(
            read_position(board, self.game, self.solution, "O", turn).position
        )

    def after(self, moves: str) -> Example:
        """The position that these moves reach from the start."""
        return self.start.then(moves)

    @cached_property
    def by_ply(self) -> list[list[Example]]:
        """Every position up to symmetry, by the ply at which it can first arise."""
        return list(self._plies())

    def first_plies(self, plies: int) -> list[Example]:
        return [example for examples in islice(self._plies(), plies + 1) for example in examples]

    def _plies(self) -> Iterator[list[Example]]:
        def following(item: tuple[int, Example]) -> list[tuple[int, Example]]:
            ply, example = item
            return [(ply + 1, child) for child in example.children]

        walked = breadth_first((0, self.start), following, key=lambda item: item[1].shape)
        for _, items in groupby(walked, key=itemgetter(0)):
            yield [example for _, example in items]

    def valued(self, result: str, plies: int) -> list[Example]:
        """The positions with this value, up to symmetry. A finished draw has 0 plies."""
        shapes = map(self.game.canonical, self._complete.positions_of(Value(Result(result), plies)))
        return [self.start.elsewhere(position) for position in sorted(set(shapes))]

    def puzzles(self, kind: str, level: str) -> list[Example]:
        positions = graded_puzzles(self.solution, PuzzleKind(kind))[Level(level)]
        return [self.start.elsewhere(position) for position in positions]

    def changed(self, **changes: Any) -> "ChapterGame":
        """This game with some keys of its rule file changed. It has no pages to link to."""
        game = Game(with_changes(self.game.toml, changes), self.id)
        section = replace(self._section, game=game, files=set(), edges={}, stated={}, strategies={})
        return ChapterGame(section, self._links.root, "")

    @property
    def rules(self) -> list[str]:
        return describe_rules(self.game.toml, unreached_endings(self.solution))

    @property
    def toml(self) -> str:
        return self.game.toml

    # Strategies

    def strategy(self, side: str) -> ChapterStrategy:
        if side not in PLAYERS:
            raise ChapterError(f"a side is “first” or “second”, not {quoted(str(side))}")
        return self._sides[Player(side)]

    @property
    def strategies(self) -> list[ChapterStrategy]:
        """Those of the sides that are not lost, if the game is solved in full and has a move."""
        sides = self._sides.values() if self.is_complete and self.start.moves else ()
        return [each for each in sides if each.secures is not Payoff.LOSS]

    @cached_property
    def _sides(self) -> dict[Player, ChapterStrategy]:
        if not self.is_complete:
            raise ChapterError(f"{self.name} is too large to solve in full, so it has no strategy")
        section = self._section
        return {
            side: ChapterStrategy(
                section.strategies.get(side) or strategy_for(self.game, side),
                section.stated.get(side),
                self.start,
                self._links,
                self.card_href,
            )
            for side in PLAYERS
        }

    # The board

    @property
    def cells(self) -> int:
        return self.game.topology.size

    @property
    def labels(self) -> list[str]:
        return list(self.game.labels or ())

    @property
    def lines(self) -> list[tuple[int, ...]]:
        return all_lines(self.game)

    @property
    def symmetries(self) -> int:
        return len(self.game.symmetries)

    # Counts

    @property
    def is_complete(self) -> bool:
        """Whether the game is solved in full. The counts and exact odds below need that."""
        return not self.solution.is_searched

    @property
    def how_answered(self) -> str:
        return how_answered(self.solution)

    @property
    def _complete(self) -> CompleteSolution:
        return complete_solution(self.game)

    @property
    def census(self) -> Census:
        census = take_census(self._complete)
        return census._replace(results=Counts(census.results), finished=Counts(census.finished))

    def count(self, result: str, plies: int) -> int:
        """How many positions have this value."""
        return self._complete.counts[Value(Result(result), plies)]

    def games(self, up_to_symmetry: bool = False) -> Counts:
        """How many games there are, by result and length; none where they cannot be counted."""
        if not can_count_games(self._complete):
            return Counts()
        return Counts(count_games(self._complete, up_to_symmetry))

    # Chances

    @cached_property
    def balance(self) -> Balance:
        return balance_of(self._complete, IN_FULL)

    def odds(self, first: str, second: str) -> dict[Result, float]:
        return exact_odds(self._complete, OPPONENTS[first], OPPONENTS[second])

    def edge(self, opponent: str) -> str:
        return edge_of(self._section, opponent)

    def best_chance(self, moves: str, opponent: str, player: str = Player.FIRST) -> Fraction:
        """How often a player can win after these moves, knowing the opponent's habits."""
        return best_chance(
            self.solution, self.after(moves).position, Player(player), OPPONENTS[opponent]
        )

"""What a chapter may ask about a game. Moves are written as in addresses: `5`, `5c`, `4-5`."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from markupsafe import Markup

from browser_engine import Analysis, MoveAnalysis, analyse
from browser_engine.app.record import move_code
from browser_engine.position import Position
from browser_engine.reading import Reading
from browser_engine.rule_text import changed
from browser_engine.view.board import Action, BoardView, mini
from browser_engine.view.position_page import valued_board
from browser_engine.view.renderer import render
from browser_engine.voice import voice_of
from generator.errors import ChapterError
from generator.site.guide import Section


class Facts:
    """One game, seen from one page."""

    def __init__(self, section: Section, root: str, home: str) -> None:
        self.section, self.game, self.solution = section, section.game, section.solution
        self.id, self.name, self.description = self.game.id, self.game.name, self.game.description
        self.voice = voice_of(self.game)
        self.links = section.links(root)
        self.start = Spot(self, self.game.start)
        page = home.removesuffix("index.md").removesuffix(".md")
        if section.index_file:
            self.href = root + home.removesuffix(".md") + ".html"
        else:
            self.href = root + page.removesuffix("/") + "/"

    def at(self, board: str, turn: str | None = None) -> "Spot":
        return Spot(self, analyse(board, self.game, starts="O", turn=turn).position)

    def after(self, moves: str) -> "Spot":
        """The position that these moves reach from the empty board."""
        return self.start.then(moves)

    def changed(self, **changes: Any) -> Analysis:
        """The empty board of this game, with some keys of its rule file changed."""
        return analyse(self.start.board, changed(self.game, changes))

    def page(self, name: str, **query: str) -> str:
        """The address of a live page, such as `play`, for this game."""
        return self.links.page(name, {"game": self.id, **query})

    @property
    def by_ply(self) -> list[list["Spot"]]:
        """Every position up to symmetry, by the ply at which it can first arise."""
        seen: set[Position] = set()
        plies = [[self.start]]
        while later := _distinct((each for spot in plies[-1] for each in spot.children), seen):
            plies.append(later)
        return plies


class Spot(Analysis):
    """A position that a chapter talks about."""

    def __init__(self, facts: Facts, position: Position, last: MoveAnalysis | None = None) -> None:
        super().__init__(Reading(position, facts.voice), facts.solution)
        self._facts = facts
        self.last = last
        """The move by which the chapter got here, if it did."""

    @property
    def href(self) -> str:
        """A position that a chapter links to gets a file, so that it opens without the engine."""
        self._facts.section.files.add(self.position)
        return self._facts.links.position(self.reading)

    @property
    def play_href(self) -> str:
        return self._facts.links.play(self.reading)

    @cached_property
    def options(self) -> dict[str, MoveAnalysis]:
        """The legal moves by their codes, best first."""
        return {move_code(self.game, each.move, self.position.turn): each for each in self.moves}

    @property
    def best(self) -> list[str]:
        return [code for code, move in self.options.items() if move.best]

    @property
    def safe(self) -> list[str]:
        """The moves that keep the result, however slowly."""
        return [code for code, move in self.options.items() if move.result == self.result]

    @property
    def mistakes(self) -> list[str]:
        return [code for code, move in self.options.items() if move.result != self.result]

    def then(self, moves: str) -> "Spot":
        return self.steps(moves)[-1] if moves else self

    def steps(self, moves: str) -> list["Spot"]:
        """The position after each of these moves."""
        spots = [self]
        for code in moves.split():
            if code not in spots[-1].options:
                raise ChapterError(f"{code} is not a legal move on {spots[-1].board}")
            move = spots[-1].options[code]
            spots.append(Spot(self._facts, move.after, move))
        return spots[1:]

    @property
    def line(self) -> list["Spot"]:
        """The positions of the best line."""
        line = self.solution.best_line(self.position)
        return self.steps(" ".join(move_code(self.game, m, 1 - after.turn) for m, after in line))

    @property
    def children(self) -> list["Spot"]:
        """The position after each move, in order of cell."""
        moves = sorted(self.moves, key=lambda move: move.cell)
        return [Spot(self._facts, move.after, move) for move in moves]

    @property
    def replies(self) -> list["Spot"]:
        """The children, less those that are another turned or mirrored."""
        return _distinct(self.children, set())

    @property
    def picture(self) -> Markup:
        return mini(self.reading, (self.last.move.cell,) if self.last else ())

    @property
    def in_words(self) -> str:
        return BoardView(self.reading).description

    @property
    def valued(self) -> Markup:
        """The full-size board, with each move's value on it and linked."""
        return render("linked_board.html", board=valued_board(self, self._facts.links))

    @property
    def playable(self) -> Markup:
        """The full-size board, on which a move starts a game against the engine."""
        links = self._facts.links
        actions = [
            Action(each.move.cell, links.play(self.reading, moves=code), each.title, "invite")
            for code, each in self.options.items()
        ]
        return render("linked_board.html", board=BoardView(self.reading, actions))


def _distinct(spots: Iterable[Spot], seen: set[Position]) -> list[Spot]:
    """The first spot of each shape that is not in `seen`, which they join."""
    distinct = []
    for spot in spots:
        if (shape := spot.game.canonical(spot.position)) not in seen:
            seen.add(shape)
            distinct.append(spot)
    return distinct

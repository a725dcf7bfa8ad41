"""Checks a table of moves, each of which is claimed to win, or else not to lose.

It uses the game's rules, and nothing from the engine's search or the prover.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache

from browser_engine import Game
from browser_engine.model import Player, State


class WinChecker:
    """A listed move wins if every reply leads to another, or to a win within three plies."""

    def __init__(self, game: Game, winning: Mapping[State, object]) -> None:
        """`winning` has the canonical form of each position for which a win is listed."""
        self._game, self._winning = game, winning
        self._wins_within = lru_cache(maxsize=1 << 18)(self._search)

    def follow(self, after: State) -> Iterator[tuple[str, State | None]]:
        """Each reply that needs a listed move, with its position, or with None if it has none."""
        game, winner = self._game, after.turn.other
        if (outcome := game.outcome(after)) and outcome.result is not winner.win:
            yield "", None
        for reply in game.moves(after):
            if (later := game.canonical(game.play(after, reply))) in self._winning:
                yield reply.code, later
            elif not any(self._wins_within(later, winner, plies) for plies in (1, 3)):
                yield reply.code, None

    def _search(self, position: State, winner: Player, plies: int) -> bool:
        game = self._game
        if outcome := game.outcome(position):
            return outcome.result is winner.win
        if plies == 0:
            return False
        if position.turn is winner and game.winning_moves(position):
            return True
        if position.turn is winner and plies == 1 and game.traits.only_lines_win:
            return False
        later = (game.play(position, move) for move in game.open_moves(position))
        wins = (self._wins_within(each, winner, plies - 1) for each in later)
        return any(wins) if position.turn is winner else all(wins)


class DrawChecker:
    """For games in which players only add their own marks, to make a line.

    A set of cells is an integer with a bit for each. A line is open to a player while it has none
    of the other's marks. A cell in no open line is never worth more than one that is in some.
    """

    def __init__(self, lines: Sequence[Sequence[int]]) -> None:
        self._lines = [sum(1 << cell for cell in line) for line in lines]
        self._attack_wins = cache(self._search)

    def holds(self, after: State) -> bool:
        """Whether the player who has just moved cannot be beaten."""
        attacker, defender = (
            sum(1 << cell for cell, piece in enumerate(after.board) if piece == player.mark)
            for player in (after.turn, after.turn.other)
        )
        return self._has_line(defender) or not self._attack_wins(attacker, defender)

    def _has_line(self, marks: int) -> bool:
        return any(line & marks == line for line in self._lines)

    def _lacking(self, mine: int, theirs: int) -> list[int]:
        return [line & ~mine for line in self._lines if not line & theirs]

    def _search(self, attacker: int, defender: int) -> bool:
        """The attacker is to move, and nobody has a line."""
        wanted = self._lacking(attacker, defender)
        if any(cells.bit_count() == 1 for cells in wanted):
            return True
        # Erdős and Selfridge: below this total, the defender can spoil every line.
        if sum(0.5 ** cells.bit_count() for cells in wanted) < 0.5:
            return False
        for cell in self._choices(attacker, defender):
            theirs = self._lacking(defender, attacker | cell)
            if any(cells.bit_count() == 1 for cells in theirs):
                continue
            defences = self._choices(defender, attacker | cell)
            if defences and all(self._attack_wins(attacker | cell, defender | d) for d in defences):
                return True
        return False

    def _choices(self, mine: int, theirs: int) -> list[int]:
        """A block if one is needed, or else every cell of any open line, the busiest first."""
        opposing = self._lacking(theirs, mine)
        if blocks := [cells for cells in opposing if cells.bit_count() == 1]:
            return blocks[:1]
        weights: dict[int, float] = {}
        for cells in opposing + self._lacking(mine, theirs):
            weight = 0.5 ** cells.bit_count()
            while cells:
                cell = cells & -cells
                weights[cell] = weights.get(cell, 0) + weight
                cells ^= cell
        return sorted(weights, key=weights.__getitem__, reverse=True)

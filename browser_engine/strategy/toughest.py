"""Plays a strategy against the defence that tests it most, with a note on every move."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..analysis import describe_any_move
from ..english import sentence
from ..model import Move, Payoff, State
from ..solving import complete_solution
from ..text import names_of, why_it_ended
from .scenes import Scene, choices_in, positions_along, reason_for, why_right
from .strategy import Advice, Source, Strategy

_LONGEST_ENDLESS_DRAW = 10
"""In plies. By then such a game has shown what it has to show."""
_TRIES = 8
"""How many games are played, each choosing differently between replies that seem as tough."""


class NotedGame(NamedTuple):
    moves: list[Move]
    scenes: list[Scene]
    """One for each move."""
    ending: str


def toughest_game(strategy: Strategy) -> NotedGame:
    """The opponent resists longest, and of such moves plays the one that is easiest to misanswer.

    A drawn game stops after the last move at which the side could have gone wrong.
    """
    games = [_played(strategy, Random(seed)) for seed in range(_TRIES)]
    moves = max(games, key=lambda moves: _difficulty(strategy, moves))
    positions = positions_along(strategy.game, moves)
    if strategy.secures is Payoff.DRAW:
        tests = [n for n, at in enumerate(positions[:-1], 1) if _is_a_test(strategy, at)]
        moves = moves[: max(tests, default=0)]
    scenes = [_scene(strategy, n, positions[n - 1], move) for n, move in enumerate(moves, 1)]
    return NotedGame(moves, scenes, _ending(strategy, positions[len(moves)], len(moves)))


def _difficulty(strategy: Strategy, moves: list[Move]) -> tuple[int, float, int]:
    game = strategy.game
    turns = [at for at in positions_along(game, moves)[:-1] if at.turn is strategy.side]
    length = len(moves) if strategy.secures is Payoff.WIN else 0
    risk = sum(choices_in(game, at).risk for at in turns)
    return length, round(risk, 6), sum(_is_a_test(strategy, at) for at in turns)


def _name_of(advice: Advice) -> str:
    """Such as "Rule 2"."""
    return {
        Source.WIN: "Standing rule",
        Source.SAFETY: "The only safe move",
        Source.DIAGRAM: f"Diagram {advice.number}",
        Source.RULE: f"Rule {advice.number}",
        Source.NOTHING: "No rule fits, so any safe move will do",
    }[advice.source]


def plies_before_shuffling(moves: Sequence[Move]) -> int:
    """How much of an endless game is worth showing: a few moves, of which none undoes another."""
    for ply, (earlier, move) in enumerate(zip(moves, moves[2:_LONGEST_ENDLESS_DRAW], strict=False)):
        if (move.source, move.cell) == (earlier.cell, earlier.source):
            return ply + 2
    return min(len(moves), _LONGEST_ENDLESS_DRAW)


def _played(strategy: Strategy, chance: Random) -> list[Move]:
    """It stops short where play would repeat itself, or an incomplete strategy would go wrong."""
    game, position = strategy.game, strategy.game.start
    may_not_end = strategy.secures is Payoff.DRAW and game.traits.can_repeat
    moves: list[Move] = []
    seen = {game.canonical(position)}

    def is_fresh(move: Move) -> bool:
        shuffles = may_not_end and plies_before_shuffling([*moves, move]) == len(moves)
        return not shuffles and game.canonical(game.play(position, move)) not in seen

    while not game.outcome(position):
        if not (move := next(filter(is_fresh, _preferred(strategy, position, chance)), None)):
            break
        moves.append(move)
        position = game.play(position, move)
        seen.add(game.canonical(position))
    return moves


def _preferred(strategy: Strategy, position: State, chance: Random) -> list[Move]:
    game = strategy.game
    right, _, values = choices_in(game, position)
    if position.turn is strategy.side:
        advised = strategy.advice(position).moves
        return [move for move in right if move in advised]

    def toughness(move: Move) -> tuple[int, float, bool]:
        after, merit = game.play(position, move), values[move].merit(position.turn)
        if game.outcome(after):
            return merit, 0, False
        return merit, choices_in(game, after).risk, _is_a_test(strategy, after)

    return sorted(right, key=lambda move: (toughness(move), chance.random()), reverse=True)


def _is_a_test(strategy: Strategy, position: State) -> bool:
    """Whether the side is to move, and some move loses."""
    side, values = strategy.side, complete_solution(strategy.game).move_values(position)
    return position.turn is side and any(value.winner is side.other for _, value in values)


def _scene(strategy: Strategy, number: int, position: State, move: Move) -> Scene:
    game, names = strategy.game, names_of(strategy.game)
    title = f"{number}. {sentence(names.players[position.turn])}: {names.move_title(move)}."
    is_ours = position.turn is strategy.side
    if (choices_in(game, position).values[move].plies or 0) > 3:
        # So far from the end, a full reason would foretell best play, which this may not follow.
        text = describe_any_move(names, position, move)
    else:
        text = (why_right if is_ours else reason_for)(game, position, move)
    if is_ours:
        text = f"{_name_of(strategy.advice(position))}. {text}"
    return Scene(game.play(position, move), title, text, played=move)


def _ending(strategy: Strategy, position: State, plies: int) -> str:
    game = strategy.game
    if outcome := game.outcome(position):
        is_slow = plies > (complete_solution(game).plies or plies)
        remark = " Simple rules do not always find the quickest win." if is_slow else ""
        return why_it_ended(names_of(game), position, outcome) + remark
    if not strategy.is_complete:
        return f"It is still a {strategy.secures}, but the rules are not proven to keep it."
    if game.traits.can_repeat:
        return "From here the rules hold the draw, however long the game lasts."
    return "From here, too, the rules hold the draw against anything."

"""Teaches each rule: where it applies, why it works, and the game that is lost without it."""

from itertools import islice
from typing import NamedTuple

from ..model import Move, State
from ..solving import Progress, complete_solution
from ..text import names_of, why_it_ended
from .meeting import meetings
from .principles import principle
from .proving import Failure, failures_without_each_rule
from .scenes import Scene, choices_in, positions_along, reason_for, stakes, why_right
from .strategy import Source, Strategy

_MOST_MEETINGS = 300
"""How far to look for an example of a rule that no lost game shows."""


class Lesson(NamedTuple):
    number: int
    sentence: str
    why: str
    """What holds wherever the rule applies. It may be ""."""
    scenes: list[Scene]
    """The rule at work, and then what happens without it. Either may not have been found."""
    lost_game: list[Move]
    """Moves from the start, in which the side follows all its other rules."""


def lessons_of(strategy: Strategy, progress: Progress | None = None) -> list[Lesson]:
    failures = failures_without_each_rule(strategy, progress) if strategy.rules else []
    return [_lesson(strategy, number, failure) for number, failure in enumerate(failures, 1)]


def diagram_scenes(strategy: Strategy) -> list[Scene]:
    game, title = strategy.game, names_of(strategy.game).move_title
    return [
        Scene(position, f"Diagram {n}: {title(move)}.", why_right(game, position, move), [move])
        for n, (position, move) in enumerate(strategy.diagrams, 1)
    ]


def _lesson(strategy: Strategy, number: int, failure: Failure | None) -> Lesson:
    game = strategy.game
    forgotten = _where_forgotten(strategy, number, failure) if failure else None
    position = forgotten or _first_use(strategy, number)
    scenes = [_at_work(strategy, position)] if position else []
    lost_game: list[Move] = []
    if failure and forgotten:
        lost_game, without = _without(strategy, failure, forgotten)
        scenes += without
    why = principle(game, strategy.rules[number - 1], scenes[0].to_play[0] if scenes else None)
    return Lesson(number, strategy.sentences[number - 1], why, scenes, lost_game)


def _shows_rule(strategy: Strategy, number: int, position: State) -> bool:
    """Whether the rule decides here, and rightly. Off a proven strategy's path, it may not."""
    moves, source, deciding = strategy.advice(position)
    is_used = source is Source.RULE and deciding == number
    return is_used and set(moves) <= set(choices_in(strategy.game, position).right)


def _where_forgotten(strategy: Strategy, number: int, failure: Failure) -> State | None:
    """The last position of a lost game in which the rule would have played otherwise."""
    plies = zip(positions_along(strategy.game, failure.moves), failure.moves, strict=False)
    for position, move in reversed(list(plies)):
        is_missed = position.turn is strategy.side and strategy.missed(position, move)
        if is_missed and _shows_rule(strategy, number, position):
            return position
    return None


def _first_use(strategy: Strategy, number: int) -> State | None:
    met = islice(meetings(strategy), _MOST_MEETINGS)
    used = (each.position for each in met if each.advice.number == number)
    return next((each for each in used if _shows_rule(strategy, number, each)), None)


def _at_work(strategy: Strategy, position: State) -> Scene:
    game, advised = strategy.game, strategy.advice(position).moves
    choices = choices_in(game, position)
    moves = [move for move in choices.right if move in advised]
    title = names_of(game).move_title(moves[0]) + (", for one" if moves[1:] else "")
    text = why_right(game, position, moves[0])
    if choices.wrong and choices.right[1:]:
        text += f" Here {stakes(game, position)}."
    elif choices.wrong and choices.values[moves[0]].winner:
        text += " No other move keeps the win."
    return Scene(position, f"With the rule: {title}.", text, moves)


def _without(
    strategy: Strategy, failure: Failure, forgotten: State
) -> tuple[list[Move], list[Scene]]:
    """The whole of a lost game, and its turning points."""
    game, names, last = strategy.game, names_of(strategy.game), failure.moves[-1]
    *_, before, after = positions = positions_along(game, failure.moves)
    scenes = []
    if failure.goes_round or before != forgotten:
        ply = positions.index(forgotten)
        stray = failure.moves[ply]
        text = f"That keeps the {strategy.secures} for now, but the other rules go wrong later."
        title = f"Without it: {names.move_title(stray)}."
        scenes.append(Scene(positions[ply + 1], title, text, played=stray))
    if failure.goes_round:
        text = "Play has come back to an earlier position, perhaps turned, and can do so for ever."
        return failure.moves, [*scenes, Scene(after, "Later: no progress.", text, played=last)]
    title = f"{'Later' if scenes else 'Without it'}: {names.move_title(last)}."
    scenes.append(Scene(after, title, reason_for(game, before, last), played=last))
    solution = complete_solution(game)
    rest = solution.best_play(after) if solution.value(after).winner else []
    if rest and (outcome := game.outcome(end := rest[-1][1])):
        text = why_it_ended(names, end, outcome)
        scenes.append(Scene(end, "How that ends.", text, played=rest[-1][0]))
    return [*failure.moves, *(move for move, _ in rest)], scenes

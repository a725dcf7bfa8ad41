"""Finds where players who follow only the standing rules go wrong, and how to lead them there."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..english import listed, sentence
from ..game import Game
from ..model import Move, Player, State
from ..text import names_of
from .scenes import Choices, Scene, choices_in, reason_for, stakes, written_moves

_SHOWN = 2
_PLIES, _WIDTH = 12, 60
"""Only the likeliest positions at each of the first plies are followed."""


class _Visit(NamedTuple):
    """A position that can arise before anybody has gone wrong."""

    position: State
    route: tuple[Move, ...]
    chance: float


def commonest_mistakes(game: Game, side: Player) -> list[Scene]:
    """Where this side most often makes a game's first mistake."""
    return [_mistake(game, *pitfall) for pitfall in _commonest(game, side)]


def best_traps(game: Game, side: Player) -> list[Scene]:
    """Sound moves that the opponent is likeliest to misanswer, other than in their commonest."""
    shown = _commonest(game, side.other)
    others = [each for each in _pitfalls(game, side.other) if each[0].route and each not in shown]
    # A trap is worth less the longer an opponent has to cooperate.
    others.sort(key=lambda each: -each[1].risk * 0.85 ** len(each[0].route))
    return [_trap(game, *pitfall) for pitfall in others[:_SHOWN]]


def _commonest(game: Game, side: Player) -> list[tuple[_Visit, Choices]]:
    return sorted(_pitfalls(game, side), key=lambda each: -each[0].chance * each[1].risk)[:_SHOWN]


def _pitfalls(game: Game, side: Player) -> list[tuple[_Visit, Choices]]:
    return [(at, moves) for at, moves in _visits(game) if at.position.turn is side and moves.wrong]


@lru_cache(maxsize=8)
def _visits(game: Game) -> list[tuple[_Visit, Choices]]:
    return list(_walk(game))


def _walk(game: Game) -> Iterator[tuple[_Visit, Choices]]:
    visits, seen = [_Visit(game.start, (), 1)], {game.canonical(game.start)}
    for _ in range(_PLIES):
        later: dict[State, _Visit] = {}
        for visit in visits:
            if game.outcome(visit.position):
                continue
            choices = choices_in(game, visit.position)
            yield visit, choices
            chance = visit.chance / (len(choices.right) + len(choices.wrong))
            for move in choices.right:
                after = game.play(visit.position, move)
                if (shape := game.canonical(after)) not in seen:
                    known = later.get(shape, _Visit(after, (*visit.route, move), 0))
                    later[shape] = known._replace(chance=known.chance + chance)
        seen.update(later)
        visits = sorted(later.values(), key=lambda visit: -visit.chance)[:_WIDTH]


def _mistake(game: Game, visit: _Visit, choices: Choices) -> Scene:
    names, right = names_of(game), choices.right
    title = f"After {written_moves(game, visit.route)}." if visit.route else "The first move."
    cure = (
        listed(map(names.move, right), "or")
        if len(right) <= 2
        else f"{names.move(right[0])}, for one"
    )
    text = f"{_going_wrong(game, visit.position, choices)} Avoid that by {cure}."
    return Scene(visit.position, title, text, to_play=right)


def _trap(game: Game, visit: _Visit, choices: Choices) -> Scene:
    opponent = names_of(game).players[visit.position.turn]
    text = f"Now {opponent} must take care. {_going_wrong(game, visit.position, choices)}"
    title = f"{written_moves(game, visit.route)}."
    return Scene(visit.position, title, text, played=visit.route[-1])


def _going_wrong(game: Game, position: State, choices: Choices) -> str:
    move = choices.wrong[0]
    reason = reason_for(game, position, move)  # That of a mistake begins with what it does.
    example = f"{names_of(game).move(move)}{', for one,' if choices.wrong[1:] else ''}"
    return f"Here {stakes(game, position)}. {sentence(example)} {reason[0].lower()}{reason[1:]}"

"""Checks what the chapters say of rules, beyond what the proof of a stated strategy shows.

Advice from a later position, or in a searched game, is written in the same terms as a strategy.
"""

from functools import cache

from browser_engine.analysis import wins_at_once
from browser_engine.model import Payoff, Result, State, breadth_first
from browser_engine.strategy import Strategy, vocabulary_of
from browser_engine.strategy.candidate import Candidate
from browser_engine.strategy.foresight import Foresight
from browser_engine.strategy.rules import read_rule
from generator.chapters.chapter_strategy import ChapterStrategy
from generator.chapters.example import Example
from generator.errors import ChapterError


def results(start: Example, *rules: str) -> list[Result]:
    """Each result that can follow `start`, if the player who has just moved follows `rules`."""
    game, side = start.game, start.position.turn.other
    if game.traits.can_repeat:
        raise ChapterError(f"{game.name} can go on for ever, so its games cannot all be played")
    read = tuple(read_rule(game, side, rule) for rule in rules)
    strategy = Strategy(game, side, Payoff.DRAW, read)  # Its advice does not depend on the payoff.

    def following(position: State) -> set[Result]:
        if outcome := game.outcome(position):
            return {outcome.result}
        if position.turn is side and wins_at_once(game, position):  # Most are, so look first.
            return {side.win}
        return after_each_move(game.canonical(position))

    @cache
    def after_each_move(position: State) -> set[Result]:
        moves = strategy.advice(position).moves if position.turn is side else game.moves(position)
        return set().union(*(following(game.play(position, move)) for move in moves))

    return sorted(following(start.position))


def turns(strategy: ChapterStrategy, start: Example) -> list[Example]:
    """Each position in which a strategy's side can have to move from `start`, up to symmetry."""

    def following(example: Example) -> list[Example]:
        played = map(example.then, strategy.choices(example))
        return [reply for each in played for reply in each.replies if not reply.outcome]

    return list(breadth_first(start, following, key=lambda example: example.shape))


def scores(example: Example, term: str) -> dict[str, int]:
    """What a term makes of each move, by its code: a count, or 1 if it holds and 0 if not."""
    game, position = example.game, example.position
    fact, foresight = vocabulary_of(game, position.turn)[term].fact, Foresight(game)
    return {m.code: int(fact(Candidate(foresight, position, m))) for m in game.moves(position)}

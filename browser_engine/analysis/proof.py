"""One level of the proof of a win: the loser's defences, grouped by how they fail."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from ..english import counted, listed
from ..game import Game
from ..model import Move, State, Value
from ..solving import Solution
from ..text import Names
from .explaining import describe_winning_move
from .steps import is_run_of_threats, steps_of
from .tactics import finish_by
from .wording import loss_in_words


class Sequel(IntEnum):
    """What follows an answer, where the win's length is not proven. The longest is first."""

    LISTED = 1
    FREE_REPLY = 2
    RUN = 3


_SEQUELS = {
    Sequel.LISTED: " The stored proof has a winning answer to every reply.",
    Sequel.FREE_REPLY: " The proof answers every reply to that.",
    Sequel.RUN: " Every move from there is a threat, until two come at once.",
}


class Refutation(NamedTuple):
    """How a defence fails."""

    answer: Move | None
    """None if the defence loses at once, or if a search could not answer it in time."""
    words: str
    value: Value
    """That of the defence."""
    sequel: Sequel = Sequel.RUN


class Branch(NamedTuple):
    """Defences that fail in the same way."""

    defences: list[Move]
    refutation: Refutation
    alike: dict[Move, Move | None]
    """The defences that are these turned or mirrored, each with its own answer."""


def branches(names: Names, solution: Solution, position: State) -> list[Branch]:
    """Every move of a lost position, in as few groups as come easily, the toughest first."""
    left = {
        defence: list(_refutations(names, solution, position, defence, value))
        for defence, value in solution.move_values(position)
    }
    shapes = _shapes(names.game, position, list(left))
    found = []
    while left:
        refuted: dict[Refutation, list[Move]] = {}
        for defence, refutations in left.items():
            for refutation in refutations:
                refuted.setdefault(refutation, []).append(defence)
        refutation, defences = max(refuted.items(), key=lambda item: len(item[1]))
        covered = {shapes[defence] for defence in defences}
        done = {each: left.pop(each)[0].answer for each in list(left) if shapes[each] in covered}
        alike = {defence: answer for defence, answer in done.items() if defence not in defences}
        found.append(Branch(defences, refutation, alike))
    return sorted(
        found,
        key=lambda each: (-each.refutation.value.merit(position.turn), each.refutation.sequel),
    )


def _shapes(game: Game, position: State, moves: list[Move]) -> dict[Move, State]:
    """What each move leads to, which moves share if they are one another turned or mirrored."""
    afters = {move: game.play(position, move) for move in moves}
    if game.images(position.board).count(position.board) == 1:
        return afters
    return {move: game.canonical(after) for move, after in afters.items()}


def _refutations(
    names: Names, solution: Solution, position: State, defence: Move, value: Value
) -> Iterator[Refutation]:
    if finish := finish_by(names.game, position, defence):
        yield Refutation(None, loss_in_words(names, position.turn, finish), value)
        return
    after = names.game.play(position, defence)
    answers = solution.refutations(position, defence) if value.winner else []
    if not answers:
        yield Refutation(None, "The search found no answer in the time that it had.", value)
    for answer in answers:
        plies = None if value.plies is None else value.plies - 1
        words = describe_winning_move(names, solution, after, answer, plies)
        if value.length_unproven:
            sequel = _sequel(solution, position, defence)
            words += _groundwork(names, after, answer) + _SEQUELS[sequel]
            yield Refutation(answer, words, value, sequel)
        else:
            yield Refutation(answer, words, value)


def _groundwork(names: Names, position: State, move: Move) -> str:
    """What a move that makes no threat does instead, where players race to make a line."""
    game, player = names.game, position.turn
    after = game.play(position, move)
    if not game.traits.is_positional or game.outcome(after) or game.winning_moves(after.passed):
        return ""
    through = ([after.board[cell] for cell in line] for line in game.lines if move.cell in line)
    held = [marks.count(player.mark) for marks in through if player.other.mark not in marks]
    shared = sum(count > 1 for count in held)
    gains = [f"adds a mark to {counted(shared, 'open line')}"] if shared else []
    gains += [f"starts {counted(len(held) - shared, 'new line')}"] if len(held) > shared else []
    return (
        f" It threatens nothing yet, but {listed(gains)}, to make threats from later."
        if gains
        else ""
    )


def _sequel(solution: Solution, position: State, defence: Move) -> Sequel:
    after = solution.game.play(position, defence)
    if solution.is_listed(after):
        return Sequel.LISTED
    steps = steps_of(solution.game, after, solution.play_after(position, defence))
    return Sequel.RUN if is_run_of_threats(steps) else Sequel.FREE_REPLY

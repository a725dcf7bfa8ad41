"""Runs the search in rounds: choose a strategy, then list moves wherever it lacks one.

A round's questions are fixed before any is answered, and its answers are used in that order. So
neither the number of cores nor a stop can change the result.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from browser_engine import Game, OxoError
from browser_engine.english import counted
from browser_engine.solving import Progress
from generator.prover.graph import Node, ProofGraph, questions
from generator.prover.journal import Journal, open_journal
from generator.prover.moves import MoveLister, Question
from generator.site.workers import run_in_workers

PASSES = 5
_FIRST_CAUTION, _CAUTION_KEPT = 0.5, 0.8


class NoWinError(OxoError):
    def __init__(self, game: Game) -> None:
        super().__init__(f"The first player cannot force a win in {game.name}.")


def prove(game: Game, passes: int, progress: Progress) -> Iterator[dict[str, int]]:
    """Yield a proof from each pass: its boards, and the cell from 0 to play on each.

    Each pass is bolder than the last in trying other moves, and most find a smaller proof. The
    game must be positional.
    """
    lister, graph, caution = MoveLister(game), ProofGraph(), _FIRST_CAUTION
    with open_journal(game) as journal:
        for number in range(1, passes + 1):
            for round_number in count(1):
                if not (strategy := graph.choose(caution)):
                    raise NoWinError(game)
                if not (asked := questions(strategy)):
                    break
                stage = (
                    f"Pass {number} of {passes}, round {round_number}: "
                    f"{counted(len(strategy), 'position')}, {len(asked):,} to search"
                )
                _answer(asked, lister, journal, partial(progress, stage))
                for question in asked:
                    graph.add(question, journal[question])
            yield _moves(lister, strategy)
            caution *= _CAUTION_KEPT


def _answer(
    asked: list[Question], lister: MoveLister, journal: Journal, progress: Callable[[float], None]
) -> None:
    new = [question for question in asked if question not in journal]
    progress(0)
    for done, answer in enumerate(run_in_workers(MoveLister.answer, lister, new)):
        journal[new[done]] = answer
        progress((done + 1) / len(new))


def _moves(lister: MoveLister, strategy: list[Node]) -> dict[str, int]:
    """In the order of play."""
    return {
        lister.numbers.board(node.board): node.chosen.cell
        for node in sorted(strategy, key=lambda node: (node.moves_made, node.board))
        if node.chosen.cell is not None
    }

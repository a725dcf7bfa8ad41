import pytest

from browser_engine import load_game, solve
from browser_engine.model import UNKNOWN
from browser_engine.play import History, find_mistakes, mistakes_in_hindsight
from tests.visitor import Visitor

CLASSIC = load_game("classic")
LOST_BY_THE_FIRST_REPLY = History.read(CLASSIC, CLASSIC.start, "1.2.5.9.7.4.3")


class ShortSighted:
    """The classic solution, less the values of the first few positions, as a search may be."""

    def __init__(self, unknown_plies):
        self._solution, self._unknown_plies = solve(CLASSIC), unknown_plies

    def value(self, position):
        is_early = 9 - position.board.count(".") < self._unknown_plies
        return UNKNOWN if is_early else self._solution.value(position)

    def move_values(self, position):
        return self._solution.move_values(position)


@pytest.mark.parametrize("unknown_plies", range(8))
def test_the_losing_move_is_named_however_late_the_win_is_seen(unknown_plies):
    solution = ShortSighted(unknown_plies)
    values = list(map(solution.value, LOST_BY_THE_FIRST_REPLY.positions))
    mistakes = mistakes_in_hindsight(LOST_BY_THE_FIRST_REPLY, values, solution)
    assert [(each.ply, each.move.code) for each in mistakes] == [(1, "2")]


def test_only_a_proven_mistake_can_be_set_as_a_puzzle():
    assert len(find_mistakes(LOST_BY_THE_FIRST_REPLY, ShortSighted(1))) == 1
    assert find_mistakes(LOST_BY_THE_FIRST_REPLY, ShortSighted(2)) == []


def test_ignoring_three_in_a_row_is_named_and_can_be_tried_again():
    visitor = Visitor("play", "game=qubic&opponent=human&moves=1.2.22.3.43.5.64").wait()
    assert "Move 6: X allowed a proven win" in visitor.text
    assert "proves no mistake" not in visitor.text
    assert visitor.press("retry-1").parameters["moves"] == "1.2.22.3.43"

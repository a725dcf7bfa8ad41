import pytest

from tests.released.answers import shown_by, visit
from tests.released.releases import assert_keeps, each_case


@pytest.mark.slow
@each_case("addresses", "addresses")
def test_an_address_opens_the_same_position(release, question, released):
    assert_keeps(shown_by(visit(question)), released)


def test_values_are_painted_only_when_asked_for():
    plain = visit("play/?game=classic&board=OO...X...")
    painted = visit("play/?game=classic&board=OO...X...&values=1")
    assert len(painted.text) > len(plain.text)


def test_a_move_is_written_in_the_released_code():
    assert visit("play/?game=wild&opponent=human").play(5).parameters["moves"] == "5o"
    assert visit("play/?game=corrupted&opponent=human").play(5, 5).parameters["moves"] == "5.5c"
    placed = "5.1.6.4.7.3"
    slid = visit(f"play/?game=tapatan&opponent=human&moves={placed}").play(7, 8)
    assert slid.parameters["moves"] == f"{placed}.7-8"
    assert visit("play/?game=block&opponent=human&moves=5b").play(1).parameters["moves"] == "5b.1x"

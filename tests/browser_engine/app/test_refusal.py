import pytest

from tests.visitor import Visitor


@pytest.mark.parametrize("page", ["lookup", "play", "why"])
def test_a_board_that_only_the_other_start_allows_can_be_read_that_way(page):
    html = Visitor(page, "board=OO...X...&starts=X").html
    assert 'href="?board=OO...X...&amp;starts=O" data-starts="O">Read it with O starting' in html


@pytest.mark.parametrize("board", ["OOO......", "OO...X... --starts X", "OO"])
def test_no_other_start_is_offered_unless_it_helps(board):
    visitor = Visitor("lookup", f"board={board}&starts=X")
    assert visitor.refused
    assert "data-starts" not in visitor.html

"""Tables of moves, as people save them."""

import json

import pytest

from browser_engine import BotError, Position, all_positions, grade, load_game
from generator.bots.move_table import MoveTable
from generator.errors import FileError
from tests.generator.bots.examples import FILES

POSITIONS = [Position.start("classic").play(*moves) for moves in ([], [1], [5, 1], [1, 5, 9])]
ROWS = [(each.board, each.mark, move) for each, move in zip(POSITIONS, [5, 5, 9, 2], strict=True)]
NUMBERS = {".": 0, "X": 1, "O": -1}


def lines(form, head=""):
    return head + "".join(
        form.format(board=board, mark=mark, move=move, n=n, cells=",".join(board)) + "\n"
        for n, (board, mark, move) in enumerate(ROWS)
    )


@pytest.fixture
def said():
    return []


@pytest.fixture
def table(tmp_path, said):
    def read(text, game="classic", encoding="utf-8", **options):
        (path := tmp_path / "moves").write_text(text, encoding)
        return MoveTable(path, load_game(game), said.append, **options)

    return read


@pytest.mark.parametrize(
    "text",
    [
        *map(lines, ["{board},{move}", "{board} {move}", "{board}\t{move}", "{board}; {move}.0"]),
        *map(lines, ["{board} {mark} {move}", "{board} {mark},{move}", "{board},{move},{mark}"]),
        *map(lines, ["{board} -> {move}", '"{board}","{move}"']),
        *map(lines, ["{n},{board},{move}", "{cells},{move}", "{board},{move}.00e+00"]),
        lines("{board},{mark},{move}", "My bot\n# Saved 2026-01-20\n\nboard,player,move\n"),
        lines("{move},0.5,{board}", "Best move,Score,Board\n"),
        lines("{n},{board},{move}", ",state,choice\n"),
        lines("{board},{mark},{move}", "board,turn,label\n"),
        "board,row,col\n.........,2,2\nO........,2,2\nX...O....,3,3\nO...X...O,1,2\n",
        lines("{cells},{move}", "c1,c2,c3,c4,c5,c6,c7,c8,c9,move\n"),
        lines("| {board} | {move} |", "| board | move |\n|---|---|\n"),
        lines('{{"board": "{board}", "mark": "{mark}", "move": {move}}}'),
        lines("{board},{move}") + "OOOXX....,\nOOOOOOOOO,-1\n",
        json.dumps({board: move for board, _, move in ROWS}),
        json.dumps({board: {"move": move, "score": 0} for board, _, move in ROWS}, indent=1),
        json.dumps([[board, move] for board, _, move in ROWS]),
        json.dumps([{"board": [NUMBERS[c] for c in board], "move": m} for board, _, m in ROWS]),
    ],
)
def test_every_layout_gives_the_same_moves(table, text):
    assert list(map(table(text), POSITIONS)) == [["5"], ["5"], ["9"], ["2"]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_manuals_table_as_windows_saves_it(table, encoding):
    bot = table(FILES["moves.csv"].replace("\n", "\r\n"), encoding=encoding)
    assert list(map(bot, POSITIONS[:2])) == [["5"], ["5"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no boards"),
        (lines("{board}"), "line 1: There is no move"),
        (lines("{board},{move}") + "OO..X...,3\n", "line 5: .*9 cells"),
        (lines("{board},1,2", "board,x,y\n"), "could be “1” or “2”"),
        (lines("{board},-1,{move}", "board,player,move\n"), "O, X, first or second, not “-1”"),
    ],
)
def test_a_file_that_is_no_table_of_moves_is_refused(table, text, message):
    with pytest.raises(FileError, match=message):
        table(text)


@pytest.mark.parametrize(
    ("text", "position", "message"),
    [
        ("O........,5", POSITIONS[0], "no move for it.*--side second"),
        ("board,move\n.........,\nO........,5", POSITIONS[0], "On line 2, the move is blank"),
        ("O........,5%", POSITIONS[1], "“5%” is not a move"),
        ("..O......,5", POSITIONS[1], "no move for it.*--symmetric"),
        ("X........,5", POSITIONS[1], "no move for it.*--starts X"),
        (".........,5\nO........,1", POSITIONS[1], "On line 2, “1” is not legal"),
        ("O........,5\nO........,1", POSITIONS[1], "On line 2"),
    ],
)
def test_a_missing_or_illegal_move_is_reported(table, text, position, message):
    with pytest.raises(BotError, match=message):
        table(text)(position)


def test_rows_that_differ_all_count_and_are_pointed_out_once(table, said):
    bot = table("O........,5\nO........,5\nO........,2\n")
    assert [sorted(bot(POSITIONS[1])) for _ in range(2)] == [["2", "5"]] * 2
    [warning] = said
    assert "differently on line 2 and line 3" in warning


def test_a_row_is_only_for_the_player_that_it_names(table):
    bot = table("OX.......,O,4\nOX.......,X,5\n")
    assert [bot(Position("OX.......", "classic", starts=mark)) for mark in "OX"] == [["4"], ["5"]]


@pytest.mark.slow
def test_a_sliding_table_needs_no_turns_and_a_symmetric_one_no_mirror_images(table):
    def rows(**options):
        positions = (each for each in all_positions("tapatan", **options) if not each.outcome)
        return "".join(f"{each.board},{each.legal_moves[0]}\n" for each in positions)

    expected = grade(lambda position: position.legal_moves[0], "tapatan")
    assert grade(table(rows(), "tapatan"), "tapatan").as_json() == expected.as_json()
    assert not grade(table(rows(up_to_symmetry=True), "tapatan", symmetric=True), "tapatan").passed

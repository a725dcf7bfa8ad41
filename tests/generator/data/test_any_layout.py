"""Any boards in any layout come back exactly, and a file that holds no boards gives none."""

import json
import random

import pytest

from browser_engine import load_game
from generator.data.layouts.boards import cells_of
from generator.data.rows import read_rows
from generator.errors import FileError
from generator.text_files import open_text

GAMES = ["classic", "4x3", "4x4", "corrupted", "cube"]
NUMBERS = {".": 0, "X": 1, "O": -1}


def played_boards(game, chance, count):
    boards = []
    while len(boards) < count:
        position = game.start
        for _ in range(chance.randrange(game.topology.size + 1)):
            if game.outcome(position):
                break
            position = game.play(position, chance.choice(list(game.moves(position))))
        boards.append(position.board)
    return boards


def cut(items, length):
    return [items[n : n + length] for n in range(0, len(items), length)]


def nested(board, game, cell):
    rows = cut([cell(each) for each in board], game.topology.row_length)
    return rows if game.topology.is_flat else cut(rows, game.topology.panels[0].height)


def blank_as(blank):
    return lambda cell: blank if cell == "." else cell


# Ways to draw one flat grid, from its rows.


def ruled(rows):
    rule = "+".join(["---"] * len(rows[0]))
    return f"\n{rule}\n".join(" " + " | ".join(row.replace(".", " ")) + " " for row in rows)


def underlined(rows):
    lines = [" | ".join(row.replace(".", "-")) for row in rows]
    return f"\n{'-' * len(lines[0])}\n".join(lines)


def boxed(rows):
    top, middle, bottom = (
        left + joint.join(["───"] * len(rows[0])) + right
        for left, joint, right in ("┌┬┐", "├┼┤", "└┴┘")
    )
    lines = ["│ " + " │ ".join(row.replace(".", " ")) + " │" for row in rows]
    return "\n".join([top, f"\n{middle}\n".join(lines), bottom])


def headed(rows):
    lines = [f"{n} {' '.join(row)}" for n, row in enumerate(rows, 1)]
    return "\n".join(["  " + " ".join("ABCD"[: len(rows[0])]), *lines])


DRAWINGS = {
    "bare": "\n".join,
    "spaced": lambda rows: "\n".join(" ".join(row) for row in rows),
    "indented": lambda rows: "\n".join("    " + " ".join(row) for row in rows),
    "padded": lambda rows: "\n".join(f" {' | '.join(row.replace('.', ' '))} " for row in rows),
    "quoted": lambda rows: "\n".join(f'"{row.replace(".", " ")}"' for row in rows),
    "printed rows": lambda rows: "\n".join(str(list(map(blank_as(None), row))) for row in rows),
    "ruled": ruled,
    "underlined": underlined,
    "boxed": boxed,
    "headed": headed,
}
BETWEEN_GRIDS = ["\n\n", "\n\n\n", "\n\nGame {}:\n", "\n==========\n", "\n{}.\n"]


def grids(draw):
    def write(boards, game, chance):
        height = game.topology.panels[0].height
        between = chance.choice([*BETWEEN_GRIDS, "\n"] if game.topology.is_flat else BETWEEN_GRIDS)
        drawn = [
            "\n\n".join(map(draw, cut(cut(board, game.topology.row_length), height)))
            for board in boards
        ]
        return drawn[0] + "".join(between.format(n) + each for n, each in enumerate(drawn[1:], 2))

    return write


def as_json(board, game, form):
    return [
        board,
        list(map(blank_as(""), board)),
        nested(board, game, blank_as(None)),
        cut(board, game.topology.row_length),
    ][form]


def json_list(boards, game, chance):
    form = chance.randrange(4)
    items = [as_json(board, game, form) for board in boards]
    return json.dumps(items, indent=chance.choice([None, 0, 2, 4, "\t"]))


def objects(boards, game, chance):
    form = chance.randrange(4)
    return [{"id": n, "board": as_json(board, game, form)} for n, board in enumerate(boards)]


def json_objects(boards, game, chance):
    items = objects(boards, game, chance)
    return json.dumps(chance.choice([items, {"games": items}]), indent=chance.choice([None, 2]))


def json_lines(boards, game, chance):
    return "\n".join(map(json.dumps, objects(boards, game, chance)))


def lists_on_lines(boards, game, chance):
    return "\n".join(json.dumps(nested(board, game, blank_as(None))) for board in boards)


def arff(boards, game, chance):
    quote = chance.choice(["", "'", '"'])
    cells = [f"@ATTRIBUTE c{n} {{X,O,x,o,_}}" for n in range(game.topology.size)]
    rows = [
        ",".join(f"{quote}{cell}{quote}" for cell in b.replace(".", "_")) + ",?" for b in boards
    ]
    return "\n".join(["% Boards", "@relation r", *cells, "@attribute class {a,b}", "@data", *rows])


def column_of_boards(boards, game, chance):
    delimiter = chance.choice(",;\t ")
    return "\n".join(delimiter.join([str(n), board, "d"]) for n, board in enumerate(boards))


def columns_of_cells(boards, game, chance):
    first = chance.randrange(2)
    header = ",".join(map(str, range(first, first + game.topology.size)))
    return "\n".join([header, *map(",".join, boards)])


def columns_of_numbers(boards, game, chance):
    boards = [[NUMBERS[cell] for cell in board] for board in boards]
    header = ",".join(["id", *(f"c{n}" for n in range(game.topology.size)), "result"])
    return "\n".join([header, *(",".join(map(str, [n, *b, 1])) for n, b in enumerate(boards))])


LAYOUTS = {f"{name} grids": grids(draw) for name, draw in DRAWINGS.items()} | {
    write.__name__: write
    for write in (
        json_list,
        json_objects,
        json_lines,
        lists_on_lines,
        arff,
        column_of_boards,
        columns_of_cells,
        columns_of_numbers,
    )
}


def saved(text, chance):
    """The bytes of a file, as one person or another would save it."""
    text = chance.choice([text, text, f"\n\n{text}\n\n\n", text.replace("\n", "\n\n")])
    text = (text + chance.choice(["", "\n"])).replace("\n", chance.choice(["\n", "\r\n"]))
    return text.encode(chance.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"]))


def boards_in(path, game):
    with open_text(path) as file:
        return [row.fault or cells_of(row.text, game) for row in read_rows(file, game, len)]


@pytest.mark.slow
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("id", GAMES)
def test_exactly_the_boards_that_were_written_come_back(tmp_path, id, layout):
    game, chance = load_game(id), random.Random(f"{id} {layout}")
    for count in (1, 2, 3, 7, 120 if game.topology.is_flat else 15):
        boards = played_boards(game, chance, count)
        if layout == "columns_of_numbers":  # Numbers cannot say that a piece is corrupted.
            boards = [board.upper() for board in boards]
        text = LAYOUTS[layout](boards, game, chance)
        (tmp_path / "file").write_bytes(content := saved(text, chance))
        assert boards_in(tmp_path / "file", game) == boards, content


def any_json(chance, depth=0):
    """Settings and the like, whose lists are too short or too long to be boards."""
    if depth > 2 or (depth and chance.random() < 0.4):
        return chance.choice(["X", "O", "", None, 0, 1, -1, "X v O"])
    if chance.random() < 0.5:
        return [any_json(chance, depth + 1) for _ in range(chance.choice([1, 2, 5]))]
    return {key: any_json(chance, depth + 1) for key in chance.sample(["a", "marks", "size"], 2)}


def prose(chance):
    lines = ["Noughts and crosses", "---------", "X moves, and then O.", "        X", "", "* * *"]
    return "\n".join(["Notes", *chance.sample(lines, len(lines)), "That is all.", "The end"])


def measurements(chance):
    width = chance.choice([3, 9, 10, 16])
    rows = ([chance.randrange(3, 500) for _ in range(width)] for _ in range(12))
    return "\n".join(",".join(map(str, row)) for row in rows)


def flags(chance):
    return "\n".join(",".join(chance.sample("000001111", 9)) for _ in range(12))


def grids_of_another_size(chance):
    game = load_game("4x4")
    draw = chance.choice([ruled, underlined, boxed, DRAWINGS["bare"], DRAWINGS["indented"]])
    return grids(draw)(played_boards(game, chance, 6), game, chance)


def json_cut_short(chance):
    game = load_game("classic")
    text = chance.choice([json_list, json_objects])(played_boards(game, chance, 5), game, chance)
    return text[: chance.randrange(len(text) // 2, len(text) - 1)]


def settings(chance):
    return json.dumps(any_json(chance), indent=chance.choice([None, 2, 4]))


@pytest.mark.slow
@pytest.mark.parametrize(
    "write", [settings, prose, measurements, flags, grids_of_another_size, json_cut_short]
)
def test_a_file_with_no_boards_is_refused_before_any_row_is_given(tmp_path, write):
    chance = random.Random(write.__name__)
    for _ in range(20):
        (tmp_path / "file").write_bytes(content := saved(write(chance), chance))
        with pytest.raises(FileError), open_text(tmp_path / "file") as file:  # noqa: PT012
            row = next(read_rows(file, load_game("classic"), len))
            pytest.fail(f"{content} gave {row}")

"""Small random rule files with the keys that the large games need, and with the pie rule."""

from browser_engine import Game, RulesError
from browser_engine.rules import schema
from tests.browser_engine.solving.test_wider_rules import as_toml

_FOUR_CELLS = [
    {"rows": 1, "columns": 4},
    {"rows": 2, "columns": 2, "in_a_row": 2, "diagonals": False},
    {"rows": 1, "columns": 4, "in_a_row": 2, "wrap": True},
]
_THREE_CELLS = [{"rows": 1, "in_a_row": 2}, {"rows": 1}, {"rows": 1, "lines": [[1], [2, 3]]}]
_SIX_CELLS = [{"rows": 2}, {"rows": 2, "in_a_row": 2}, {"rows": 2, "missing": [2], "wrap": True}]
_SLIDES = ["none", "anywhere", "rows and columns", "along lines"]


def _sometimes(chance, share, **keys):
    return keys if chance.random() < share else {}


def _sizes(chance):
    first, second = (chance.choice([[2], [1, 1], [2, 1], [1, 0, 1], [1, 1, 1]]) for _ in range(2))
    slide = chance.choice(_SLIDES)
    moves = {
        "sizes": first,
        "slide": slide,
        "slide_early": slide != "none" and chance.random() < 0.7,
    }
    board = chance.choice(_THREE_CELLS if [1, 1, 1] in (first, second) else _FOUR_CELLS)
    endings = {"both_lines": chance.choice(schema.ANY_ENDING)}
    return board, moves, _sometimes(chance, 0.4, sizes=second), endings


def _numbers(chance):
    numbers = chance.sample([0, 1, 2, 3, 4, 5, 6, 10, 12], 4)
    board = chance.choice(_SIX_CELLS + _FOUR_CELLS)
    top = board | {"line_sum": sum(chance.sample(numbers, board.get("in_a_row", 3)))}
    moves = {"numbers": numbers[:2]} | _sometimes(chance, 0.3, gravity=True)
    return top, moves, {"numbers": numbers[2:]}, {"line": chance.choice(schema.ANY_ENDING)}


def _nested(chance):
    moves = _sometimes(chance, 0.7, send=True) | _sometimes(chance, 0.2, pieces=3)
    second = _sometimes(chance, 0.3, place=chance.choice(["either", "opponent", "block"]))
    return chance.choice(_THREE_CELLS) | {"nested": True}, moves, second, {}


def _sliding_early(chance):
    moves = {"pieces": 2, "slide": chance.choice(_SLIDES[1:]), "slide_early": True}
    return chance.choice(_SIX_CELLS), moves, _sometimes(chance, 0.3, slide_early=False), {}


def _swapping(chance):
    others = [
        {},
        {"corrupt": chance.choice(["own", "opponent", "any"])},
        {"gravity": True},
        {"keep": 2},
        {"pieces": 2, "slide": "anywhere", "slide_early": chance.random() < 0.5},
        {"sizes": [1, 1]},
    ]
    moves = chance.choice(others) | {"swap": True}
    is_large = "corrupt" in moves or "sizes" in moves
    return chance.choice(_FOUR_CELLS if is_large else _SIX_CELLS), moves, {}, {}


KINDS = {"sizes": _sizes, "numbers": _numbers, "nested": _nested, "slide_early": _sliding_early}
KINDS["swap"] = _swapping


def random_rules(kind, chance):
    top, moves, second, endings = KINDS[kind](chance)
    moves |= _sometimes(chance, 0.2, not_on=[1]) | _sometimes(chance, 0.2, not_first=[2])
    common = {"line": chance.choice(schema.LINE), "no_move": chance.choice(schema.NO_MOVE)}
    common |= _sometimes(chance, 0.4, full_board=chance.choice(schema.FULL_BOARD))
    return as_toml(
        {"": top, "[moves]": moves, "[moves.second]": second, "[endings]": common | endings}
    )


def random_games(kind, chance, count):
    while count:
        try:
            game = Game(random_rules(kind, chance))
        except RulesError:
            continue
        print(game.toml)
        count -= 1
        yield game

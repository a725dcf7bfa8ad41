"""The rule lab's menus. Each shows one key of a rule file, and edits that key alone."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..english import listed, quoted, sentence
from ..errors import AddressError, RulesError
from ..model import PLAYERS
from . import schema
from .pieces import MOST_KEPT
from .piles import SIZES
from .tables import parse_toml
from .write import KeyPath, values_by_path, with_value


class Choice(NamedTuple):
    label: str
    value: int | str | list[str] | list[int] | None
    """What is written in the file. None leaves the key out."""


class Control(NamedTuple):
    name: str
    """Its parameter in an address."""
    label: str
    key: str
    choices: Mapping[str, Choice]
    default: int | str | None
    """What the rules are if the file is silent."""
    inherits: str = ""
    """A key that applies where this one is left out."""
    rivals: tuple[str, ...] = ()
    """Keys that this one cannot stand beside. With one in the file, it can be left out."""


class Menu(NamedTuple):
    """A control, set as one rule file is."""

    name: str
    label: str
    choices: list[tuple[str, str]]
    value: str
    note: str


def _numbers(low: int, high: int) -> dict[str, Choice]:
    return {str(number): Choice(str(number), number) for number in range(low, high + 1)}


def _phrases(phrases: Iterable[str]) -> dict[str, Choice]:
    return {phrase: Choice(sentence(phrase), phrase) for phrase in phrases}


def _grid_control(
    key: str, label: str, choices: Mapping[str, Choice], default: int, *rivals: str
) -> Control:
    return Control(key, label, key, {**choices, **_NOT_STATED}, default, rivals=("points", *rivals))


_AS_WRITTEN = ("", "As in the rule file")
_NOT_STATED = {"none": Choice("Not stated", None)}
_SWITCH = {"no": Choice("No", False), "yes": Choice("Yes", True)}
_SHAPE = {"none": Choice("None", None)} | {
    "x".join(map(str, sides)): Choice("×".join(map(str, sides)), sides)
    for sides in ([3, 3, 3], [4, 4, 4], [2, 2, 2, 2], [2, 2, 3, 3], [3, 3, 3, 3], [2, 2, 2, 2, 2])
}
_PLACE = {
    "own": Choice("Their own mark", "own"),
    "either": Choice("Either mark", "either"),
    "opponent": Choice("The opponent's mark", "opponent"),
    "X": Choice("Only X", "X"),
    "own block": Choice("Their own, or a block", ["own", "block"]),
    "either block": Choice("Either mark, or a block", ["either", "block"]),
}
_CORRUPT = {
    "none": Choice("Nothing", "none"),
    "own": Choice("Their own", "own"),
    "opponent": Choice("The opponent's", "opponent"),
    "any": Choice("Any piece", "any"),
}
_PIECES = {"any": Choice("No limit", None), **_numbers(1, 8)}
_KEEP = {"all": Choice("All", None), **_numbers(1, MOST_KEPT)}
_SIZES = {"none": Choice("All alike", None)} | {
    "-".join(map(str, counts)): Choice(listed(map("{} {}".format, counts, SIZES)), counts)
    for counts in ([1, 1], [2, 1], [2, 2], [3, 3], [1, 1, 1], [2, 2, 1], [2, 2, 2], [3, 3, 3])
}
_NUMBERS = {"none": Choice("Marks", None)} | {
    "-".join(map(str, numbers)): Choice(listed(numbers), numbers)
    for numbers in (
        [1, 3, 5],
        [2, 4, 6],
        [1, 3, 5, 7, 9],
        [2, 4, 6, 8],
        [1, 2, 3, 4, 5],
        [6, 7, 8, 9],
    )
}
_LINE_SUM = _NOT_STATED | _numbers(6, 21)
_BOTH_LINES = _NOT_STATED | _phrases(schema.ANY_ENDING)
_SLIDE = _phrases(schema.SLIDE)
_LINE = _phrases(schema.LINE)
_CLASH = _NOT_STATED | _phrases(schema.CLASH)
_FULL_BOARD = _phrases(schema.FULL_BOARD)
_NO_MOVE = _phrases(schema.NO_MOVE)

_GROUPS = {
    "The board": [
        _grid_control("rows", "Rows", _numbers(1, 6), 3, "shape"),
        _grid_control("columns", "Columns", _numbers(1, 6), 3, "shape"),
        _grid_control("layers", "Layers", _numbers(1, 4), 1, "shape"),
        Control("in_a_row", "Line length", "in_a_row", _numbers(2, 6), 3),
        Control("shape", "Shape", "shape", _SHAPE, None),
        _grid_control("wrap", "Edges wrap", _SWITCH, False),
        _grid_control("diagonals", "Diagonals", _SWITCH, True),
        Control("boards", "Boards", "boards", _numbers(1, 4), 1),
        Control("nested", "A board in each cell", "nested", _SWITCH, False),
    ],
    "Moves": [
        Control("place", "Players place", "moves.place", _PLACE, "own"),
        Control("pieces", "Pieces each", "moves.pieces", _PIECES, None),
        Control("slide", "Then slide", "moves.slide", _SLIDE, "none"),
        Control("gravity", "Pieces fall", "moves.gravity", _SWITCH, False),
        Control("keep", "Marks kept", "moves.keep", _KEEP, None),
        Control("slide_early", "Slide at any time", "moves.slide_early", _SWITCH, False),
        Control("swap", "The second may swap", "moves.swap", _SWITCH, False),
        Control("sizes", "Sizes", "moves.sizes", _SIZES, None),
        Control("send", "A cell names the next board", "moves.send", _SWITCH, False),
        *(
            Control(
                player.value,
                f"The {player} may corrupt",
                f"moves.{player}.corrupt",
                _CORRUPT,
                "none",
                inherits="moves.corrupt",
            )
            for player in PLAYERS
        ),
    ],
    "Endings": [
        *(
            Control(name, label, f"endings.{name}", _LINE, "mark wins", inherits="endings.line")
            for name, label in (("clean_line", "A line"), ("corrupted_line", "A corrupted line"))
        ),
        Control("clash", "If both at once", "endings.clash", _CLASH, None),
        Control("both_lines", "A line for each mark", "endings.both_lines", _BOTH_LINES, None),
        Control("full_board", "A full board", "endings.full_board", _FULL_BOARD, "draw"),
        Control("no_move", "With no move", "endings.no_move", _NO_MOVE, "draw"),
    ],
    "Numbers in place of marks": [
        Control("line_sum", "A line adds up to", "line_sum", _LINE_SUM, None),
        *(
            Control(
                f"{p}_numbers",
                f"The {p} places",
                f"moves.{p}.numbers",
                _NUMBERS,
                None,
                "moves.numbers",
            )
            for p in PLAYERS
        ),
    ],
}
CONTROLS = {control.name: control for group in _GROUPS.values() for control in group}

_Values = Mapping[KeyPath, Any]


def controls_for(toml: str) -> dict[str, list[Menu]]:
    """Each group of menus. The rules may be unsound, so that a menu can mend them."""
    try:
        values = values_by_path(parse_toml(toml))
    except RulesError:
        values = None
    return {title: [_menu(each, values) for each in group] for title, group in _GROUPS.items()}


def with_controls(toml: str, form: Mapping[str, str]) -> str:
    """The rule file with the key of each control that the form changes. All else is as written."""
    for name, control in CONTROLS.items():
        if not (wanted := form.get(name)):
            continue
        if wanted not in control.choices:
            raise AddressError(f"{quoted(wanted)} is not a choice for `{name}`.")
        if wanted != _chosen(control, values_by_path(parse_toml(toml))):
            toml = with_value(toml, _path(control.key), control.choices[wanted].value)
    return toml


def _menu(control: Control, values: _Values | None) -> Menu:
    can_be_left_out = control.default is None or _has_rival(control, values or {})
    choices = [
        (name, choice.label)
        for name, choice in control.choices.items()
        if choice.value is not None or can_be_left_out
    ]
    chosen = "" if values is None else _chosen(control, values)
    if not chosen:
        choices.insert(0, _AS_WRITTEN)
    note = overrides(_path(control.key), values or {})
    return Menu(control.name, control.label, choices, chosen, note)


def _chosen(control: Control, values: _Values) -> str:
    """The choice that the file makes, or "" if it is not on the menu."""
    default = None if _has_rival(control, values) else control.default
    if default == "mark wins" and ("line_sum",) in values:
        default = "mover wins"
    value = values.get(_path(control.key), values.get(_path(control.inherits), default))
    return next((name for name, choice in control.choices.items() if choice.value == value), "")


def _has_rival(control: Control, values: _Values) -> bool:
    return any(_path(key) in values for key in control.rivals)


def overrides(edited: KeyPath, values: _Values) -> str:
    """Says so if a player's own section sets this key too, as the lab does not reach there."""
    *section, key = edited
    paths = ((*section, player, key) for player in PLAYERS)
    return " ".join(f"`{'.'.join(path)}` overrides this." for path in paths if path in values)


def _path(key: str) -> KeyPath:
    return tuple(key.split("."))

"""The rule lab's plain controls, and what each does to a rule file."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..english import quoted, sentence
from ..errors import AddressError
from . import schema
from .read import read_rules
from .schema import EndingRules, MoveRules, Rules
from .write import with_changes

_AS_WRITTEN = ("", "As in the rule file")
_PLACE = {
    "own": "Their own mark",
    "either": "Either mark",
    "opponent": "The opponent's mark",
    "X": "Only X",
    "own block": "Their own, or a block",
    "either block": "Either mark, or a block",
}
_CORRUPT = {"none": "Nothing", "own": "Their own", "opponent": "The opponent's", "any": "Any piece"}
_SIZES = ("rows", "columns", "layers")


class Control(NamedTuple):
    name: str
    label: str
    choices: list[tuple[str, str]]
    value: str


def controls_for(toml: str) -> dict[str, list[Control]]:
    """Each group of controls, set as the rule file is."""
    rules = read_rules(toml)
    grid, (first, second), endings = rules.grid, rules.moves.values(), rules.endings

    def shared(key: str) -> str:
        one, other = (_written(each, key) for each in (first, second))
        return one if one == other else ""

    pieces = {"any": "No limit", **_numbers(1, 8)}
    clashes = {"none": "Not stated", **_phrases(schema.CLASH)}
    return {
        "The board": [
            _control("rows", "Rows", _numbers(1, 6), str(grid.rows)),
            _control("columns", "Columns", _numbers(1, 6), str(grid.columns)),
            _control("layers", "Layers", _numbers(1, 4), str(grid.layers)),
            _control("in_a_row", "Line length", _numbers(2, 6), str(rules.in_a_row)),
        ],
        "Moves": [
            _control("place", "Players place", _PLACE, shared("place")),
            _control("pieces", "Pieces each", pieces, shared("pieces")),
            _control("slide", "Then slide", _phrases(schema.SLIDE), shared("slide")),
            _control("first", "The first may corrupt", _CORRUPT, first.corrupt),
            _control("second", "The second may corrupt", _CORRUPT, second.corrupt),
        ],
        "Endings": [
            _control("clean_line", "A line", _phrases(schema.LINE), endings.clean_line),
            _control(
                "corrupted_line",
                "A corrupted line",
                _phrases(schema.LINE),
                endings.corrupted_line,
            ),
            _control("clash", "If both at once", clashes, endings.clash or "none"),
            _control("full_board", "A full board", _phrases(schema.FULL_BOARD), endings.full_board),
            _control("no_move", "With no move", _phrases(schema.NO_MOVE), endings.no_move),
        ],
    }


def _control(name: str, label: str, choices: Mapping[str, str], value: str) -> Control:
    if value in choices:
        return Control(name, label, list(choices.items()), value)
    return Control(name, label, [_AS_WRITTEN, *choices.items()], _AS_WRITTEN[0])


def _numbers(low: int, high: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(low, high + 1)}


def _phrases(phrases: Iterable[str]) -> dict[str, str]:
    return {phrase: sentence(phrase) for phrase in phrases}


def _written(rules: MoveRules, key: str) -> str:
    return " ".join(rules.place) if key == "place" else str(getattr(rules, key) or "any")


def with_controls(toml: str, form: Mapping[str, str]) -> str:
    """The rule file with each control that the form has changed. All else stays as written."""
    chosen = {}
    for name, _, choices, value in (
        each for group in controls_for(toml).values() for each in group
    ):
        if (wanted := form.get(name, value)) != value:
            if wanted not in dict(choices):
                raise AddressError(f"{quoted(wanted)} is not a choice for `{name}`.")
            chosen[name] = wanted
    if not chosen:
        return toml
    rules = read_rules(toml)
    changes: dict[str, Any] = {"description": None, "name": _variant_name(rules.name or "custom")}
    changes |= {name: int(chosen[name]) for name in (*_SIZES, "in_a_row") if name in chosen}
    if chosen.keys() & set(_SIZES):  # These name cells, which have now moved.
        changes |= {"labels": None, "extra_lines": None}
    return with_changes(
        toml, changes | {"moves": _moves(rules, chosen), "endings": _endings(chosen)}
    )


def _variant_name(name: str) -> str:
    return f"{name.removesuffix(', changed')[:90]}, changed"


def _moves(rules: Rules, chosen: Mapping[str, str]) -> dict[str, Any]:
    shared: dict[str, Any] = {}
    if "place" in chosen:
        shared["place"] = chosen["place"].split()
    if "slide" in chosen:
        shared["slide"] = chosen["slide"]
    if "pieces" in chosen:
        shared["pieces"] = None if chosen["pieces"] == "any" else int(chosen["pieces"])
    # Sliding begins when the pieces run out, so each of these controls brings the other along.
    has_limit = all(moves.pieces for moves in rules.moves.values())
    if chosen.get("pieces") == "any":
        shared["slide"] = None
    elif shared.get("slide", "none") != "none" and not has_limit:
        shared.setdefault("pieces", rules.in_a_row)
    players = {player: dict.fromkeys(shared) for player in ("first", "second")}
    for player in players.keys() & chosen.keys():
        players[player]["corrupt"] = chosen[player]
    return shared | players


def _endings(chosen: Mapping[str, str]) -> dict[str, Any]:
    return {
        name: None if chosen[name] == "none" else chosen[name]
        for name in EndingRules._fields
        if name in chosen
    }

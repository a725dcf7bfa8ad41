"""Reads a rule file, naming the key and what was expected for every mistake."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Any

from ..english import listed, quoted
from ..errors import RulesError, TooLargeError
from ..model import PLAYERS, Grid, Line, Player
from . import schema
from .schema import EndingRules, MoveRules, Rules

MAX_RULE_CHARACTERS = 20_000
MAX_NESTING = 20
MAX_CELLS = 125
MAX_EXTRA_LINES = 200

_BOARD_KEYS = ("rows", "columns", "layers", "in_a_row", "extra_lines", "labels")
_TOP_KEYS = ("format", "name", "description", *_BOARD_KEYS, "moves", "endings")
_SECTION_KEYS = {"moves": MoveRules._fields, "endings": ("line", *EndingRules._fields)}


def read_rules(text: str) -> Rules:
    """Check the TOML of a rule file. Whatever it leaves out is as in the classic game."""
    top = _Table(parse_toml(text), "")
    version = top.number("format", schema.FORMAT)
    if version > schema.FORMAT:
        raise RulesError(
            f"`format`: this release reads format {schema.FORMAT}, not {version}. "
            "Upgrade OXO Guide to open this file."
        )
    top.allow(_TOP_KEYS)
    grid = Grid(top.number("layers", 1), top.number("rows", 3), top.number("columns", 3))
    if grid.size > MAX_CELLS:
        raise TooLargeError(
            f"A {grid} board has {grid.size:,} cells, and no board may have more than {MAX_CELLS}."
        )
    in_a_row = top.number("in_a_row", 3)
    extra_lines = _extra_lines(top, grid)
    if in_a_row > max(grid) and not extra_lines:
        raise top.error("in_a_row", f"at most {max(grid)}, so that a line fits a {grid} board")
    moves, endings = _moves(top.table("moves")), _endings(top.table("endings"))
    return Rules(
        name=top.text("name", 100),
        description=top.text("description", 1000),
        labels=_labels(top, grid),
        grid=grid,
        in_a_row=in_a_row,
        extra_lines=extra_lines,
        moves=moves,
        endings=endings,
    )


def parse_toml(text: str) -> dict[str, Any]:
    if len(text) > MAX_RULE_CHARACTERS:
        raise RulesError(f"A rule file may hold at most {MAX_RULE_CHARACTERS:,} characters.")
    # The parser recurses on brackets and is quadratic in dotted keys, so both are bounded first.
    bare = re.sub(r"\"(?:\\.|[^\"\\\n])*\"|'[^'\n]*'|#.*", "q", text)
    depth = deepest = 0
    for bracket in re.findall(r"[\[\]{}]", bare):
        depth = depth + 1 if bracket in "[{" else max(depth - 1, 0)
        deepest = max(deepest, depth)
    if deepest > MAX_NESTING or re.search(rf"(?:\.[ \t]*[\w-]+[ \t]*){{{MAX_NESTING}}}", bare):
        raise RulesError(f"A rule file may nest at most {MAX_NESTING} levels deep.")
    try:
        return tomllib.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        hint = ' Use straight quotes ("), not curly ones.' if re.search("[“”‘’]", bare) else ""
        raise RulesError(f"This is not valid TOML: {error}.{hint}") from None


class _Table:
    """One TOML table, with a typed reader for each kind of value."""

    def __init__(self, values: Mapping[str, Any], path: str) -> None:
        self.values = values
        self.path = path

    def error(self, key: str, expected: str, hint: str = "") -> RulesError:
        found = self.values.get(key)
        shown = "" if found is None else f", but found {_shown(found)}"
        return RulesError(f"`{self.path}{key}`: expected {expected}{shown}.{hint}")

    def allow(self, keys: tuple[str, ...]) -> None:
        for key in self.values:
            if key not in keys:
                hint = _misplaced(key) or _likely(key, keys) or f" Expected {listed(keys, 'or')}."
                raise RulesError(f"`{self.path}{quoted(key)[1:-1]}` is not a known key.{hint}")

    def table(self, key: str) -> "_Table":
        value = self.values.get(key, {})
        if not isinstance(value, dict):
            raise self.error(key, f"a section headed [{self.path}{key}]")
        return _Table(value, f"{self.path}{key}.")

    def number(self, key: str, default: int) -> int:
        value = self.values.get(key, default)
        if type(value) is not int or not 1 <= value <= 1_000_000:
            raise self.error(key, "a whole number from 1 to a million")
        return value

    def text(self, key: str, longest: int) -> str:
        value = self.values.get(key, "")
        if not isinstance(value, str) or len(value) > longest:
            raise self.error(key, f"text in quotes, of at most {longest:,} characters")
        return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", value).split())

    def choice(self, key: str, choices: tuple[str, ...], default: str) -> str:
        return self._chosen(key, self.values.get(key, default), choices)

    def choices(
        self, key: str, choices: tuple[str, ...], default: tuple[str, ...]
    ) -> tuple[str, ...]:
        value = self.values.get(key, default)
        items = value if isinstance(value, list | tuple) else [value]
        return tuple(dict.fromkeys(self._chosen(key, item, choices) for item in items))

    def _chosen(self, key: str, value: object, choices: tuple[str, ...]) -> str:
        if isinstance(value, str) and value in choices:
            return value
        expected = listed([f'"{choice}"' for choice in choices], "or")
        raise self.error(key, expected, _likely(value, choices) if isinstance(value, str) else "")


def _shown(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, int | float):
        return str(value).lower() if abs(value) < 10**20 else "a huge number"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    return "a section" if isinstance(value, dict) else "a date or time"


def _likely(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches  # Slow to import, and needed only for a mistake.

    by_lower_case = {each.lower(): each for each in known}
    close = get_close_matches(word[:50].lower(), by_lower_case, n=1, cutoff=0.55)
    return f" Did you mean `{by_lower_case[close[0]]}`?" if close else ""


def _misplaced(key: str) -> str:
    if key in _TOP_KEYS:
        return " It belongs at the top of the file, above every [section]."
    homes = (section for section, keys in _SECTION_KEYS.items() if key in keys)
    return next((f" It belongs under [{section}]." for section in homes), "")


def _extra_lines(top: _Table, grid: Grid) -> tuple[Line, ...]:
    lines = top.values.get("extra_lines", [])
    if not isinstance(lines, list) or not all(isinstance(line, list) for line in lines):
        raise top.error("extra_lines", "a list of lists of cells, such as [[1, 3, 7, 9]]")
    if len(lines) > MAX_EXTRA_LINES:
        raise RulesError(f"`extra_lines`: expected at most {MAX_EXTRA_LINES} lines.")
    for number, line in enumerate(lines, 1):
        where = f"`extra_lines`, line {number}: expected"
        for cell in line:
            if type(cell) is not int or not 1 <= cell <= grid.size:
                raise RulesError(f"{where} cells from 1 to {grid.size}, but found {_shown(cell)}.")
        if not line or len(set(line)) < len(line):
            raise RulesError(f"{where} one or more cells, none of them twice.")
    return tuple(tuple(sorted(cell - 1 for cell in line)) for line in lines)


def _labels(top: _Table, grid: Grid) -> tuple[str, ...]:
    if "labels" not in top.values:
        return ()
    values = top.values["labels"]
    if not isinstance(values, list) or len(values) != grid.size:
        raise top.error("labels", f"a list of {grid.size} labels, one for each cell")
    for value in values:
        is_short = (type(value) is int and abs(value) < 10**7) or isinstance(value, str)
        if not is_short or not re.fullmatch(r"-?\w{1,8}", str(value)):
            raise RulesError(
                "`labels`: expected numbers, or words of up to 8 letters and digits, "
                f"but found {_shown(value)}."
            )
    labels = tuple(map(str, values))
    if len({label.casefold() for label in labels}) < len(labels):
        raise RulesError("`labels`: expected a different label for every cell.")
    return labels


def _moves(table: _Table) -> dict[Player, MoveRules]:
    table.allow((*MoveRules._fields, *PLAYERS))
    shared = _player_moves(table, MoveRules())
    players = {}
    for player in PLAYERS:
        own = table.table(player)
        own.allow(MoveRules._fields)
        moves = _player_moves(own, shared)
        if moves.slide != "none" and moves.pieces is None:
            raise table.error("pieces", "the number of pieces to place before sliding begins")
        players[player] = moves
    if not players[Player.FIRST].place:
        raise RulesError("`moves.place`: expected something for the first player to place.")
    return players


def _player_moves(table: _Table, default: MoveRules) -> MoveRules:
    return MoveRules(
        place=table.choices("place", schema.PLACE, default.place),
        corrupt=table.choice("corrupt", schema.CORRUPT, default.corrupt),
        slide=table.choice("slide", schema.SLIDE, default.slide),
        pieces=table.number("pieces", 1) if "pieces" in table.values else default.pieces,
    )


def _endings(table: _Table) -> EndingRules:
    table.allow(_SECTION_KEYS["endings"])
    classic = EndingRules()
    line = table.choice("line", schema.LINE, classic.clean_line)
    return EndingRules(
        clean_line=table.choice("clean_line", schema.LINE, line),
        corrupted_line=table.choice("corrupted_line", schema.LINE, line),
        clash=table.choice("clash", schema.CLASH, "") if "clash" in table.values else None,
        full_board=table.choice("full_board", schema.FULL_BOARD, classic.full_board),
        no_move=table.choice("no_move", schema.NO_MOVE, classic.no_move),
    )

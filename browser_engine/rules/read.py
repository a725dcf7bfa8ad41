"""Reads a rule file, naming the key and what was expected for every mistake."""

import re

from ..errors import RulesError
from ..model import EMPTY, PLAYERS, Player
from . import schema
from .combinations import check_combinations
from .numbers import MOST_NUMBERS
from .piles import SIZES
from .read_board import read_board_rules
from .schema import SECTION_KEYS, TOP_KEYS, BoardRules, EndingRules, MoveRules, Rules
from .tables import Table, parse_toml, shown

_LARGEST = 99


def read_rules(text: str) -> Rules:
    """Check the TOML of a rule file. Whatever it leaves out is as in the classic game."""
    top = Table(parse_toml(text), "")
    version = top.number("format", schema.FORMAT)
    if version > schema.FORMAT:
        raise RulesError(
            f"`format`: this release reads format {schema.FORMAT}, not {version}. "
            "Upgrade OXO Guide to open this file."
        )
    top.allow(TOP_KEYS)
    board = read_board_rules(top)
    rules = Rules(
        name=top.text("name", 100),
        description=top.text("description", 1000),
        labels=_labels(top, board.size),
        board=board,
        start=_start(top, board.size),
        moves=_moves(top.table("moves"), board.size),
        endings=_endings(top.table("endings"), board),
    )
    check_combinations(rules)
    return rules


def _start(top: Table, size: int) -> str:
    """A symbol for each cell. Which of them are pieces is known only once the moves are read."""
    if "start" not in top.values:
        return EMPTY * size
    start = re.sub("[ /]", "", top.text("start", 1000))
    if len(start) != size:
        raise RulesError(f"`start`: expected {size} cells, but found {len(start)}.")
    return start


def _labels(top: Table, size: int) -> tuple[str, ...]:
    if "labels" not in top.values:
        return ()
    values = top.values["labels"]
    if not isinstance(values, list) or len(values) != size:
        raise top.error("labels", f"a list of {size} labels, one for each cell")
    for value in values:
        is_short = (type(value) is int and abs(value) < 10**7) or isinstance(value, str)
        if not is_short or not re.fullmatch(r"-?\w{1,8}", str(value)):
            raise RulesError(
                "`labels`: expected numbers, or words of up to 8 letters and digits, "
                f"but found {shown(value)}."
            )
    labels = tuple(map(str, values))
    if len({label.casefold() for label in labels}) < len(labels):
        raise RulesError("`labels`: expected a different label for every cell.")
    return labels


def _moves(table: Table, size: int) -> dict[Player, MoveRules]:
    table.allow((*MoveRules._fields, *PLAYERS))
    shared = _player_moves(table, MoveRules(), size)
    players = {}
    for player in PLAYERS:
        own = table.table(player)
        own.allow(MoveRules._fields)
        if player is Player.SECOND and "not_first" in own.values:
            raise RulesError("`moves.second.not_first`: the first move is the first player's.")
        moves = _player_moves(own, shared, size)
        if moves.slide != "none" and moves.pieces is None and not moves.sizes:
            raise table.error("pieces", "the number of pieces to place before sliding begins")
        players[player] = moves
    return players


def _player_moves(table: Table, default: MoveRules, size: int) -> MoveRules:
    return MoveRules(
        place=table.choices("place", schema.PLACE, default.place),
        corrupt=table.choice("corrupt", schema.CORRUPT, default.corrupt),
        slide=table.choice("slide", schema.SLIDE, default.slide),
        pieces=table.number("pieces", 1) if "pieces" in table.values else default.pieces,
        gravity=table.switch("gravity", default.gravity),
        keep=table.number("keep", 1) if "keep" in table.values else default.keep,
        not_on=table.cells("not_on", size, default.not_on),
        not_first=table.cells("not_first", size, default.not_first),
        slide_early=table.switch("slide_early", default.slide_early),
        sizes=table.numbers("sizes", default.sizes, len(SIZES), _LARGEST),
        numbers=table.numbers("numbers", default.numbers, MOST_NUMBERS, _LARGEST),
        send=table.switch("send", default.send),
        swap=table.switch("swap", default.swap),
    )


def _endings(table: Table, board: BoardRules) -> EndingRules:
    table.allow(SECTION_KEYS["endings"])
    classic = EndingRules()
    usual = classic.clean_line if board.line_sum is None else "mover wins"
    line = table.choice("line", schema.LINE, usual)
    has_both = "both_lines" in table.values
    return EndingRules(
        clean_line=table.choice("clean_line", schema.LINE, line),
        corrupted_line=table.choice("corrupted_line", schema.LINE, line),
        clash=table.choice("clash", schema.CLASH, "") if "clash" in table.values else None,
        full_board=table.choice("full_board", schema.FULL_BOARD, classic.full_board),
        no_move=table.choice("no_move", schema.NO_MOVE, classic.no_move),
        both_lines=table.choice("both_lines", schema.ANY_ENDING, "") if has_both else None,
    )

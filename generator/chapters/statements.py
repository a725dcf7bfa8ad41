"""Reads the rules that authors state, under `strategy` in the chapters' front matter."""

from collections.abc import Mapping

from browser_engine.english import quoted
from browser_engine.model import PLAYERS, Player
from generator.chapters.contents import FrontMatter
from generator.errors import ChapterError
from generator.strategies import StatedDiagram, StatedRule, Statement


def statements_in(pages: Mapping[str, FrontMatter]) -> dict[str, dict[Player, Statement]]:
    """What is stated for each game, by its ID."""
    found: dict[str, dict[Player, Statement]] = {}
    for path, matter in sorted(pages.items()):
        for side, statement in _statements(path, matter).items():
            stated = found.setdefault(str(matter["game"]), {})
            if side in stated:
                raise ChapterError(
                    f"{path}: {stated[side].path} states the {side} player's strategy already."
                )
            stated[side] = statement
    return found


def _statements(path: str, matter: FrontMatter) -> dict[Player, Statement]:
    sides = matter.get("strategy")
    if not isinstance(sides, dict | list):  # A project may have a word here for its own purposes.
        return {}
    if not isinstance(sides, dict) or not sides.keys() <= set(PLAYERS):
        raise ChapterError(f"{path}: `strategy` takes a list under `first`, `second` or both.")
    if "game" not in matter:
        raise ChapterError(f"{path}: `strategy` needs `game` beside it, to say whose it is.")
    return {Player(side): _statement(path, side, entries) for side, entries in sides.items()}


def _statement(path: str, side: str, entries: object) -> Statement:
    if not isinstance(entries, list):
        raise ChapterError(f"{path}: `{side}` must be a list of rules, one to each “- ”.")
    read = [_entry(path, entry) for entry in entries]
    rules = tuple(each for each in read if isinstance(each, StatedRule))
    return Statement(path, rules, tuple(each for each in read if isinstance(each, StatedDiagram)))


def _entry(path: str, entry: object) -> StatedRule | StatedDiagram:
    fields = dict(entry) if isinstance(entry, dict) else {"rule": entry}
    match fields.pop("why", ""), fields:
        case str(why), {"rule": str(terms), **others} if not others:
            return StatedRule(terms, why.strip())
        case str(why), {"board": str(board), "move": str() | int() as move, **others} if not others:
            return StatedDiagram(board, str(move), why.strip())
    raise ChapterError(
        f"{path}: {quoted(str(entry), 100)} is not part of a strategy. Write a rule's terms, or "
        "`rule` and `why`, or a diagram's `board` (in quotes), `move` and `why`."
    )

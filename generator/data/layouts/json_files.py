"""JSON: a document that lists boards or objects with boards, or one such object on each line."""

import io
import json
import re
from collections.abc import Iterator
from functools import lru_cache

from browser_engine import Game, MalformedBoardError
from browser_engine.english import listed, quoted
from generator.data.layouts.boards import spells_board, spells_field
from generator.data.layouts.headers import Columns, board_names, cell_columns, named_boards, roles
from generator.data.layouts.keyed import Keyed, fields_of, keyed_items
from generator.data.layouts.lines import MAX_JSON, Source
from generator.data.layouts.row import Column, Row, Unit, refused
from generator.errors import FileError

_NOT_SPACE = re.compile(r"\S")
_LEFT_OPEN = re.compile(r"\s*[\[{](.*[\[{])?\s*")
_OBJECT = re.compile(r'\s*\{\s*".*\}\s*')
_LISTS_OF_BOARDS = ("boards", "positions")


def read_json(source: Source, game: Game) -> Iterator[Row] | None:
    if _has_objects_on_lines(source.filled):
        return (_line_as_row(number, text, game) for number, text in source if text.strip())
    if not _is_document(source.filled, game):
        return None
    items = [item for document in _documents(source) for item in _items(document, game)]
    return (_as_row(number, item, game, "item") for number, item in enumerate(items, 1))


def _has_objects_on_lines(lines: list[str]) -> bool:
    """Lines that are all lists or strings make a plain table."""
    objects = [bool(_OBJECT.fullmatch(line)) for line in lines]
    has_objects = objects[0] or (sum(objects) * 2 >= len(lines) and lines[0][0] != "[")
    return has_objects and len(lines) > 1 and not _LEFT_OPEN.fullmatch(lines[0])


def _is_document(lines: list[str], game: Game) -> bool:
    """Whether the file is one, sound or not, and not lines that only begin like one."""
    first, text = lines[0].lstrip(), "\n".join(lines).lstrip()
    if len(lines) == 1 and re.match(r'\[\s*[\[{"\]]|\{', first):
        return not spells_board(first, game)
    if _LEFT_OPEN.fullmatch(first) or re.match(r'[\s\[]*\{\s*"', first):
        return True
    try:
        return first[0] in "[{" and json.JSONDecoder().raw_decode(text)[1] > len(first)
    except json.JSONDecodeError as error:
        return len(lines) > 1 and error.pos == len(text)  # It is sound as far as the sample goes.
    except (ValueError, RecursionError):
        return True


def _line_as_row(number: int, text: str, game: Game) -> Row:
    try:
        return _as_row(number, json.loads(text), game, "line")
    except (ValueError, RecursionError) as error:
        return refused(number, text, MalformedBoardError(f"This is not JSON: {_cause(error)}."))


def _documents(source: Source) -> Iterator[object]:
    """Several may follow one another, as jq prints them."""
    whole, last = io.StringIO(), 1
    for number, line in source:  # Empty lines are put back, so that an error is placed rightly.
        whole.write("\n" * min(number - last, MAX_JSON) + line)
        last = number
        if whole.tell() > MAX_JSON:
            raise FileError(
                f"A JSON file may be at most {MAX_JSON:,} characters long. "
                "JSON Lines, with an object on each line, has no such limit."
            )
    text, decoder, end = whole.getvalue(), json.JSONDecoder(), 0
    while found := _NOT_SPACE.search(text, end):
        try:
            document, end = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise FileError(f"This is not valid JSON at {place}: {_cause(error)}.") from None
        except (ValueError, RecursionError) as error:
            raise FileError(f"This JSON cannot be read: {_cause(error)}.") from None
        yield document


def _cause(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
    return "it nests too deeply" if isinstance(error, RecursionError) else "a number is too long"


def _items(document: object, game: Game) -> list[object]:
    """What a document lists. If it is itself one board, it lists only that."""
    if (
        isinstance(document, dict)
        and "board" not in document
        and (keyed := keyed_items(document, game))
    ):
        return list(keyed)
    if isinstance(document, dict) and not _places(tuple(document), game):
        lists = [value for key, value in document.items() if _lists_boards(key, value, game)]
        if len(lists) > 1:
            raise FileError("This JSON has more than one list of boards. Keep only one.")
        document = lists[0] if lists else document
    if not isinstance(document, list):
        return [document]
    is_board = len(document) <= game.topology.size and spells_board(_as_text(document), game)
    has_boards = (spells_board(_as_text(item), game) for item in document)
    return [document] if is_board and not any(has_boards) else document


def _lists_boards(key: str, value: object, game: Game) -> bool:
    if not isinstance(value, list):
        return False
    objects = (item for item in value[:1] if isinstance(item, dict))
    return key.lower() in _LISTS_OF_BOARDS or any(_places(tuple(each), game) for each in objects)


def _as_row(number: int, item: object, game: Game, unit: Unit) -> Row:
    """An item is an object, a board alone, or a board and what is said of it, such as its move."""
    match item:
        case dict():
            fields = item
        case Keyed(board, said):
            return _keyed_row(number, board, said, unit)
        case [board, said] if spells_field(_as_text(board), game):
            return _keyed_row(number, _as_text(board), fields_of(said), unit)
        case _:
            fields = {"board": item}
    keys, values = tuple(fields), list(fields.values())

    def board_in(place: Columns) -> str:
        return _as_text([values[n] for n in place] if len(place) > 1 else values[place[0]])

    if len(places := _places(keys, game)) > 1:
        places = named_boards(keys, lambda place: [board_in(place)], game) or places[:1]
    if not places:
        fault = "This object has no `board`."
    elif len(places) > 1:
        fault = f"The board could be under {listed((quoted(keys[p[0]]) for p in places), 'or')}."
    elif len(places[0]) == 1 and not isinstance(values[places[0][0]], str | list):
        fault = "A board must be a string or a list."
    else:
        others = _other_columns(keys, places[0])
        said = tuple(_field(values[n]) for n in others)
        return Row(number, board_in(places[0]), tuple(others.values()), said, unit)
    return refused(number, _as_text(item), MalformedBoardError(fault), unit)


def _keyed_row(number: int, board: str, said: dict[str, object], unit: Unit) -> Row:
    named = roles(list(said))
    columns = tuple(Column(quoted(key), named.get(n)) for n, key in enumerate(said))
    return Row(number, board, columns, tuple(map(_field, said.values())), unit)


@lru_cache(maxsize=64)
def _places(keys: tuple[str, ...], game: Game) -> list[Columns]:
    """Wherever these keys say that a board is, the likeliest first."""
    return [(n,) for name in board_names(keys) for n in name] + cell_columns(keys, game)


@lru_cache(maxsize=64)
def _other_columns(keys: tuple[str, ...], board: Columns) -> dict[int, Column]:
    named = roles(keys)
    return {n: Column(quoted(key), named.get(n)) for n, key in enumerate(keys) if n not in board}


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _field(value: object) -> str:
    """A value as a table would have it."""
    if isinstance(value, list):
        return " ".join(map(_as_text, value))
    return "" if value is None else _as_text(value).strip()

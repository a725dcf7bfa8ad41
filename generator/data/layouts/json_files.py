"""JSON: a document that lists boards or objects with boards, or one such object on each line."""

import io
import json
import re
from collections.abc import Iterator
from functools import lru_cache

from browser_engine import Game, MalformedBoardError
from browser_engine.english import listed, quoted
from generator.data.layouts.boards import spells_board, why_no_board
from generator.data.layouts.headers import Columns, board_names, cell_columns, named_boards, roles
from generator.data.layouts.lines import MAX_JSON, SAMPLE_LINES, Source
from generator.data.layouts.row import Column, Row, Unit, refused
from generator.errors import FileError

_NOT_SPACE = re.compile(r"\S")
_LEFT_OPEN = re.compile(r"\s*[\[{](.*[\[{])?\s*")
_OBJECT = re.compile(r'\s*\{\s*".*\}\s*')
_LISTS_OF_BOARDS = ("boards", "positions")


def read_json_lines(source: Source, game: Game) -> Iterator[Row] | None:
    """Lines that are whole objects. Lines that are all lists or strings make a plain table."""
    first, lines = source.filled[0], len(source.filled)
    objects = sum(bool(_OBJECT.fullmatch(line)) for line in source.filled)
    has_objects = _OBJECT.fullmatch(first) or (objects * 2 >= lines and first[0] != "[")
    if lines < 2 or _LEFT_OPEN.fullmatch(first) or not has_objects:
        return None
    _require_a_board([_line_as_row(0, text, game) for text in source.filled], game)
    return (_line_as_row(number, text, game) for number, text in source if text.strip())


def _line_as_row(number: int, text: str, game: Game) -> Row:
    try:
        return _as_row(number, json.loads(text), game, Unit.LINE)
    except (ValueError, RecursionError) as error:
        return refused(number, text, MalformedBoardError(f"This is not JSON: {_cause(error)}."))


def _is_document(source: Source, game: Game) -> bool:
    """Whether the file is a document, sound or not, and not lines that only begin like one."""
    first = source.filled[0]
    if not first.lstrip().startswith(("[", "{")):
        return False
    if _LEFT_OPEN.fullmatch(first):
        return True
    if len(source.filled) == 1:
        return bool(re.match(r'\s*(\[\s*[\[{"\]]|\{)', first)) and not spells_board(first, game)
    text = "\n".join(source.filled)
    try:
        _, end = json.JSONDecoder().raw_decode(text, text.index(first.lstrip()))
    except json.JSONDecodeError as error:
        # It is sound as far as the sample goes, or it is a list of objects with a fault.
        return error.pos == len(text) or bool(re.match(r'[\s\[]*\{\s*"', first))
    except (ValueError, RecursionError):
        return True
    return end > len(first)


def read_json(source: Source, game: Game) -> Iterator[Row] | None:
    """Several documents may follow one another, as jq prints them."""
    if not _is_document(source, game):
        return None
    items = [
        item for document in _documents(_whole_text(source)) for item in _items(document, game)
    ]
    _require_a_board([_as_row(0, item, game, Unit.ITEM) for item in items[:SAMPLE_LINES]], game)
    return (_as_row(number, item, game, Unit.ITEM) for number, item in enumerate(items, 1))


def _whole_text(source: Source) -> str:
    """With its empty lines put back, so that an error is placed rightly."""
    whole, last = io.StringIO(), 1
    for number, text in source:
        whole.write("\n" * min(number - last, MAX_JSON) + text)
        last = number
        if whole.tell() > MAX_JSON:
            raise FileError(
                f"A JSON file may be at most {MAX_JSON:,} characters long. "
                "JSON Lines, with an object on each line, has no such limit."
            )
    return whole.getvalue()


def _documents(text: str) -> Iterator[object]:
    decoder, end = json.JSONDecoder(), 0
    while found := _NOT_SPACE.search(text, end):
        try:
            document, end = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:
            raise FileError(
                f"This is not valid JSON at line {error.lineno}, column {error.colno}: "
                f"{_cause(error)}."
            ) from None
        except (ValueError, RecursionError) as error:
            raise FileError(f"This JSON cannot be read: {_cause(error)}.") from None
        yield document


def _cause(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
    return "it nests too deeply" if isinstance(error, RecursionError) else "a number is too long"


def _items(document: object, game: Game) -> list[object]:
    """What a document lists. If it is itself one board, it lists only that."""
    if isinstance(document, dict) and not _named_places(tuple(document), game):
        if spells_board(next(iter(document), ""), game):  # It is keyed by board.
            return [_paired(board, entry) for board, entry in document.items()]
        lists = [value for key, value in document.items() if _lists_boards(key, value, game)]
        if len(lists) > 1:
            raise FileError("This JSON has more than one list of boards. Keep only one.")
        document = lists[0] if lists else document
    if not isinstance(document, list):
        return [document]
    is_one_board = (
        len(document) <= game.topology.size
        and not any(spells_board(_as_text(item), game) for item in document)
        and spells_board(_as_text(document), game)
    )
    return [document] if is_one_board else document


def _paired(board: object, entry: object) -> dict[str, object]:
    """A board and what is said of it, such as its move, as one object."""
    return {"board": board} | (entry if isinstance(entry, dict) else {"entry": entry})


def _lists_boards(key: str, value: object, game: Game) -> bool:
    if not isinstance(value, list):
        return False
    objects = (item for item in value[:1] if isinstance(item, dict))
    return key.lower() in _LISTS_OF_BOARDS or any(_named_places(tuple(o), game) for o in objects)


@lru_cache(maxsize=64)
def _named_places(keys: tuple[str, ...], game: Game) -> list[Columns]:
    """Wherever these keys say that a board is, the likeliest first."""
    return [(n,) for name in board_names(keys) for n in name] + cell_columns(keys, game)


@lru_cache(maxsize=64)
def _other_columns(keys: tuple[str, ...], board: Columns) -> dict[int, Column]:
    named = roles(keys)
    return {n: Column(quoted(key), named.get(n)) for n, key in enumerate(keys) if n not in board}


def _as_row(number: int, item: object, game: Game, unit: Unit) -> Row:
    if isinstance(item, list) and len(item) == 2 and spells_board(_as_text(item[0]), game):
        item = _paired(*item)
    keys, values = zip(*item.items(), strict=True) if item and isinstance(item, dict) else ((), ())

    def board_in(columns: Columns) -> object:
        return values[columns[0]] if len(columns) == 1 else [values[n] for n in columns]

    if len(places := _named_places(keys, game)) > 1:
        places = named_boards(keys, lambda each: [_as_text(board_in(each))], game) or places[:1]
    board = board_in(places[0]) if places else item
    if len(places) > 1:
        fault = f"The board could be under {listed((quoted(keys[p[0]]) for p in places), 'or')}."
    elif isinstance(board, str | list):
        others = _other_columns(keys, places[0]) if places else {}
        named = {column.role: _field(values[n]) for n, column in others.items() if column.role}
        fields = tuple(_field(values[n]) for n in others)
        return Row(number, _as_text(board), named, tuple(others.values()), None, unit, fields)
    elif isinstance(item, dict) and not places:
        fault = "This object has no `board`."
    else:
        fault = "A board must be a string or a list."
    return refused(number, _as_text(item), MalformedBoardError(fault), unit)


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _field(value: object) -> str:
    """A value as a table would have it."""
    if isinstance(value, list):
        return " ".join(map(_as_text, value))
    return "" if value is None else _as_text(value).strip()


def _require_a_board(sample: list[Row], game: Game) -> None:
    if sample and not any(not row.fault and spells_board(row.text, game) for row in sample):
        first = sample[0]
        raise FileError(
            f"This JSON is not a list of {game.topology.name} boards, or of objects with a "
            f"`board`. It begins with {quoted(first.text)}. "
            f"{first.fault or why_no_board(first.text, game)}"
        )

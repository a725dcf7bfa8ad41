"""Turns what the engine and its pages answer into plain data, with the wording left out.

remake.py writes a release's answers with these functions, and the tests take today's with them.
"""

import inspect
import json
import re
import tomllib
from collections import Counter
from copy import copy
from operator import attrgetter

import browser_engine
from browser_engine import BoardError, Game, analyse, load_game, solve
from tests.pages import files_of, text_of
from tests.visitor import Visitor

WORDING = "<any text>"
WORDED_KEYS = {"verdict", "title", "reason", "notes", "error", "name", "description"}
OTHER_PLAYER = {"first": "second", "second": "first"}


def without_wording(value, key=None):
    if isinstance(value, dict):
        return {key: without_wording(each, key) for key, each in value.items()}
    if isinstance(value, list):
        return [without_wording(each, key) for each in value]
    return WORDING if key in WORDED_KEYS and isinstance(value, str) and value else value


def attributes(thing, names):
    return {name: getattr(thing, name) for name in names.split()}


def parameters_of(public_name):
    function = attrgetter(public_name)(browser_engine)
    return {
        name: {"keyword_only": each.kind is each.KEYWORD_ONLY}
        | ({} if each.default is each.empty else {"default": each.default})
        for name, each in inspect.signature(function).parameters.items()
    }


def flags_in(help_text):
    return re.findall(r"^  (?:-\w, )?(--[a-z-]+)", help_text, re.MULTILINE)


def analysis_of(game, board, **options):
    analysis = analyse(board, load_game(game), **options)
    answer = attributes(analysis, "board starts to_move result plies verdict best_line copy_text")
    answer["moves"] = [
        attributes(move, "cell from_cell board result plies best title reason")
        for move in analysis.moves
    ]
    return without_wording(answer | {"game": analysis.game.id, "as_json": analysis.as_json()})


def reading_of(game, board, **options):
    try:
        return attributes(analyse(board, load_game(game), **options), "board starts to_move")
    except BoardError as error:
        return {"raises": type(error).__name__, "suggestion": error.suggestion}


def value_of(expression):
    """What some Python gives as JSON would hold it, or else the error that it raises."""
    names = {name: getattr(browser_engine, name) for name in browser_engine.__all__}
    try:
        value = eval(expression, names | {"attributes": attributes})
    except (browser_engine.OxoError, TypeError) as error:
        return {"raises": type(error).__name__}
    return without_wording(json.loads(json.dumps(value)))


def results_of(rules):
    """The value of a tiny game, and how many of its positions have each result."""
    game, keys = Game(rules), tomllib.loads(rules)
    empty_board = "." * keys.get("rows", 3) * keys.get("columns", 3)
    results, waiting = {}, [(empty_board, "first")]
    while waiting:
        board, turn = position = waiting.pop()
        if position not in results:
            analysis = analyse(board, game, starts="O", turn=turn)
            results[position] = analysis.result
            waiting += [(move.board, OTHER_PLAYER[turn]) for move in analysis.moves]
    counts = Counter(results.values())
    return attributes(solve(game), "positions result plies") | dict(sorted(counts.items()))


def visit(address, storage=None):
    page, _, query = address.partition("/")
    return Visitor(page, query.removeprefix("?"), storage)


def shown_by(visitor):
    """The position on a page, the cells that can be played, and the opponent or kind of puzzle."""
    if visitor.refused:
        return {"refused": True}
    if visitor.page == "worksheets":
        return {"refused": False, **sheet_on(visitor)}
    shown = {
        name: re.search(f'data-{name}="(.*?)"', visitor.html)[1]
        for name in ("board", "result", "plies")
    }
    menus = r'<select[^>]* name="(opponent|kind)".*?<option value="([^"]*)" selected'
    chosen = dict(re.findall(menus, visitor.html, re.DOTALL))
    return {"refused": False, **shown, "cells": cells_on(visitor), **chosen}


def sheet_on(visitor):
    """Which sheet it is. The choice of its puzzles is not held."""
    return {
        "game": re.search('data-game="(.*?)"', visitor.html)[1],
        "level": re.search(r'name="level".*?value="(\w+)" selected', visitor.html, re.DOTALL)[1],
        "seed": re.search(r'name="seed"[^>]* value="(\d+)"', visitor.html)[1],
        "puzzles": visitor.html.count("data-puzzle="),
        "has_answers": "data-answer=" in visitor.html,
    }


def cells_on(visitor):
    """The cells on offer, and those that just one piece can slide to: a release offered both."""
    pieces = re.findall(r'class="pick[^"]*" data-cell="(\d+)"', visitor.html)
    reached = Counter(cell for piece in pieces for cell in copy(visitor).play(piece).cells)
    only_one_reaches = [cell for cell, ways in reached.items() if ways == 1]
    return sorted({*visitor.cells, *only_one_reaches})


def score_on(visitor):
    """Wins, draws and losses; or how many puzzles are solved, and of how many."""
    score = re.search(r'class="oxo-score">(.*?)</p>', visitor.html, re.DOTALL)
    return [int(number) for number in re.findall(r"\d+", text_of(score[1]))] if score else []


def progress_on(visitor):
    """What a page shows of the reader's past."""
    score = score_on(visitor)
    if visitor.page == "play":
        return {"score": score}
    if visitor.parameters["kind"] != "mistakes":
        return {"solved": score[0]}
    solved, total = score
    unsolved = []
    for _ in range(total - solved):
        unsolved.append({"board": visitor.board, "cells": cells_on(visitor)})
        visitor.press("next")
    return {"solved": solved, "unsolved": unsolved}


def contents_of(site):
    """A site's own files, and what its pages hold in each `<samp>`, by its title."""
    files = sorted(
        path for path in files_of(site) if not path.startswith(("assets/", "positions/"))
    )
    pages = {path: (site / path).read_text("utf-8") for path in files if path.endswith(".html")}
    samples = re.findall(r'<samp title="(.*?)">(.*?)</samp>', "".join(pages.values()), re.DOTALL)
    return {
        "files": {path: True for path in files if not path.startswith((".", "search/"))},
        "samples": {text_of(question): text_of(answer) for question, answer in samples},
        "sitemap_has_positions": "positions/" in (site / "sitemap.xml").read_text("utf-8"),
    }

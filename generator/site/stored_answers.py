"""The play page's own answers, made ahead of time so that a game can begin before the engine has.

The first file answers for the start of every game, and for the first move of the site's first game.
Each reply to that move names another file, which carries the game on from there. Every file is
`{QUERY: [REPLY, ...]}`, for a reader with nothing saved, and `stored-answers.js` reads them.
"""

import json
import random
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from browser_engine import Game
from browser_engine.analysis import Reading
from browser_engine.app import Bridge
from browser_engine.solving import REPEATABLE_EFFORT
from browser_engine.text import names_of
from browser_engine.view import LADDER, encode
from generator.runtime import Runtime, cached, wrap
from generator.site import controls
from generator.site.controls import moves_in, settings_in
from generator.site.guide import Section
from generator.site.workers import run_in_workers

Reply = dict[str, Any]
Answers = dict[str, list[Reply]]

FIRST_FILE = "first.zip"

_MOST_QUERIES = 5_800
"""Shared between the later files. In the classic game, it covers a reader's first three moves."""

_MOST_REPLIES = 4
"""How many of the opponent's equally good replies to one move are kept."""

_TRIES_BY_MOVE = (24, 2, 1)
"""How often each of the reader's moves is put to the opponent. The last figure is for the rest."""


class Opening(NamedTuple):
    """A start of the first game, which the play page holds so that it is painted at once."""

    html: Markup
    queries: list[str]
    """Those that name it."""


def stored_answers(
    sections: Sequence[Section], runtime: Runtime, starts_only: bool = False
) -> dict[str, bytes]:
    """The files, by name. The moves take seconds to answer, so they are cached."""
    if starts_only:
        return {FIRST_FILE: _packed(_starts(_bridge(sections), sections))}
    code = [Path(path).read_bytes() for path in (__file__, controls.__file__)]
    recipe = b"".join([_site_json(sections).encode(), runtime.files["engine.zip"], *code])
    return cached("stored-answers", recipe, lambda: _files(sections), keep=16)


def openings(sections: Sequence[Section]) -> list[Opening]:
    bridge, found = _bridge(sections), []
    for queries in _start_queries(sections[0].game, is_first=True):
        [reply] = _replies(bridge, queries[0], tries=1)
        found.append(Opening(Markup(reply["html"]), [*queries, reply["query"]]))
    return found


def _bridge(sections: Sequence[Section]) -> Bridge:
    return Bridge(_site_json(sections), effort=REPEATABLE_EFFORT)


def _site_json(sections: Sequence[Section]) -> str:
    games = [
        {"id": s.game.id, "name": s.game.name, "toml": s.game.toml, "home": s.home}
        for s in sections
    ]
    return json.dumps(
        {"games": games, "index": sections[0].index_file, "taught": sections[0].taught}
    )


def _files(sections: Sequence[Section]) -> dict[str, bytes]:
    bridge, first = _bridge(sections), sections[0]
    answers, files = _starts(bridge, sections), {}
    if not first.solution.is_searched:  # A search would take too long over them.
        settings = map(encode, settings_in(answers[""][0]["html"]))
        taps = [move for each in openings(sections) for move in moves_in(each.html)]
        moves = _answers(bridge, [*taps, *_links_from_home(first)], _TRIES_BY_MOVE[0])
        answers |= _answers(bridge, settings, _TRIES_BY_MOVE[0]) | moves
        files = _continuations(sections, [reply for each in moves.values() for reply in each])
    return {FIRST_FILE: _packed(answers), **files}


def _packed(answers: Answers) -> bytes:
    return wrap("answers.json", json.dumps(answers).encode())


def _starts(bridge: Bridge, sections: Sequence[Section]) -> Answers:
    """Each game's starts: as they are linked to, and as their addresses then read."""
    answers: Answers = {}
    for section in sections:
        for queries in _start_queries(section.game, is_first=section is sections[0]):
            replies = _replies(bridge, queries[0], tries=1)
            answers |= dict.fromkeys([*queries, replies[0]["query"]], replies)
    return answers


def _start_queries(game: Game, is_first: bool) -> list[list[str]]:
    """Those that begin a game at the foot of the ladder, and those that begin one at `perfect`."""
    on_the_ladder = [encode({"game": game.id, "opponent": LADDER})]
    return [[*on_the_ladder, ""] if is_first else on_the_ladder, [encode({"game": game.id})]]


def _links_from_home(section: Section) -> list[str]:
    game, links = section.game, section.links()
    start = Reading(game.start, names_of(game))
    hrefs = (links.play(start, moves=move.code, opponent=LADDER) for move in game.moves(game.start))
    return [href.partition("?")[2] for href in hrefs]


def _continuations(sections: Sequence[Section], replies: Sequence[Reply]) -> dict[str, bytes]:
    """A file for each position among `replies`, whose name each reply is given as `next_file`."""
    by_position = {reply["query"]: reply for reply in replies}
    names = {query: f"{number}.zip" for number, query in enumerate(by_position, 1)}
    for reply in replies:
        reply["next_file"] = names[reply["query"]]
    share = _MOST_QUERIES // max(1, len(names))
    files = run_in_workers(_play_on, (sections, share), list(by_position.values()))
    return dict(zip(names.values(), files, strict=True))


def _play_on(shared: tuple[Sequence[Section], int], after_first_move: Reply) -> bytes:
    """The answers to every move that the reader might make from here, earliest first."""
    sections, most_queries = shared
    bridge = _bridge(sections)
    answers: Answers = {}
    waiting = deque((query, 1) for query in moves_in(after_first_move["html"]))
    while waiting and len(answers) < most_queries:
        query, earlier_moves = waiting.popleft()
        if query in answers:  # Picking up one piece and then another leads back to the first.
            continue
        tries = _TRIES_BY_MOVE[min(earlier_moves, len(_TRIES_BY_MOVE) - 1)]
        answers[query] = _replies(bridge, query, tries)
        for reply in answers[query]:
            waiting.extend((move, earlier_moves + 1) for move in moves_in(reply["html"]))
    return _packed(answers)


def _answers(bridge: Bridge, queries: Iterable[str], tries: int) -> Answers:
    return {query: _replies(bridge, query, tries) for query in queries}


def _replies(bridge: Bridge, query: str, tries: int) -> list[Reply]:
    """The different replies that the page gives, when it is asked this many times."""
    message = json.dumps({"page": "play", "query": query})
    with _seeded(query):
        replies = dict.fromkeys(bridge.answer(message) for _ in range(tries))
    return [json.loads(reply) for reply in list(replies)[:_MOST_REPLIES]]


@contextmanager
def _seeded(seed: str) -> Iterator[None]:
    """Make the opponent's choices the same in every build."""
    state = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(state)

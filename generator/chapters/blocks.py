"""Turns fenced `oxo` blocks into diagrams that can be played.

A block gives way to a comment while its page goes through Markdown. So it works wherever Markdown
takes HTML, whichever extensions the project has.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

import yaml
from markupsafe import Markup, escape

from browser_engine import Analysis, OxoError
from browser_engine.analysis import Reading, after_moves, read_position
from browser_engine.english import listed, quoted
from browser_engine.text import drawn_board
from browser_engine.view import Links, inviting_board, render, valued_board
from generator.chapters.contents import no_such_game
from generator.chapters.fences import Fence, find_fences
from generator.errors import ChapterError
from generator.site.guide import Section

KEYS = ("game", "board", "starts", "turn", "moves", "values", "caption")

_CHOICES = {
    "starts": ("O", "X"),
    "turn": ("first", "second"),
    "values": ("true", "false", "yes", "no"),
}
_MOST_CHARACTERS = 10_000
_BARE_CAPTION = re.compile(r"""(?<=^caption:) +([^\s"'|>].*)$(?!\n )""", re.MULTILINE)
"""It is put in quotes, or YAML would stop at a # or a colon."""
_COMMENT = re.compile(r"(?P<block><!--oxo (\d+)-->)|&lt;!--oxo (\d+)--&gt;")
_FIGURE = Markup(
    '<figure class="oxo-figure" data-search-exclude>{}<figcaption>{}</figcaption></figure>'
)
_LINK = Markup('<a href="{}">{}</a>')
_REFUSAL = Markup('<p class="oxo-refusal" role="alert" data-search-exclude>{}</p>')


class _Entry(NamedTuple):
    text: str
    line: int
    """Counted from the opening fence, which is 0."""


class _BlockError(ChapterError):
    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


def games_in_blocks(markdown: str, default: str) -> set[str]:
    """The IDs that a page's blocks name. A bad block is reported when it is drawn."""
    named = set()
    for fence in find_fences(markdown):
        with suppress(_BlockError):
            entry = _entries(fence).get("game")
            named.add(entry.text if entry else default)
    return named


class Blocks:
    """The blocks of one page."""

    def __init__(self, markdown: str) -> None:
        self._fences = list(find_fences(markdown))
        for number, fence in reversed(list(enumerate(self._fences))):
            comment = f"{fence.margin}<!--oxo {number}-->"
            markdown = markdown[: fence.start] + comment + markdown[fence.end :]
        self.markdown = markdown
        """The page, with a comment in the place of each."""
        self._plain: dict[int, str] = {}

    def in_plain_text(self, markdown: str) -> str:
        """Once they are drawn, the page with each board as indented text, which needs no styles."""

        def replace(comment: re.Match[str]) -> str:
            if (number := int(comment[2] or comment[3])) >= len(self._fences):
                return comment[0]
            margin, lines = self._fences[number].margin, self._plain.get(number, "").split("\n")
            return "".join(f"\n{margin}  {line}" for line in lines) + f"\n{margin}"

        return _COMMENT.sub(replace, markdown)

    def drawn(
        self,
        html: str,
        sections: Sequence[Section],
        default_game: str,
        root: str,
        refuse: Callable[[Fence, int, str], None],
    ) -> str:
        """The page's HTML with its diagrams. `refuse` is told of each bad block and its line."""

        def replace(comment: re.Match[str]) -> str:
            number = int(comment[2] or comment[3])
            if number >= len(self._fences):
                return comment[0]
            fence = self._fences[number]
            if not comment["block"]:  # It was in an indented code block.
                return escape("\n".join(fence.lines))
            try:
                figure, self._plain[number] = _diagram(
                    _entries(fence), sections, default_game, root
                )
                return figure
            except _BlockError as error:
                refuse(fence, error.line, str(error))
                return _REFUSAL.format(error)

        return _COMMENT.sub(replace, html)


def _entries(fence: Fence) -> dict[str, _Entry]:
    """Every value is text: YAML would make numbers of `000000000` and `5.10`."""
    if not fence.is_closed:
        raise _BlockError("A block needs two fences, each on a line of its own, indented alike.")
    if len(fence.body) > _MOST_CHARACTERS:
        raise _BlockError(f"A block may have at most {_MOST_CHARACTERS:,} characters.")
    example = "Write a key and its value on each line, as in `board: O...X....`."
    body = _BARE_CAPTION.sub(lambda text: " " + json.dumps(text[1], ensure_ascii=False), fence.body)
    try:
        node = yaml.compose(body, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        raise _BlockError(f"This is not YAML: {error.problem}. {example}", line) from None
    except (yaml.YAMLError, RecursionError):
        raise _BlockError(f"This is not YAML. {example}") from None
    if node is not None and not isinstance(node, yaml.MappingNode):
        raise _BlockError(example, 1)
    entries: dict[str, _Entry] = {}
    for key, value in node.value if node else ():
        name, line = str(key.value), key.start_mark.line + 1
        if name not in KEYS:
            raise _BlockError(f"There is no key {quoted(name)}. Choose {listed(KEYS, 'or')}.", line)
        if name in entries:
            raise _BlockError(f"`{name}` is given twice.", line)
        as_written = body[value.start_mark.index : value.end_mark.index]
        text = value.value if isinstance(value, yaml.ScalarNode) else as_written
        entries[name] = _Entry(_checked(name, text, line), line)
    return entries


def _checked(key: str, text: str, line: int) -> str:
    if not text.strip():
        raise _BlockError(f"`{key}` has no value. Put one that starts with # in quotes.", line)
    if key not in _CHOICES:
        return text
    for choice in _CHOICES[key]:
        if choice.lower() == text.lower():
            return choice
    raise _BlockError(f"`{key}` is {listed(_CHOICES[key][:2], 'or')}, not {quoted(text)}.", line)


def _diagram(
    entries: Mapping[str, _Entry], sections: Sequence[Section], default_game: str, root: str
) -> tuple[Markup, str]:
    """As HTML, and as text."""
    texts = {key: entry.text for key, entry in entries.items()}

    @contextmanager
    def blaming(key: str) -> Iterator[None]:
        try:
            yield
        except OxoError as error:
            raise _BlockError(str(error), entries[key].line if key in entries else 0) from None

    with blaming("game"):
        section = _section(texts.get("game", default_game), sections)
    game, solution = section.game, section.solution
    with blaming("board"):
        board = texts.get("board", game.start.board)
        reading = read_position(board, game, solution, texts.get("starts"), texts.get("turn"))
    with blaming("moves"):
        reading = after_moves(reading, texts.get("moves", ""))
    with_values = texts.get("values") in ("true", "yes")
    figure = _figure(section, reading, section.links(root), with_values, texts.get("caption", ""))
    return figure, drawn_board(reading.names.spelt(reading.position.board), game.topology)


def _section(id: str, sections: Sequence[Section]) -> Section:
    by_id = {section.game.id: section for section in sections}
    if id not in by_id:
        raise ChapterError(no_such_game(id, list(by_id)))
    return by_id[id]


def _figure(
    section: Section, reading: Reading, links: Links, with_values: bool, caption: str
) -> Markup:
    """With values, each move leads to its position. Without, it starts a game."""
    analysis = Analysis(reading, links.solution, starter_is_known=True)
    if with_values:
        if not (reading.names.swapped or links.file_for(reading)):
            section.files.add(reading.position)
        board = valued_board(analysis, links)
        lead = _LINK.format(links.position(reading), analysis.verdict) + "."
    else:
        board, lead = inviting_board(analysis, links), escape(analysis.situation)
    play = "" if analysis.outcome else _LINK.format(links.play(reading), "Play from here")
    words = Markup(" ").join(filter(None, (lead, caption, play)))
    return _FIGURE.format(render("linked_board.html", board=board), words)

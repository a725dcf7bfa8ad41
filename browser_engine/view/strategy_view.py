"""Draws a strategy. The package does not import this, so that only a page with one loads it."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from ..analysis import Reading, glossary_for
from ..game import Game
from ..model import EMPTY, Move, Payoff
from ..solving import Progress
from ..strategy import (
    STANDING_RULES,
    Lesson,
    NotedGame,
    Scene,
    Strategy,
    best_traps,
    commonest_mistakes,
    diagram_scenes,
    heading_of,
    lessons_of,
    player_name,
    toughest_game,
    what_is_proven,
)
from ..text import names_of
from .board import BoardView, small_picture, starred_picture
from .drawing import picture
from .links import Links
from .renderer import render


class _Figure(NamedTuple):
    picture: Markup
    description: str
    href: str
    title: str
    text: str


def strategy_html(
    strategy: Strategy, links: Links, drill_href: str = "", progress: Progress | None = None
) -> Markup:
    """All that a chapter says of one side, but for its exercises. A lost side has only traps."""
    game, side = strategy.game, strategy.side
    mistakes, traps = commonest_mistakes(game, side), best_traps(game, side)
    is_lost = strategy.secures is Payoff.LOSS
    toughest = NotedGame([], [], "") if is_lost else toughest_game(strategy)
    later = [*toughest.scenes, *mistakes, *traps]
    return render(
        "strategy_whole.html",
        heading=heading_of(strategy),
        rules=(
            Markup("<p>{}</p>").format(what_is_proven(strategy))
            if is_lost
            else rules_html(strategy, diagram_scenes(strategy), links)
        ),
        side=side,
        drill=drill_href,
        lessons=lessons_html(strategy, lessons_of(strategy, progress), links, later),
        toughest=toughest_html(strategy, toughest, links) if toughest.moves[1:] else "",
        player=player_name(game, side),
        mistakes=scenes_html(game, mistakes, links),
        traps=scenes_html(game, traps, links),
    )


def rules_html(strategy: Strategy, diagrams: Sequence[Scene], links: Links) -> Markup:
    """All that is needed to play the strategy."""
    return render(
        "strategy_rules.html",
        strategy=strategy,
        standing_rules=STANDING_RULES,
        diagrams=scenes_html(strategy.game, diagrams, links),
        key=_key(strategy),
        proof=what_is_proven(strategy),
    )


def _key(strategy: Strategy) -> Markup:
    """An empty board with its cells' numbers or labels, if a rule picks cells by those."""
    game, names = strategy.game, names_of(strategy.game)
    is_needed = any("cell-" in term.name for rule in strategy.rules for term in rule)
    if not is_needed or names.by_label or not (names.by_number or game.labels):
        return Markup()
    empty = game.pieces.on(EMPTY * game.topology.size)
    return picture(game.topology.panels, empty, labels=game.labels, numbers=names.by_number)


def lessons_html(
    strategy: Strategy, lessons: Sequence[Lesson], links: Links, later: Sequence[Scene] = ()
) -> Markup:
    """It first explains the tactics that they name, or that scenes `later` in the page do."""
    game, scenes = strategy.game, [*(scene for each in lessons for scene in each.scenes), *later]
    tactics = glossary_for(" ".join(scene.text for scene in scenes))
    return render(
        "strategy_lessons.html",
        tactics={name: words for name, words in tactics.items() if name not in strategy.glossary},
        lessons=[
            (each, scenes_html(game, each.scenes, links), _replay_href(game, each.lost_game, links))
            for each in lessons
        ],
    )


def toughest_html(strategy: Strategy, toughest: NotedGame, links: Links) -> Markup:
    return render(
        "strategy_toughest.html",
        secures=strategy.secures,
        scenes=scenes_html(strategy.game, toughest.scenes, links),
        ending=toughest.ending,
        replay=_replay_href(strategy.game, toughest.moves, links),
    )


def scenes_html(game: Game, scenes: Sequence[Scene], links: Links) -> Markup:
    figures = [_figure(game, scene, links) for scene in scenes]
    return render("strategy_scenes.html", figures=figures) if figures else Markup()


def _replay_href(game: Game, moves: Sequence[Move], links: Links) -> str:
    codes = ".".join(move.code for move in moves)
    return links.play(Reading(game.start, names_of(game)), opponent="human", moves=codes, at="0")


def _figure(game: Game, scene: Scene, links: Links) -> _Figure:
    reading = Reading(scene.position, names_of(game))
    description = BoardView(reading).description
    if scene.to_play:
        drawn = starred_picture(reading, scene.to_play)
        description += f". Starred: {'; '.join(map(reading.names.move_title, scene.to_play))}"
    else:
        drawn = small_picture(reading, (scene.played.cell,) if scene.played else ())
    return _Figure(drawn, description, links.position(reading), scene.title, scene.text)

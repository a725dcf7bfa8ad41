"""What a chapter may ask about one side of a solved game."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from browser_engine.model import Payoff
from browser_engine.strategy import (
    Lesson,
    NotedGame,
    Scene,
    Source,
    Strategy,
    best_traps,
    commonest_mistakes,
    diagram_scenes,
    exercises_for,
    heading_of,
    lessons_of,
    player_name,
    toughest_game,
    what_is_proven,
    why_right,
)
from browser_engine.view import Links
from browser_engine.view.strategy_view import lessons_html, rules_html, scenes_html, toughest_html
from generator.chapters.example import Example, NotedMoves
from generator.errors import ChapterError
from generator.strategies import Statement


class Practice(NamedTuple):
    """What `show.exercise` takes."""

    example: Example
    task: str
    answer: NotedMoves


class ChapterStrategy:
    """A side's strategy, seen from one page. A lost side has one too, with no rules."""

    def __init__(
        self,
        strategy: Strategy,
        stated: Statement | None,
        start: Example,
        links: Links,
        card_href: str,
    ) -> None:
        self._strategy, self._stated, self._start, self._links = strategy, stated, start, links
        self._game = strategy.game
        self.side, self.secures, self.rules = strategy.side, strategy.secures, strategy.sentences
        self.is_complete, self.positions = strategy.is_complete, strategy.positions
        self.player = player_name(strategy.game, strategy.side)
        self.heading, self.proof = heading_of(strategy), what_is_proven(strategy)
        self.drill_href = links.page("drill", {"game": strategy.game.id, "side": strategy.side})
        self.card_href = card_href

    def choices(self, example: Example) -> list[str]:
        """The codes of the moves that it allows, where its side is to move."""
        is_to_move = example.to_move is self.side
        moves = self._strategy.advice(example.position).moves if is_to_move else []
        return [move.code for move in moves]

    def rules_used(self, example: Example, moves: str) -> list[int]:
        """The rule behind each of its side's moves among these, or 0 where no rule decides."""
        numbers = []
        for before, after in pairwise([example, *example.steps(moves)]):
            if before.to_move is self.side and after.last:
                advice = self._strategy.advice(before.position)
                if after.last.move not in advice.moves:
                    raise ChapterError(
                        f"the {self.side} player's rules do not allow {after.last.code} on "
                        f"{before.board}"
                    )
                numbers.append(advice.number if advice.source is Source.RULE else 0)
        return numbers

    @cached_property
    def diagrams(self) -> list[Scene]:
        scenes = diagram_scenes(self._strategy)
        if not self._stated:
            return scenes
        pairs = zip(scenes, self._stated.diagrams, strict=True)
        return [scene._replace(text=stated.why or scene.text) for scene, stated in pairs]

    @cached_property
    def lessons(self) -> list[Lesson]:
        lessons = lessons_of(self._strategy)
        if not self._stated:
            return lessons
        pairs = zip(lessons, self._stated.rules, strict=True)
        return [lesson._replace(why=stated.why or lesson.why) for lesson, stated in pairs]

    @cached_property
    def toughest(self) -> NotedGame:
        return toughest_game(self._strategy)

    @cached_property
    def mistakes(self) -> list[Scene]:
        return commonest_mistakes(self._game, self.side)

    @cached_property
    def traps(self) -> list[Scene]:
        return best_traps(self._game, self.side)

    @cached_property
    def exercises(self) -> list[Practice]:
        shown = [
            *(scene for each in self.lessons for scene in each.scenes),
            *self.toughest.scenes,
            *self.mistakes,
            *best_traps(self._game, self.side.other),
        ]
        found = []
        for position in exercises_for(self._strategy, shown):
            example, advice = self._start.elsewhere(position), self._strategy.advice(position)
            move = next(each for each in example.moves if each.move in advice.moves)
            rule = f"Rule {advice.number}: “{self.rules[advice.number - 1]}”"
            note = f"{rule} {why_right(self._game, position, move.move)}"
            aim = "a winning move" if move.payoff is Payoff.WIN else "a move that does not lose"
            task = f"You are {example.mover}. Find {aim}."
            found.append(Practice(example, task, [(move.code, note)]))
        return found

    # For the macros of `show`

    def rules_html(self, is_brief: bool = False) -> Markup:
        diagrams = [each._replace(text="") if is_brief else each for each in self.diagrams]
        return rules_html(self._strategy, diagrams, self._links)

    def lessons_html(self) -> Markup:
        later = [*self.toughest.scenes, *self.mistakes, *self.traps]
        return lessons_html(self._strategy, self.lessons, self._links, later)

    def scenes_html(self, scenes: Sequence[Scene]) -> Markup:
        return scenes_html(self._game, scenes, self._links)

    def toughest_html(self) -> Markup:
        return toughest_html(self._strategy, self.toughest, self._links)

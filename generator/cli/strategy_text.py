"""A strategy, and the terms that it can be made of, as plain text."""

from collections.abc import Iterator

from browser_engine import Game, Solution
from browser_engine.english import sentence
from browser_engine.model import Payoff, Player
from browser_engine.strategy import (
    STANDING_RULES,
    Diagram,
    Scene,
    Strategy,
    best_traps,
    commonest_mistakes,
    glossary_of,
    heading_of,
    lessons_of,
    player_name,
    toughest_game,
    vocabulary_of,
    what_is_proven,
    written_moves,
)
from browser_engine.text import drawn_board, names_of, verdict
from generator.cli.text import table


def report(solution: Solution, strategies: list[Strategy]) -> str:
    """All that `oxo strategy` says of a game."""
    game, names = solution.game, names_of(solution.game)
    parts = [f"{game.name}: {verdict(names, game.start, solution.value(game.start))}."]
    if names.by_number or (game.labels and not names.by_label):
        cells = game.labels or [str(cell + 1) for cell in range(game.topology.size)]
        parts.append(f"The {game.topology.noun}s:\n{drawn_board(cells, game.topology)}")
    parts += [part for each in strategies for part in _side(each)]
    return "\n\n".join([*parts, *(part for each in strategies for part in _commentary(each))])


def _side(strategy: Strategy) -> Iterator[str]:
    if strategy.secures is Payoff.LOSS:
        yield what_is_proven(strategy)
        return
    yield _heading(heading_of(strategy))
    yield _indented("These two standing rules always come first:", list(STANDING_RULES))
    if strategy.diagrams:
        yield "Next, if a diagram shows the position, even turned or mirrored, play its move."
        for number, diagram in enumerate(strategy.diagrams, 1):
            yield _diagram(strategy.game, number, diagram)
    if strategy.rules:
        rules = [f"{number}. {rule}" for number, rule in enumerate(strategy.sentences, 1)]
        lead = "Otherwise use the first rule that fits some move, and play any move that it fits:"
        yield _indented(lead, rules) + "\nIf none fits, play any move."
    else:
        yield "Otherwise play any move."
    if strategy.glossary:
        yield _meanings(strategy.glossary)
    yield what_is_proven(strategy)


def _commentary(strategy: Strategy) -> Iterator[str]:
    """It comes after both sides' rules, which are all that some readers want."""
    game, player = strategy.game, player_name(strategy.game, strategy.side)
    if lessons := lessons_of(strategy):
        yield _heading(f"The reasons for the rules of {player}")
    for number, rule, why, scenes, lost_game in lessons:
        yield f"Rule {number}. {rule} {why}".rstrip()
        notes = _notes(scenes)
        if lost_game:
            notes.append(f"The game without this rule: {written_moves(game, lost_game)}.")
        if scenes:
            yield _indented(_board(game, scenes[0].position.board), notes)
    if strategy.secures is not Payoff.LOSS and (played := toughest_game(strategy)).moves[1:]:
        lead = _heading(sentence(f"{player} against the toughest defence"))
        yield _indented(lead, [*_notes(played.scenes), played.ending])
    if mistakes := commonest_mistakes(game, strategy.side):
        yield _indented(_heading(f"The commonest mistakes of {player}"), _notes(mistakes))
    if traps := best_traps(game, strategy.side):
        yield _indented(_heading(f"Traps for {player} to set"), _notes(traps))


def _notes(scenes: list[Scene]) -> list[str]:
    return [f"{scene.title} {scene.text}" for scene in scenes]


def _diagram(game: Game, number: int, diagram: Diagram) -> str:
    title = names_of(game).move_title(diagram.move)
    return f"Diagram {number}: {title}.\n{_board(game, diagram.position.board)}"


def _board(game: Game, board: str) -> str:
    names = names_of(game)
    return (
        f"  {names.holdings(board)}"
        if names.by_label
        else drawn_board(names.spelt(board), game.topology)
    )


def words_of_terms(game: Game, side: Player) -> dict[str, str]:
    return {name: term.phrase for name, term in vocabulary_of(game, side).items()}


def terms_report(game: Game, side: Player) -> str:
    terms = vocabulary_of(game, side).values()
    rows = [(term.name, term.part.name.lower(), term.phrase) for term in terms]
    parts = (
        _heading(f"{game.name}: terms for {player_name(game, side)}"),
        table([("Term", "Part", "Words"), *rows]),
        _meanings(glossary_of(game, side, [tuple(terms)])),
    )
    return "\n\n".join(parts)


def _meanings(entries: dict[str, str]) -> str:
    lines = [f"{sentence(word)}: {meaning}" for word, meaning in entries.items()]
    return _indented("What the words mean:", lines)


def _heading(text: str) -> str:
    return f"{text}\n{'-' * len(text)}"


def _indented(lead: str, lines: list[str]) -> str:
    return "\n  ".join([lead, *lines])

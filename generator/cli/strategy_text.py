"""A strategy, and the terms that it can be made of, as plain text."""

from collections.abc import Iterator

from browser_engine import Game, Solution
from browser_engine.english import counted, sentence
from browser_engine.model import Payoff, Player
from browser_engine.strategy import STANDING_RULES, Diagram, Strategy, glossary_of, vocabulary_of
from browser_engine.text import drawn_board, names_of, verdict
from generator.cli.text import table

_AIMS = {Payoff.WIN: "How to win", Payoff.DRAW: "How never to lose"}


def report(solution: Solution, strategies: list[Strategy]) -> str:
    """All that `oxo strategy` says of a game."""
    game, names = solution.game, names_of(solution.game)
    parts = [f"{game.name}: {verdict(names, game.start, solution.value(game.start))}."]
    if names.by_number or (game.labels and not names.by_label):
        cells = game.labels or [str(cell + 1) for cell in range(game.topology.size)]
        parts.append(f"The {game.topology.noun}s:\n{drawn_board(cells, game.topology)}")
    return "\n\n".join([*parts, *(part for each in strategies for part in _side(each))])


def _side(strategy: Strategy) -> Iterator[str]:
    player = _player(strategy.game, strategy.side)
    if strategy.secures is Payoff.LOSS:
        yield f"{sentence(player)} loses against perfect play, so has no rules."
        return
    aim = _AIMS[strategy.secures] if strategy.is_complete else "An incomplete strategy"
    yield _heading(f"{aim} as {player}")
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
    yield _what_is_proven(strategy)


def _diagram(game: Game, number: int, diagram: Diagram) -> str:
    names, board = names_of(game), diagram.position.board
    shown = f"  {names.holdings(board)}" if names.by_label else drawn_board(board, game.topology)
    return f"Diagram {number}: {names.move_title(diagram.move)}.\n{shown}"


def _what_is_proven(strategy: Strategy) -> str:
    result = "wins" if strategy.secures is Payoff.WIN else "never loses"
    if strategy.proven_moves is None:
        return (
            f"Proven: this {result}, whichever of its moves you choose, against every defence. "
            f"It meets {counted(strategy.positions, 'position')}, up to symmetry."
        )
    start = f"Not proven: no list of rules was shown to secure the {strategy.secures}."
    if not strategy.proven_moves:
        return f"{start} These may go wrong at any move."
    moves = "move" if strategy.proven_moves == 1 else f"{strategy.proven_moves} moves"
    return f"{start} These keep it for your first {moves}, and may go wrong after that."


def words_of_terms(game: Game, side: Player) -> dict[str, str]:
    return {name: term.phrase for name, term in vocabulary_of(game, side).items()}


def terms_report(game: Game, side: Player) -> str:
    terms = vocabulary_of(game, side).values()
    rows = [(term.name, term.part.name.lower(), term.phrase) for term in terms]
    parts = (
        _heading(f"{game.name}: terms for {_player(game, side)}"),
        table([("Term", "Part", "Words"), *rows]),
        _meanings(glossary_of(game, side, [tuple(terms)])),
    )
    return "\n\n".join(parts)


def _player(game: Game, side: Player) -> str:
    """Such as "O (the first player)", or without a mark where the player has none."""
    name, place = names_of(game).players[side], f"the {side} player"
    return name if name == place else f"{name} ({place})"


def _meanings(entries: dict[str, str]) -> str:
    lines = [f"{sentence(word)}: {meaning}" for word, meaning in entries.items()]
    return _indented("What the words mean:", lines)


def _heading(text: str) -> str:
    return f"{text}\n{'-' * len(text)}"


def _indented(lead: str, lines: list[str]) -> str:
    return "\n  ".join([lead, *lines])

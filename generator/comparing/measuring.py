"""Measures each variant, on every core. Results are cached, so a stopped run loses nothing."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from browser_engine import Game, RulesError, Solution
from browser_engine.english import counted
from browser_engine.model import PLAYERS, Payoff, Result
from browser_engine.solving import REPEATABLE_EFFORT, Progress, solution_for
from browser_engine.stats import IN_FULL, STRONGER, WEAKER, balance_of, can_be_drawn, match_between
from generator.comparing.variants import MOST_COMBINATIONS, Variant
from generator.runtime import cached
from generator.site.workers import run_in_workers
from generator.strategies import engine_digest, strategy_for

Record = dict[str, Any]
"""One line of `oxo compare --json`."""

_TYPICAL = 4
"""The level of skill at which a game's length is given."""


def compare(variants: Sequence[Variant], with_rules: bool, progress: Progress) -> Iterator[Record]:
    """In order. `with_rules` also finds each winner's strategy, which takes far longer."""
    texts = list(dict.fromkeys(variant.toml for variant in variants if not variant.error))
    measures = run_in_workers(_kept_measures, with_rules, texts, are_slow=True)
    found: dict[str, Record] = {}
    for game, changes, toml, error in variants:
        if not error and toml not in found:
            progress(f"Measuring {counted(len(texts), 'different game')}", len(found) / len(texts))
            found[toml] = next(measures)
        yield {"game": game, "changes": changes, **({"error": error} if error else found[toml])}


def _kept_measures(with_rules: bool, toml: str) -> Record:
    def make() -> dict[str, bytes]:
        return {"record.json": json.dumps(_measures(Game(toml), with_rules)).encode()}

    recipe = json.dumps([engine_digest(), toml, with_rules]).encode() + Path(__file__).read_bytes()
    files = cached("comparisons", recipe, make, keep=2 * MOST_COMBINATIONS)
    record: Record = json.loads(files["record.json"])
    return record


def _measures(game: Game, with_rules: bool) -> Record:
    try:
        solution = solution_for(game).with_effort(REPEATABLE_EFFORT)
    except RulesError as refusal:
        return {"error": str(refusal)}
    balance, values = balance_of(solution, IN_FULL), solution.move_values(game.start)
    results = [value.result for _, value in values]
    return {
        "result": solution.result,
        "plies": solution.plies,
        "can_draw": can_be_drawn(solution, balance),
        "edge": {level: _points(match.edge) for level, match in balance.by_level.items()},
        "draws": {level: _points(match.draws) for level, match in balance.by_level.items()},
        "margin": _points(balance.margin) or 0,
        "worst_edge": _points(balance.worst_edge),
        "length": round(balance.by_level[_TYPICAL].plies, 1),
        "openings": len(results),
        "winning_openings": None if Result.UNKNOWN in results else results.count(Result.FIRST),
        **_skill(solution),
        **({"rules_to_learn": _rules_to_learn(solution)} if with_rules else {}),
    }


def _skill(solution: Solution) -> Record:
    if solution.is_searched:
        return {"stronger_wins": None, "stronger_margin": None}
    opening = match_between(solution, STRONGER, WEAKER, IN_FULL)
    replying = match_between(solution, WEAKER, STRONGER, IN_FULL)
    return {
        "stronger_wins": _points((opening.first + replying.second) / 2),
        # A share of wins varies no more than an edge does.
        "stronger_margin": _points(max(opening.margin, replying.margin)) or 0,
    }


def _rules_to_learn(solution: Solution) -> int | None:
    """A diagram counts as a rule."""
    winners = (side for side in PLAYERS if solution.result.payoff(side) is Payoff.WIN)
    if solution.is_searched or not (winner := next(winners, None)):
        return None
    strategy = strategy_for(solution.game, winner)
    return len(strategy.rules) + len(strategy.diagrams) if strategy.is_complete else None


def _points(share: float) -> float:
    return round(100 * share, 2) + 0.0  # Adding nothing takes the sign off a negative zero.

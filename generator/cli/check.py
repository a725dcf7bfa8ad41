"""`oxo check`"""

from collections import Counter
from itertools import chain, islice
from pathlib import Path

import click

from browser_engine import Game
from browser_engine.english import counted, listed
from browser_engine.model import Mark
from browser_engine.solving import is_searched
from browser_engine.stats import take_census
from generator.cli.options import PATH, game_options, starts_option
from generator.cli.progress import ProgressBar, say, solved_in_full
from generator.data.advice import better_options, columns_checked, on_spellings, usual_starter
from generator.data.check import Checker, Finding, FindingKind
from generator.data.layouts.row import Row
from generator.data.results import Meaning, read_meanings
from generator.data.rows import no_boards, read_rows
from generator.proofs import check_proof, check_table, is_table, read_lines, read_proof, read_table
from generator.text_files import open_text

_MOST_LISTED = 20
_SAMPLE_ROWS = 100
_FAULTS_TO_DOUBT_THE_OPTIONS = 10
_FAULTS_TO_STOP_FOR_ADVICE = 2_000


def _meanings(_: click.Context, __: click.Parameter, text: str | None) -> dict[str, Meaning]:
    try:
        return {} if text is None else read_meanings(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@click.argument("file", type=PATH)
@game_options
@click.option(
    "--format",
    type=click.Choice(["data", "proof"]),
    help="What the file is. By default data, but a proof if the game is too large to list.",
)
@starts_option
@click.option("--partial", is_flag=True, help="Allow missing positions, and any orientations.")
@click.option(
    "--results",
    "meanings",
    metavar="SPELLING=MEANING,...",
    callback=_meanings,
    help="What the file's results mean, as in 1=X,-1=O,0=draw or true=X,false=not-X.",
)
@click.option("--all", "list_all", is_flag=True, help=f"List more than {_MOST_LISTED} of a kind.")
def check(
    file: Path,
    game: Game,
    format: str | None,
    starts: str | None,
    partial: bool,
    meanings: dict[str, Meaning],
    list_all: bool,
) -> int:
    """Compare a data file with the solver, or check a proof.

    Reports wrong, duplicate and impossible rows by line number, then any missing positions. For a
    proof, it tries every defence and names the first line of play that is not answered.
    """
    if format == "data" or (format is None and not is_searched(game)):
        return _check_data(file, game, starts, partial, meanings, list_all)
    if starts == Mark.CROSS or partial or meanings:
        raise click.UsageError(
            "--starts X, --partial and --results are for data files. In a proof, O moves first."
        )
    lines = read_lines(file)
    with ProgressBar() as bar:
        report = (
            check_table(read_table(lines, file, game), game, bar)
            if is_table(lines, game)
            else check_proof(read_proof(lines, file, game), bar)
        )
    print(report)
    return 0 if report.is_proof else 1


def _check_data(
    file: Path,
    game: Game,
    starts: str | None,
    partial: bool,
    meanings: dict[str, Meaning],
    list_all: bool,
) -> int:
    findings = _Findings(list_all)
    with open_text(file) as text:
        solution = solved_in_full(game)
        rows = read_rows(text, game, say)
        if not (first_rows := list(islice(rows, _SAMPLE_ROWS))):
            raise no_boards(file)
        starter = Mark(starts) if starts else usual_starter(first_rows, solution)
        if not starts and starter is Mark.CROSS:
            say("Numbers stand for the marks, so the rows are read with X starting.")
        checker = Checker(solution, starter, meanings, partial)
        for finding in checker.findings(chain(first_rows, rows)):
            findings.add(finding)
            if (
                not list_all
                and finding.row
                and findings.counts.total() == _FAULTS_TO_STOP_FOR_ADVICE
                and (advice := better_options(checker, [*first_rows, *findings.rows]))
            ):
                findings.sum_up()
                say(f"Stopped at {finding.row.place}, having found {findings}. {advice}")
                return 1
    findings.sum_up()
    for remark in (columns_checked(checker), *on_spellings(checker)):
        say(remark)
    if findings.counts:
        _advise(checker, findings, first_rows)
    if findings.counts or checker.unclear:
        return 1
    print(_all_clear(checker))
    return 0


class _Findings:
    """Prints the first few of each kind, and counts them all."""

    def __init__(self, list_all: bool) -> None:
        self._list_all = list_all
        self.counts: Counter[FindingKind] = Counter()
        self.rows: list[Row] = []
        """Some of the rows at fault, of each kind."""

    def add(self, finding: Finding) -> None:
        self.counts[finding.kind] += 1
        if self._list_all or self.counts[finding.kind] <= _MOST_LISTED:
            print(finding)
        if finding.row and self.counts[finding.kind] <= _SAMPLE_ROWS:
            self.rows.append(finding.row)

    def __str__(self) -> str:
        return listed(f"{count:,} {kind}" for kind, count in self.counts.items())

    def sum_up(self) -> None:
        for kind, count in self.counts.items():
            if count > _MOST_LISTED and not self._list_all:
                print(f"And {count - _MOST_LISTED:,} more {kind}. --all lists every one.")


def _advise(checker: Checker, findings: _Findings, first_rows: list[Row]) -> None:
    say(f"Found {findings}.")
    many = len(findings.rows) >= min(_FAULTS_TO_DOUBT_THE_OPTIONS, max(2, checker.rows / 2))
    if many and (advice := better_options(checker, [*first_rows, *findings.rows])):
        say(advice)
    elif not checker.partial and findings.counts.keys() & {
        FindingKind.MISSING,
        FindingKind.DUPLICATE,
    }:
        say("If the file is not meant to have every position just once, add --partial.")


def _all_clear(checker: Checker) -> str:
    total = take_census(checker.solution).positions
    if checker.partial:
        verdict = "correct" if checker.compares_values else "possible"
        return (
            f"{counted(checker.rows, 'row')}, all {verdict}, with {checker.positions:,} of the "
            f"{total:,} positions."
        )
    if checker.compares_values:
        return f"All {total:,} positions are there, and correct."
    return f"All {total:,} positions are there. The file says nothing more that can be checked."

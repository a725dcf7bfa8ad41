"""Plays a strategy from its sentences alone, as a reader would. It shares no code with the project.

It knows the game through `plain_solver.Rules`, and looks ahead only by trying moves. Each phrase
means what the glossary says. A sentence that is not in the grammar of `Reader.read` is refused.
"""

import re
import tomllib
from functools import cache
from math import isclose
from typing import NamedTuple

from tests.plain_solver import MARKS, PILES, PLAYERS, Rules

COUNTS = ("no", "only one", *(f"exactly {n}" for n in ("two", "three", "four", "five", "six")))
CELL_NAMES = [
    f"the {row} {column}".replace("middle middle", "centre")
    for row in ("top", "middle", "bottom")
    for column in ("left", "middle", "right")
]
NOUN = "(?:cell|point|number|word)"
PIECE = "(?:mark|piece|number|word)"
LINE = "(?:line|sum)"
ONE_CELL = rf"(?:-?\d+|“\w+”|{'|'.join(CELL_NAMES)})"


class Move(NamedTuple):
    before: str
    after: str
    turn: int
    cell: int
    kind: str
    source: int | None
    mark: str
    """What it leaves in its cell: O, X, a number, or # for a block."""


class Sight:
    """What a person can work out about a game, a move or two ahead."""

    def __init__(self, toml):
        self.rules = Rules(toml)
        self.labels = [str(label) for label in tomllib.loads(toml).get("labels", [])]
        self.ending = cache(self.rules.ending)
        self.boards_after = cache(lambda *position: list(self.rules._successors(*position)))
        self.wins, self.safe = cache(self._wins), cache(self._safe)

    def moves(self, board, turn):
        """The boards that a move leads to."""
        return [] if self.ending(board, turn) else self.boards_after(board, turn)

    def _wins(self, board, turn):
        """Those of the player's moves that win at once, whoever is really to move."""
        later = self.boards_after(board, turn)
        return [after for after in later if self.ending(after, 1 - turn) == PLAYERS[turn]]

    def _safe(self, board, turn):
        return [after for after in self.moves(board, turn) if not self._gives_a_win(after, turn)]

    def _gives_a_win(self, after, turn):
        ending = self.ending(after, 1 - turn)
        return ending == PLAYERS[1 - turn] if ending else bool(self.wins(after, 1 - turn))

    def has_no_safe_move(self, board, turn):
        return not self.ending(board, turn) and not self.safe(board, turn)

    def standing_rules(self, board, turn):
        return self.wins(board, turn) or self.safe(board, turn) or self.moves(board, turn)

    def move(self, before, after, turn):
        cell, source = self.rules.change(before, after)
        source = None if self.rules.players[turn]["keep"] else source
        kind = "place" if source is None else "slide"
        if self.rules.count(before[cell]) == self.rules.count(after[cell]):
            kind = "swap" if after == self.rules.swapped(before, turn) else "corrupt"
        return Move(before, after, turn, cell, kind, source, self.rules.shown(after[cell]))


class Tactics:
    """What a move does. Each method is an entry of the glossary."""

    def __init__(self, sight):
        self.sight, self.rules = sight, sight.rules

    def threats(self, board, turn):
        return [self.sight.move(board, after, turn) for after in self.sight.wins(board, turn)]

    def threat(self, move):
        goes_on = not self.sight.ending(move.after, 1 - move.turn)
        return goes_on and bool(self.sight.wins(move.after, move.turn))

    def no_safe_move(self, move):
        return self.sight.has_no_safe_move(move.after, 1 - move.turn)

    def double_threat(self, move):
        cells = {threat.cell for threat in self.threats(move.after, move.turn)}
        return len(cells) > 1 and self.no_safe_move(move)

    def replies(self, move, only_safe=False):
        boards = (self.sight.safe if only_safe else self.sight.moves)(move.after, 1 - move.turn)
        return [self.sight.move(move.after, after, 1 - move.turn) for after in boards]

    def counter_threat(self, move):
        return any(map(self.threat, self.replies(move, only_safe=True)))

    def poisoned(self, board, turn):
        """The lines that a player could make all the other's mark by corrupting, and so win."""
        return {
            line
            for threat in self.threats(board, turn)
            for line, mark, _ in self.rules.complete_lines(threat.after)
            if threat.kind == "corrupt" and mark == MARKS[1 - turn]
        }

    def turncoat(self, move):
        lines = self.poisoned(move.before, 1 - move.turn) & self.poisoned(move.after, move.turn)
        return move.kind == "corrupt" and any(move.cell in line for line in lines)

    def locked_pair(self, move):
        theirs = MARKS[1 - move.turn].lower()
        return move.kind == "corrupt" and any(
            any(filled[cell] != "." for cell in line if move.after[cell] == ".")
            and line in self.poisoned(filled, move.turn)
            for line in self.rules.lines
            if move.cell in line and sorted(move.after[n] for n in line) == [".", theirs, theirs]
            for filled in self.sight.boards_after(move.after, move.turn)
        )

    def others(self, move):
        """For each line through the move, what its other cells then show."""
        lines = (line - {move.cell} for line in self.rules.lines if move.cell in line)
        return [self.rules.shown("".join(move.after[cell] for cell in line)) for line in lines]

    def open_lines(self, move):
        return [rest for rest in self.others(move) if move.mark != "#" and only(move.mark, rest)]

    def one_short(self, move):
        return sum(rest.count(".") == 1 for rest in self.open_lines(move))

    def empty_lines(self, move):
        return sum(only(".", rest) for rest in self.others(move))

    def blocked(self, move):
        rivals = set(MARKS) - {move.mark}
        return sum(m in rest and only(m, rest) for rest in self.others(move) for m in rivals)

    def danger(self, move):
        theirs = MARKS[1 - move.turn]
        lines = [rest for rest in self.others(move) if only(theirs, rest) and move.mark != theirs]
        return sum(2 ** rest.count(theirs) for rest in lines)


def only(mark, pieces):
    return set(pieces) <= {mark, "."}


class Layout:
    """Where the cells are, as they are drawn."""

    def __init__(self, rules):
        self.rules, self.size = rules, len(rules.start[0])
        self.cells = [cell for cell in range(self.size) if cell not in rules.missing]
        if rules.is_grid:
            rows, columns = (1, *rules.shape)[-2:]
            places = [(x, y) for y in range(rows) for x in range(columns)]
        else:
            places = rules.points
        self.per_grid = len(places)
        lows, highs = ([end(axis) for axis in zip(*places, strict=True)] for end in (min, max))
        self.reach = [(high - low) / 2 for low, high in zip(lows, highs, strict=True)]
        from_middle = [
            (x - lows[0] - self.reach[0], y - lows[1] - self.reach[1]) for x, y in places
        ]
        self.at = [from_middle[cell % self.per_grid] for cell in range(self.size)]

    def kinds(self):
        right, bottom = self.reach

        def borders(x, y):
            return (abs(x) == right) + (abs(y) == bottom)

        tests = {
            "(?:the|a) centre": lambda x, y: is_zero(x, y),
            "a middle cell": lambda x, y: abs(x) < 1 and abs(y) < 1,
            "a corner|an end cell": lambda x, y: borders(x, y) == 2,
            "an edge cell": lambda x, y: borders(x, y) == 1,
            "an inner cell": lambda x, y: borders(x, y) == 0,
            "a cell of the top row": lambda x, y: y == -bottom,
            "a cell of the bottom row": lambda x, y: y == bottom,
            "a cell of the (?:middle row|two middle rows)": lambda x, y: abs(y) < 1,
            "a cell of the (?:middle column|two middle columns)": lambda x, y: abs(x) < 1,
        }
        return {w: {n for n in self.cells if test(*self.at[n])} for w, test in tests.items()}

    def relations(self):
        def by_step(test):
            def holds(a, b):
                (x, y), (across, down) = self.at[a], self.at[b]
                return self.share_a_grid(a, b) and test(across - x, down - y)

            return holds

        return {
            "in line with": lambda a, b: any({a, b} <= line for line in self.rules.lines),
            "directly opposite": self.are_opposite,
            "linked to": lambda a, b: {a, b} in self.rules.links,
            "side by side with": by_step(lambda x, y: abs(x) + abs(y) == 1),
            "touching": by_step(lambda x, y: abs(x) <= 1 and abs(y) <= 1),
            "a knight's move from": by_step(lambda x, y: {abs(x), abs(y)} == {1, 2}),
            "directly above": by_step(lambda x, y: (x, y) == (0, 1)),
        }

    def share_a_grid(self, a, b):
        return a // self.per_grid == b // self.per_grid

    def are_opposite(self, a, b):
        return self.share_a_grid(a, b) and is_zero(
            *map(sum, zip(self.at[a], self.at[b], strict=True))
        )

    def board_of(self, cell):
        start = cell - cell % self.rules.per_board
        return range(start, start + self.rules.per_board)


def is_zero(*lengths):
    return all(isclose(length, 0, abs_tol=0.01) for length in lengths)


class Phrases:
    """The patterns for each part of a sentence, each with a function from groups to a meaning."""

    def __init__(self, sight, turn):
        self.sight, self.layout, self.tactics = sight, Layout(sight.rules), Tactics(sight)
        self.rules, self.shown = sight.rules, sight.rules.shown
        self.turn, self.mine, self.theirs = turn, MARKS[turn], MARKS[1 - turn]
        self.centres = self.layout.kinds()["(?:the|a) centre"]
        self.cells, self.actions = self._cells(), self._actions()
        self.any_cells = "|".join(self.cells)
        self.situations, self.relations = self._situations(), self._relations()
        self.effects, self.scores = self._effects(), self._scores()

    def cells_named(self, words):
        return next(f(words) for pattern, f in self.cells.items() if re.fullmatch(pattern, words))

    def _cells(self):
        labels, cells = self.sight.labels, self.layout.cells

        def listed(words):
            names = re.findall(ONE_CELL, words)
            if labels:
                return {labels.index(name.strip("“”")) for name in names}
            return {CELL_NAMES.index(n) if n in CELL_NAMES else int(n) - 1 for n in names}

        return {
            f"(?:(?:cell|point) )?{ONE_CELL}(?:, {ONE_CELL})* or {ONE_CELL}": listed,
            **{w: lambda _, kind=kind: kind for w, kind in self.layout.kinds().items()},
            "an even number": lambda _: {n for n in cells if int(labels[n]) % 2 == 0},
            "an odd number": lambda _: {n for n in cells if int(labels[n]) % 2 == 1},
            f"(?:(?:cell|point) )?{ONE_CELL}": listed,
        }

    def _actions(self):
        marks = {"your own mark": self.mine, "your opponent's mark": self.theirs, "a block": "#"}
        marks |= {"one of your pieces": self.mine, "one of your opponent's pieces": self.theirs}
        marks |= {"an O": "O", "an X": "X"}
        named, sizes = "|".join(marks), ["small", "medium", "large"]

        owners = {"own": self.mine, "opponent's": self.theirs}

        def places(test):
            return lambda m: m.kind == "place" and test(m.after[m.cell])

        return {
            r"place your (\d+)": lambda n: places(lambda p: self.rules.numbers[p] == int(n)),
            "place a (small|medium|large) piece": lambda size: places(
                lambda p: len(PILES[p].rstrip(".")) - 1 == sizes.index(size)
            ),
            "cover one of your (own|opponent's) pieces": lambda whose: (
                lambda m: m.kind != "swap" and self.shown(m.before[m.cell]) == owners[whose]
            ),
            "(swap) the opening piece": lambda kind: lambda m: m.kind == kind,
            "(place|slide|corrupt) a piece": lambda kind: lambda m: m.kind == kind,
            f"place ({named})": lambda w: lambda m: m.kind == "place" and m.mark == marks[w],
            f"corrupt ({named})": lambda w: (
                lambda m: m.kind == "corrupt" and m.before[m.cell] == marks[w]
            ),
        }

    def _situations(self):
        def holds(words, test):
            return lambda m: any(test(m.before[cell]) for cell in self.cells_named(words))

        def counting(count):
            return lambda m: self.rules.count(m.before) == COUNTS.index(count)

        states = {"free": ".@".__contains__, "taken": self.rules.count, "corrupted": str.islower}
        cells = self.any_cells
        return {
            "you are (not )?threatened": lambda no: (
                lambda m: bool(self.sight.wins(m.before, 1 - m.turn)) != bool(no)
            ),
            f"(no|only one) {PIECE} is (?:taken|on the boards?)": counting,
            rf"(exactly \w+) {PIECE}s are (?:taken|on the boards?)": counting,
            "only one board is alive": lambda: lambda m: len(self._alive(m.before)) == 1,
            "more than one board is alive": lambda: lambda m: len(self._alive(m.before)) > 1,
            f"({cells}) is (free|taken|corrupted)": lambda w, state: holds(w, states[state]),
            f"you hold ({cells})": lambda w: holds(w, lambda p: self.shown(p) == self.mine),
            f"your opponent holds ({cells})": lambda w: holds(
                w, lambda p: self.shown(p) == self.theirs
            ),
        }

    def _alive(self, board):
        rules = self.sight.rules
        dead = {self.layout.board_of(min(line)) for line, _, _ in rules.complete_lines(board)}
        return {self.layout.board_of(cell) for cell in self.layout.cells} - dead

    def _has_centre(self, board, cells):
        return any(self.rules.count(board[cell]) for cell in cells if cell in self.centres)

    def _relations(self):
        def on_board(test):
            return lambda m: test(m.before, self.layout.board_of(m.cell))

        def count(board, cells):
            return sum(self.rules.count(board[cell]) for cell in cells)

        def related(test, is_target, least):
            def meaning(no):
                def holds(move):
                    cells = (
                        n for n in self.layout.cells if n != move.cell and move.after[n] not in ".@"
                    )
                    board = move.after if self.rules.has_sizes else move.before
                    near = (board[n] for n in cells if test(move.cell, n))
                    return (sum(is_target(piece, move) for piece in near) >= least) != bool(no)

                return holds

            return meaning

        return {
            "on an empty board": lambda: on_board(lambda *at: not count(*at)),
            "on an (odd|even) board": lambda parity: on_board(
                lambda *at: count(*at) % 2 == (parity == "odd")
            ),
            "on a board whose centre is (taken|free)": lambda state: on_board(
                lambda *at: self._has_centre(*at) == (state == "taken")
            ),
            f"not ({self.any_cells})": lambda w: lambda m: m.cell not in self.cells_named(w),
            **{
                f"(not )?{relation} {target}": related(test, *pieces)
                for relation, test in self.layout.relations().items()
                for target, *pieces in self._targets()
            },
        }

    def _targets(self):
        for whose, mark in (("your opponent's", self.theirs), ("your", self.mine)):

            def is_owned(piece, _, mark=mark):
                return self.shown(piece) == mark

            yield f"(?:one|any) of {whose} {PIECE}s", is_owned, 1
            yield f"(?:at least two|two or more) of {whose} {PIECE}s", is_owned, 2
            yield f"{whose} newest mark", lambda piece, _, mark=mark: piece == mark, 1
        yield f"(?:a|any) {PIECE} like the one you play", lambda p, m: self.shown(p) == m.mark, 1
        yield f"(?:a|any) {PIECE} unlike the one you play", lambda p, m: self.shown(p) != m.mark, 1
        yield "(?:a|any) corrupted piece", lambda piece, _: piece.islower(), 1
        yield f"(?:a|any) {PIECE}", lambda *_: True, 1

    def _is_symmetrical(self, move, swapped):
        layout, board = self.layout, self.shown(move.after)
        wanted = board.translate(str.maketrans("OX", "XO")) if swapped else board
        pieces = (
            n for n in layout.board_of(move.cell) if board[n] != "." and n not in self.centres
        )
        return all(
            any(layout.are_opposite(a, b) and board[b] == wanted[a] for b in layout.cells)
            for a in pieces
        )

    def _effects(self):
        do = self.tactics

        def leaves_centre(move):
            others = self._alive(move.after) - {self.layout.board_of(move.cell)}
            return any(self._has_centre(move.after, cells) for cells in others)

        plain = {
            "make a threat that allows no counter-threat": lambda m: (
                do.threat(m) and not do.counter_threat(m)
            ),
            "make a threat that cannot be safely stopped": lambda m: (
                do.threat(m) and do.no_safe_move(m)
            ),
            "make a threat": do.threat,
            "make a double threat": do.double_threat,
            "allow a double threat": lambda m: any(map(do.double_threat, do.replies(m))),
            "leave your opponent no safe move": do.no_safe_move,
            "allow a reply that leaves you no safe move": lambda m: any(
                map(do.no_safe_move, do.replies(m))
            ),
            "make a squeeze": lambda m: do.no_safe_move(m) and not do.threat(m),
            "make a turncoat": do.turncoat,
            "make a locked pair": do.locked_pair,
            f"make a (?:pair|{LINE} one short)": do.one_short,
            f"block a {LINE}": do.blocked,
            f"block at least two {LINE}s": lambda m: do.blocked(m) >= 2,
            "make a line on a small board": lambda m: any(
                set(rest) <= {m.mark} and m.mark != "#" for rest in do.others(m)
            ),
            "send your opponent to a closed board": lambda m: "@" not in m.after,
            "kill a board": lambda m: self._alive(m.after) != self._alive(m.before),
            "leave another live board with its centre taken": leaves_centre,
        }
        return {words: lambda test=test: test for words, test in plain.items()} | {
            "make the board(?: that you play on)? symmetrical( with O opposite X)?": lambda swap: (
                lambda m: self._is_symmetrical(m, swap)
            ),
            "leave your opponent an (odd|even) number of safe moves": lambda parity: (
                lambda m: len(do.replies(m, only_safe=True)) % 2 == (parity == "odd")
            ),
            f"move a piece out of ({self.any_cells})": lambda words: (
                lambda m: m.source in self.cells_named(words)
            ),
        }

    def _scores(self):
        do = self.tactics
        scores = {
            f"make as (many|few) (?:pairs|{LINE}s one short)": do.one_short,
            f"join as (many|few) open {LINE}s": lambda m: len(do.open_lines(m)),
            f"start as (many|few) empty {LINE}s": do.empty_lines,
            f"block as (many|few) {LINE}s": do.blocked,
            "remove as (much) danger": do.danger,
            "leave your opponent as (few) safe moves": lambda m: len(do.replies(m, only_safe=True)),
            "leave your opponent as (few) moves": lambda m: len(do.replies(m)),
        }
        return {
            f"{words} as you can": lambda amount, score=score: ranking(score, amount)
            for words, score in scores.items()
        }


def ranking(score, amount):
    def best(moves):
        scores = [score(move) for move in moves]
        top = min(scores) if amount == "few" else max(scores) or None
        return [move for move, each in zip(moves, scores, strict=True) if each == top]

    return best


class Sentence:
    """Reads one rule from left to right, into tests of a move and perhaps a ranking."""

    def __init__(self, text, phrases):
        assert re.fullmatch(r"[A-Z].*[^ ,]\.", text), text
        self.phrases, self.tests, self.ranking = phrases, [], None
        self.rest = text[0].lower() + text[1:]
        if self._skip("if "):
            self.tests.append(self._phrase(phrases.situations))
            assert self._skip(", "), text
        self._order()
        while self._skip(" that |, if that "):
            self._condition()
            while self._skip(" and "):
                self._condition()
        if not self.ranking and self._skip(", "):
            self.ranking = self._phrase(phrases.scores, lambda verb: verb.removesuffix("e") + "ing")
            self._skip(r" \(at least one\)")
        assert self.rest == ".", f"Cannot read “{self.rest}” in “{text}”"
        assert all(self.tests), f"Cannot read all of “{text}”"

    def fitting(self, moves):
        moves = [move for move in moves if all(test(move) for test in self.tests)]
        return self.ranking(moves) if self.ranking and moves else moves

    def _skip(self, pattern):
        if match := re.match(pattern, self.rest):
            self.rest = self.rest[match.end() :]
        return match

    def _phrase(self, table, inflect=None):
        """The meaning of the first of these phrases that comes next, if any does."""
        for words, meaning in table.items():
            verb, _, rest = words.partition(" ")
            pattern = f"{inflect(verb)} {rest}" if inflect else words
            if match := self._skip(f"(?:{pattern})(?=[ ,.])"):
                return meaning(*match.groups())
        return None

    def _order(self):
        phrases = self.phrases
        if self._skip("play a move(?= that )"):
            return
        if self._skip("take |play in "):
            self._where()
        elif action := self._phrase(phrases.actions):
            self.tests.append(action)
            if self._skip(" (in|to) "):
                self._where()
        elif not (ranking := self._phrase(phrases.scores)):
            self.tests.append(self._phrase(phrases.effects))
        else:
            self.ranking = ranking

    def _where(self):
        if not self._skip(f"a {NOUN}(?= that )"):
            other = bool(self._skip(f"any {NOUN} other than "))
            words = self._skip(f"(?:{self.phrases.any_cells})(?=[ ,.])")
            assert words, f"Cannot read “{self.rest}”"
            cells = self.phrases.cells_named(words[0])
            self.tests.append(lambda move: (move.cell in cells) != other)

    def _condition(self):
        if self._skip("is "):
            self.tests.append(self._phrase(self.phrases.relations))
        elif self._skip("does not "):
            effect = self._phrase(self.phrases.effects)
            self.tests.append(effect and (lambda move: not effect(move)))
        else:
            self.tests.append(self._phrase(self.phrases.effects, lambda verb: verb + "s"))


class Player:
    """`diagrams` gives, for each board that one shows in any orientation, the boards to move to."""

    def __init__(self, sight, turn, sentences, diagrams=()):
        phrases = Phrases(sight, turn)
        self.sight, self.turn, self.diagrams = sight, turn, dict(diagrams)
        self.rules = [Sentence(text, phrases) for text in sentences]

    def allowed(self, board):
        """The boards that the strategy may move to."""
        sight, turn = self.sight, self.turn
        boards = sight.standing_rules(board, turn)
        if sight.wins(board, turn) or len(boards) == 1:
            return boards
        if board in self.diagrams:
            return [after for after in boards if after in self.diagrams[board]]
        moves = [sight.move(board, after, turn) for after in boards]
        fitting = next(filter(None, (rule.fitting(moves) for rule in self.rules)), moves)
        return [move.after for move in fitting]

"""Reads a move's reason clause by clause, and checks each against the plain solver.

Any words that it has no check for are a failure. O starts, and cells have no labels.
"""

import re
from functools import cache

from tests import plain_solver
from tests.plain_solver import MARKS, PLAYERS, SHOWN

CELL_WORDS = [
    *("the top left", "the top middle", "the top right"),
    *("the middle left", "the centre", "the middle right"),
    *("the bottom left", "the bottom middle", "the bottom right"),
]
LINE_WORDS = {
    "the top row": {0, 1, 2},
    "the middle row": {3, 4, 5},
    "the bottom row": {6, 7, 8},
    "the left column": {0, 3, 6},
    "the middle column": {1, 4, 7},
    "the right column": {2, 5, 8},
    "the falling diagonal": {0, 4, 8},
    "the rising diagonal": {2, 4, 6},
}
CELL = rf"(?:{'|'.join(CELL_WORDS)}|cell \d+|point \d+)"
LINE = rf"(?:{'|'.join(LINE_WORDS)}|the line \d+(?:–\d+)*)"
VERB = rf"taking|corrupting|dropping into|placing (?:O|X|a block) in|sliding from {CELL} to"
MOVE = rf"(?:{VERB}) {CELL}"
LINES = rf"{LINE}(?:(?:, | and ){LINE})*"
MOVES = rf"{MOVE}(?:(?:, | and | or ){MOVE})*"
AIM = rf"(?:to (?:complete|poison) {LINES}|to (?:fill the board|leave no move) by {MOVES})"
AIMS = rf"{AIM}(?:(?:, | and ){AIM})*"
GOAL = rf"a (?:(?:double|winning) threat (?:on {LINES}|{AIMS})|squeeze(?: by {MOVE})?)"
SOME_LINES = rf"{LINES}(?: and \d+ more)?"
PLAYER = r"(?:O|X|the first player|the second player)"
BETWEEN = r"(?:, which |, but |, and |, for one, |, |\. |: | |\.$)"


def cell_in(words):
    words = re.findall(CELL, words.lower())[-1]
    return CELL_WORDS.index(words) if words in CELL_WORDS else int(words.split()[1]) - 1


def lines_in(words):
    return {
        frozenset(LINE_WORDS.get(name) or (int(n) - 1 for n in re.findall(r"\d+", name)))
        for name in re.findall(LINE, words)
    }


def player_in(words):
    return 0 if words == "O" or "first" in words else 1


def passed(position):
    return position[0], 1 - position[1]


def target(before, after):
    """The cell in which a move puts a piece. Other marks may have aged or gone."""
    changed = [n for n, piece in enumerate(after[0]) if piece not in (before[0][n], ".")]
    return next((n for n in changed if before[0][n] == "."), changed[0])


class Referee:
    """What the plain solver knows of one game. A move is the position that it leads to."""

    def __init__(self, toml, starts=None):
        self.rules = plain_solver.Rules(toml)
        self.table = {}
        for start in starts(self.rules) if starts else [self.rules.start]:
            self.table |= plain_solver.solve(self.rules, start=start)
        self.moves, self.wins = cache(self._moves), cache(self._wins)

    def _moves(self, position):
        return [(board, 1 - position[1]) for board in self.rules._successors(*position)]

    def is_over(self, position):
        return self.rules.ending(*position) is not None

    def winner(self, position):
        result = self.table[position][0]
        return PLAYERS.index(result) if result in PLAYERS else None

    def best(self, position):
        """The moves of a decided position that keep its value."""
        result, plies = self.table[position]
        moves = self.moves(position) if plies else []
        return [move for move in moves if self.table[move] == (result, plies - 1)]

    def losing(self, position):
        moves = [] if self.is_over(position) else self.moves(position)
        return [move for move in moves if self.winner(move) == move[1]]

    def drawing(self, position):
        return [move for move in self.moves(position) if self.winner(move) is None]

    def named(self, position, words):
        """The legal move that these words name, or None."""
        words, cell = words[0].lower() + words[1:], cell_in(words)
        for move in self.moves(position):
            was, now = position[0][cell], move[0][cell]
            if target(position, move) != cell or (was != ".") != words.startswith("corrupting"):
                continue
            if placed := re.match("placing (O|X|a block)", words):
                if now != placed[1].replace("a block", "#"):
                    continue
            elif source := re.match(f"sliding from ({CELL})", words):
                left = cell_in(source[1])
                if move[0][left] != "." or position[0][left] == ".":
                    continue
            if self._slides(position, move) == words.startswith("sliding"):
                return move
        return None

    def _slides(self, position, move):
        may_slide = self.rules.players[position[1]]["slide"] != "none"
        emptied = any(now == "." != was for was, now in zip(position[0], move[0], strict=True))
        return may_slide and emptied

    def new_lines(self, before, after):
        """Each line that a move completes, and whether that is poison."""
        mover, cell = before[1], target(before, after)
        wins = self.rules.ending(*after) == PLAYERS[mover]
        return {
            (line, wins and before[0][cell] != "." and mark != MARKS[mover])
            for line, mark, _ in self.rules.complete_lines(after[0])
            if cell in line
        }

    def _wins(self, position):
        """Each move that wins at once, with its `new_lines`."""
        wins = {}
        for move in self.moves(position):
            try:
                if self.rules.ending(*move) == PLAYERS[position[1]]:
                    wins[move] = self.new_lines(position, move)
            except plain_solver.ContradictionError:  # Only after a pass, which is not legal.
                pass
        return wins

    def can(self, position, words):
        """For each aim in these words, whether the player to move could carry it out."""
        wins = self.wins(position)
        lines = set().union(*wins.values())
        answers = []
        for aim in re.findall(AIM, words) or [words]:
            answers += [(line, aim.startswith("to poison")) in lines for line in lines_in(aim)]
            for move in (self.named(position, each) for each in re.findall(MOVE, aim)):
                is_full = move in wins and move[0].count(".") == len(self.rules.missing)
                is_so = is_full if "fill" in aim else move in wins and not self.moves(move)
                answers.append(is_so)
        assert answers
        return answers

    def reaches_goal(self, before, after, words):
        """Whether this move leaves the loser no safe reply, in the way that the words say."""
        if self.table[after] not in ((PLAYERS[before[1]], 1), (PLAYERS[before[1]], 2)):
            return False
        threats = self.wins(passed(after))
        if "squeeze" in words:
            return not threats and (" by " not in words or self.named(before, words[13:]) == after)
        is_double = len({target(passed(after), threat) for threat in threats}) > 1
        return is_double == ("double" in words) and all(self.can(passed(after), words))

    def check(self, position, move, reason):
        """Fail unless every clause is true. Returns the names of the checks that were used."""
        reading, rest, used = Reading(self, position, move), reason, set()
        while rest:
            for pattern, check in CHECKS:
                if match := re.match(pattern, rest) or re.match(
                    pattern, rest[0].lower() + rest[1:]
                ):
                    assert check(reading, *match.groups()), (position, reason, match[0])
                    used.add(check.__name__)
                    rest = rest[match.end() :]
                    break
            else:
                raise AssertionError(f"No check for {rest!r} in {reason!r}")
        return used


CHECKS = []


def says(pattern):
    def add(check):
        CHECKS.append((re.compile(pattern + BETWEEN), check))
        return check

    return add


class Reading:
    """One reason, part read. Clauses speak of the move that was last mentioned."""

    def __init__(self, referee, position, move):
        self.referee, self.rules = referee, referee.rules
        self.before, self.after = position, move

    @property
    def mover(self):
        return self.before[1]

    def go_on(self, words, player=None):
        """Follow the reply that these words name, and say whether it is that player's to make."""
        self.before, self.after = self.after, self.referee.named(self.after, words)
        return self.after is not None and (player is None or player_in(player) == self.mover)

    def named_all(self, position, words):
        return {self.referee.named(position, each) for each in re.findall(MOVE, words)}

    # Endings

    @says(f"(completes|poisons) ({LINE})")
    def completes(self, verb, line):
        made = self.referee.new_lines(self.before, self.after)
        return self.referee.is_over(self.after) and (*lines_in(line), verb == "poisons") in made

    @says(f"makes ({LINE}) a corrupted line of ([OX])")
    def corrupts_line(self, line, mark):
        return (*lines_in(line), mark, True) in self.rules.complete_lines(self.after[0])

    @says(f"kills the last board with ({LINE})")
    def kills(self, line):
        return self.rules.boards > 1 and self.completes("completes", line)

    @says("fills the board")
    def fills(self):
        return self.after[0].count(".") == len(self.rules.missing)

    @says(f"leaves ({PLAYER}) with no move")
    def strands(self, player):
        return player_in(player) != self.mover and not self.referee.moves(self.after)

    @says(r"(wins at once|loses at once|loses|draws)(?=\.)")
    def ends(self, effect):
        results = {"w": PLAYERS[self.mover], "l": PLAYERS[1 - self.mover], "d": "draw"}
        return self.rules.ending(*self.after) == results[effect[0]]

    # Tactics

    @says(f"blocks ({LINES})")
    def blocks(self, lines):
        cell = target(self.before, self.after)
        is_in_the_way = self.before[0][cell] == "." and all(cell in n for n in lines_in(lines))
        return is_in_the_way and self.stops(MARKS[1 - self.mover], lines)

    @says(f"stops ({PLAYER})'s threat ({AIMS})")
    def stops(self, player, aims):
        could = all(self.referee.can(passed(self.before), aims))
        return player_in(player) != self.mover and could and not self.referee.wins(self.after)

    @says(f"threatens ({LINES}|{AIMS})")
    def threatens(self, aims):
        return all(self.referee.can(passed(self.after), aims))

    @says(f"makes a turncoat in ({LINE})")
    def turncoat(self, line):
        cell, aim = target(self.before, self.after), f"to poison {line}"
        is_own = self.before[0][cell] == MARKS[self.mover] and cell in set().union(*lines_in(line))
        return is_own and self.stops(MARKS[1 - self.mover], aim) and self.threatens(aim)

    @says(f"makes a locked pair in ({LINES})")
    def locks(self, lines):
        cell, theirs = target(self.before, self.after), MARKS[1 - self.mover].lower()
        return all(
            cell in line and sorted(self.after[0][each] for each in line) == [".", theirs, theirs]
            for line in lines_in(lines)
        )

    @says(f"(?:makes|keeps) ({GOAL})")
    def decides(self, goal):
        self.goal = goal
        return self.referee.reaches_goal(self.before, self.after, goal)

    @says(rf"(?:sets up|leads in (\d+) moves to) ({GOAL})")
    def leads_to(self, moves, goal):
        positions = {self.after}
        for _ in range(2 * int(moves or 1) - 1):
            positions = {move for each in positions for move in self.referee.best(each)}
        return any(
            self.referee.reaches_goal(each, move, goal)
            for each in positions
            for move in self.referee.best(each)
        )

    @says(f"mirrors ({CELL})")
    def mirrors(self, cell):
        shown = self.after[0].translate(SHOWN)
        half, turned = len(shown) // 2, shown[::-1]
        images = (turned[:half], turned.translate(str.maketrans("OX", "XO"))[:half])
        is_opposite = cell_in(cell) + target(self.before, self.after) == len(shown) - 1
        return is_opposite and shown[:half] in images

    # Wins and losses

    @says(f"(?:allows ({PLAYER}) to win|({PLAYER}) wins|lets ({PLAYER}) win) by ({MOVE})")
    def wins_by(self, *words):
        player, move = filter(None, words)
        return self.go_on(move, player) and self.referee.winner(self.after) == self.mover

    @says(f"({PLAYER}) holds out longest by ({MOVE})")
    def holds_out(self, player, move):
        return self.go_on(move, player) and self.after in self.referee.best(self.before)

    @says(f"({PLAYER}) has no safe way to stop it")
    def cannot_stop(self, player):
        referee = self.referee
        return player_in(player) != self.mover and all(
            referee.rules.ending(*reply) == PLAYERS[self.mover] or self.can_carry_out(reply)
            for reply in referee.moves(self.after)
        )

    def can_carry_out(self, position):
        """Whether the winning threat that was last mentioned still works here."""
        if lines := lines_in(self.goal):
            return lines <= {
                line for made in self.referee.wins(position).values() for line, _ in made
            }
        return any(self.referee.can(position, self.goal))

    @says(f"({PLAYER}) has no safe move\\. ([A-Z].*? {CELL})(?=, for one)")
    def has_no_safe_move(self, player, move):
        return self.referee.table[self.after][1] <= 2 and self.go_on(move, player)

    @says(f"({PLAYER})'s only move is ({MOVE})")
    def only_move(self, player, move):
        return len(self.referee.moves(self.after)) == 1 and self.go_on(move, player)

    @says(f"if ({PLAYER}) stops it by ({MOVE})")
    def stops_it(self, player, move):
        return self.go_on(move, player) and not self.can_carry_out(self.after)

    # Draws

    def gives_up(self):
        winners = (self.referee.winner(self.before), self.referee.winner(self.after))
        return winners == (self.mover, None)

    @says(f"misses the chance ({AIMS})")
    def misses(self, aims):
        wins_now = self.after in self.referee.wins(self.before)
        return not wins_now and all(self.referee.can(self.before, aims))

    @says("still wins")
    def still_wins(self):
        return self.referee.winner(self.after) == self.mover

    @says(f"lets ({PLAYER}) escape by ({MOVES})")
    def lets_escape(self, player, moves):
        return self.gives_up() and self.draws_only_by(player, moves)

    @says(f"({PLAYER}) can draw by ({MOVE})")
    def can_draw(self, player, move):
        return self.go_on(move, player) and self.referee.winner(self.after) is None

    @says(f"gives up the win that ({MOVE}) would force")
    def forgoes(self, move):
        winner = self.referee.winner(self.referee.named(self.before, move))
        return self.gives_up() and winner == self.mover

    @says(
        r"only this draws: (?:any other move|(\d+) of the (\d+) others) "
        f"would let ({PLAYER}) win by ({MOVE})"
    )
    def only_this_draws(self, times, of, player, move):
        referee, others = self.referee, self.referee.losing(self.before)
        replies = [referee.named(other, move) for other in others if not referee.is_over(other)]
        wins = sum(referee.winner(reply) == player_in(player) for reply in replies if reply)
        is_alone = referee.drawing(self.before) == [self.after]
        return is_alone and (wins, len(others)) == (int(times or wins), int(of or wins))

    @says(f"only this is safe: ({MOVE})")
    def only_this_is_safe(self, move):
        is_alone = self.referee.drawing(self.before) == [self.after]
        self.after = self.before
        return is_alone and self.go_on(move)

    @says(f"limits ({PLAYER})'s choice: ({MOVE})")
    def limits(self, player, move):
        return self.go_on(move, player)

    @says("sets (a|no) trap")
    def trap(self, article):
        is_drawn = self.referee.winner(self.after) is None
        return is_drawn and bool(self.referee.losing(self.after)) == (article == "a")

    @says(f"if ({PLAYER}) replies by ({MOVE})")
    def replies(self, player, move):
        return self.go_on(move, player)

    @says(f"({PLAYER}) draws only by ({MOVES})")
    def draws_only_by(self, player, moves):
        drawing = set(self.referee.drawing(self.after))
        return player_in(player) != self.mover and self.named_all(self.after, moves) == drawing

    @says(f"({PLAYER}) must avoid ({MOVE})")
    def must_avoid(self, player, move):
        return self.go_on(move, player) and self.after in self.referee.losing(self.before)

    @says(f"obstructs ({SOME_LINES}) for now")
    def obstructs(self, lines):
        return self.line_play("spoils", None, lines)

    @says(f"(gets in ({PLAYER})'s way in|adds to|starts|spoils|touches only .*?:) ({SOME_LINES})")
    def line_play(self, verb, player, lines):
        cell, board = target(self.before, self.after), self.after[0].translate(SHOWN)

        def fits(line):
            others = {board[each] for each in line - {cell}} - {"."}
            if player:
                return others == {MARKS[player_in(player)]} != {board[cell]}
            if verb == "adds to":
                return others == {board[cell]} != {"#"}
            if verb == "spoils" and others:
                return others in ({"O"}, {"X"}) and others != {board[cell]}
            if verb in ("starts", "spoils"):
                return not others and (board[cell] == "#") == (verb == "spoils")
            return "#" in others or len(others) > 1

        through = [line for line in self.rules.lines if cell in line]
        such = set(filter(fits, through))
        named, more = lines_in(lines), sum(map(int, re.findall(r"(\d+) more", lines)))
        is_all = "only" not in verb or len(such) == len(through)
        return is_all and named <= such and len(named) + more <= len(such)

    @says("touches no line")
    def is_in_no_line(self):
        return not any(target(self.before, self.after) in line for line in self.rules.lines)

"""Checks the facts that the engine finds about a move against the plain solver.

Positions here are the plain solver's. `before` and `after` are those on each side of a move.
"""

from functools import cache

from browser_engine.analysis import facts
from browser_engine.analysis.facts import Touch
from browser_engine.analysis.tactics import Finish
from browser_engine.model import Cause
from tests import plain_solver
from tests.plain_solver import MARKS, PILES, PLAYERS
from tests.positions import plain


def passed(position):
    return position[0], 1 - position[1]


class PlainGame:
    """What the plain solver knows of one game. A move is the position that it leads to."""

    def __init__(self, toml, starts=None):
        self.rules = plain_solver.Rules(toml)
        self.table = {}
        for start in starts(self.rules) if starts else [self.rules.start]:
            self.table |= plain_solver.solve(self.rules, start=start)
        self.moves, self.wins = cache(self._moves), cache(self._wins)
        self.is_over = cache(lambda position: self.rules.ending(*position) is not None)

    def _moves(self, position):
        return [(board, 1 - position[1]) for board in self.rules._successors(*position)]

    def _wins(self, position):
        """Each move that wins at once, with the lines that it completes."""
        wins = {}
        for move in self.moves(position):
            try:
                if self.rules.ending(*move) == PLAYERS[position[1]]:
                    wins[move] = {line for line, _, _ in self.rules.complete_lines(move[0])}
            except plain_solver.ContradictionError:  # Only after a pass, which is not legal.
                pass
        return wins

    def target(self, before, after):
        """The cell in which a move puts a piece."""
        return self.rules.change(before[0], after[0])[0]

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

    def boards_ahead(self, position):
        """Every board that play can reach from here."""
        seen, queue = {position}, [position]
        for each in queue:  # The list grows as new positions are met.
            new = set() if self.is_over(each) else set(self.moves(each)) - seen
            seen |= new
            queue += new
        return {board for board, _ in seen}

    def play(self, before, move):
        """The position after one of the engine's moves, or None if it is not legal."""
        after = (move.apply(before[0]), 1 - before[1])
        fits = after in self.moves(before) and before[0][move.cell] == move.before
        return after if fits and self.target(before, after) == move.cell else None

    def play_each(self, before, moves):
        return {self.play(before, move) for move in moves}


class FactChecker(PlainGame):
    """A `check` method fails on a false fact. The others say whether a fact is true."""

    def __init__(self, toml, starts=None):
        super().__init__(toml, starts)
        self.met = set()
        """Each type of fact that has been checked, and each `Touch`."""

    def check(self, reason):
        before, after = self.check_ply(reason.ply)
        payoffs = {before[1]: "win", None: "draw", after[1]: "loss"}
        assert reason.payoff == payoffs[self.winner(after)], reason
        assert isinstance(reason.outlook, Finish) == self.is_over(after), reason
        if not self.is_over(after):
            assert self.are_all_wins(before, reason.missed), reason
        if reason.outlook:
            assert self.has_outlook(before, after, reason.outlook), reason
            self.met.add(type(reason.outlook))

    def check_ply(self, ply):
        before = plain(ply.position)
        after = self.play(before, ply.move)
        assert after, ply
        for effect in ply.effects:
            assert self.has_effect(before, after, effect), (ply.position, ply.move.code, effect)
            self.met.add(effect.how if isinstance(effect, facts.Touches) else type(effect))
        return before, after

    # Endings and threats

    def finishes(self, before, finish):
        after = self.play(before, finish.move)
        if not after or self.rules.ending(*after) != finish.outcome.result:
            return False
        if finish.line:
            return self.completes(before, after, finish)
        if finish.outcome.ending.cause is Cause.FULL_BOARD:
            if self.rules.is_nested:
                return len(self.rules.closed_boards(after[0])) == self.rules.boards
            return after[0].count(".") == len(self.rules.missing)
        return finish.outcome.ending.cause is Cause.NO_MOVE and not self.moves(after)

    def completes(self, before, after, finish):
        rules, pattern = self.rules, finish.outcome.pattern
        marks = MARKS if finish.outcome.ending.is_of_both_marks else pattern.marks
        cell, source = rules.change(before[0], after[0])
        is_one_board = rules.boards == 1 or rules.is_nested
        converts = rules.count(before[0][cell]) == rules.count(after[0][cell])
        converts_to_win = converts and after in self.wins(before) and is_one_board
        return any(
            line == set(finish.line)
            and (cell in line or (rules.has_sizes and source in line))
            and (pattern.total == rules.line_sum if mark is None else mark in marks)
            and bool(pattern.name) == (is_corrupted and is_one_board)
            and finish.is_poison == (converts_to_win and mark != MARKS[before[1]])
            and bool(finish.outcome.line) == is_one_board
            for line, mark, is_corrupted in self.rules.complete_lines(after[0])
        )

    def loses_at_once(self, before, finish):
        return self.finishes(before, finish) and finish.outcome.result == PLAYERS[1 - before[1]]

    def are_wins(self, position, wins):
        win = PLAYERS[position[1]]
        return all(self.finishes(position, each) and each.outcome.result == win for each in wins)

    def are_all_wins(self, position, wins):
        moves = self.play_each(position, [win.move for win in wins])
        return moves == set(self.wins(position)) and self.are_wins(position, wins)

    def winning_lines(self, position):
        return set().union(*self.wins(position).values())

    def can_carry_out(self, position, threat):
        if threat.line:
            return frozenset(threat.line) in self.winning_lines(position)
        return self.play(position, threat.move) in self.wins(position)

    def are_new(self, before, threats):
        """No move could win before by just the line of one of these."""
        had = self.wins(before).values()
        return not any({frozenset(each.line)} in had for each in threats if each.line)

    def decides(self, before, after, threats):
        leaves_no_safe_reply = self.table[after] in [(PLAYERS[before[1]], n) for n in (1, 2)]
        if self.rules.players[0]["send"]:  # Nothing is threatened until the reply names a board.
            return leaves_no_safe_reply and not threats
        return leaves_no_safe_reply and self.are_all_wins(passed(after), threats)

    def poisons(self, position, line):
        theirs = MARKS[1 - position[1]].lower()
        wins = self.wins(position).items()
        return any(
            line in lines and win[0][self.target(position, win)] == theirs for win, lines in wins
        )

    # Effects

    def has_effect(self, before, after, effect):
        cell, is_safe = self.target(before, after), self.is_over(after) or not self.wins(after)
        match effect:
            case Finish():
                return self.play(before, effect.move) == after and self.finishes(before, effect)
            case facts.Blocks(lines):
                threatened = self.winning_lines(passed(before))
                met = [frozenset(line) in threatened and cell in line for line in lines]
                return met and all(met) and not self.rules.count(before[0][cell]) and is_safe
            case facts.Stops(threats):
                return threats and self.are_wins(passed(before), threats) and is_safe
            case facts.Threatens(threats):
                is_new = self.are_new(before, threats)
                return threats and self.are_wins(passed(after), threats) and is_new
            case facts.Decides(threats, all_new):
                is_so = self.are_new(before, threats) if all_new else self.wins(before)
                return is_so and self.decides(before, after, threats)
            case facts.LeadsTo(moves, deciding_move, threats):
                positions = {after}
                for _ in range(2 * moves - 1):
                    positions = {move for each in positions for move in self.best(each)}
                plies = [(each, self.play(each, deciding_move)) for each in positions]
                return any(end and self.decides(start, end, threats) for start, end in plies)
            case facts.Turncoat(line):
                turned = [self.poisons(passed(each), frozenset(line)) for each in (before, after)]
                is_own = before[0][cell] == MARKS[before[1]]
                return all(turned) and cell in line and is_own and is_safe
            case facts.LockedPair(lines):
                return lines and all(cell in line and self.is_locked(after, line) for line in lines)
            case facts.Mirrors(opposite):
                is_opposite = cell + opposite == len(after[0]) - 1
                return is_opposite and is_symmetrical(self.rules.shown(after[0]))
            case facts.Touches():
                return self.touches(before, after, cell, effect)
        return self.has_side_effect(before[0], after[0], effect)

    def has_side_effect(self, before, after, effect):
        rules, size = self.rules, self.rules.per_board
        cell, source = rules.change(before, after)
        match effect:
            case facts.Covers(piece):
                return PILES[piece].rstrip(".") == top_of(before[cell])
            case facts.Uncovers(piece):
                return PILES[piece].rstrip(".") == top_of(after[source])
            case facts.TakesBoard(board, mark):
                return board == cell // size and rules.closed_boards(after).get(board) == mark
            case facts.Sends(board):
                return board == (after.index("@") // size if "@" in after else None)
            case facts.Swaps(at):
                return at == cell and after == rules.swapped(before, 1)
            case facts.Sums(lines, gaps):
                through = (line for line in rules.lines if cell in line)
                empty = {line: [after[n] for n in line].count(".") for line in through}
                fewest = min(filter(None, empty.values()), default=0)
                nearest = {line for line in empty if empty[line] == fewest}
                return (set(map(frozenset, lines)), gaps) == (nearest, fewest)

    def is_locked(self, after, line):
        theirs = MARKS[after[1]].lower()
        pair = [cell for cell in line if after[0][cell] == theirs]
        stays = all(board[cell] == theirs for board in self.boards_ahead(after) for cell in pair)
        return stays and sorted(after[0][cell] for cell in line) == [".", theirs, theirs]

    def touches(self, before, after, cell, fact):
        how, held, lines = fact.how, fact.held, set(map(frozenset, fact.lines))
        board, through = self.rules.shown(after[0]), {n for n in self.rules.lines if cell in n}
        rests = [{board[each] for each in line - {cell}} - {"."} for line in lines]
        pieces = [[sorted(each[0][n] for n in line) for line in lines] for each in (before, after)]
        is_same = [old == new for old, new in zip(*pieces, strict=True)]
        if how is Touch.MOVES_ALONG:
            return lines and lines <= through and all(is_same)
        if any(is_same) and not any(each["keep"] for each in self.rules.players):
            return False
        if how in (Touch.SPOILS, Touch.ONLY_SPOILT) and self.can_complete_any(after, lines):
            return False
        if how in (Touch.OBSTRUCTS, Touch.ONLY_OBSTRUCTED) and self.pieces_stay:
            return False
        if how in (Touch.ONLY_SPOILT, Touch.ONLY_OBSTRUCTED, Touch.NO_LINE):
            are_mixed = all("#" in rest or len(rest) > 1 for rest in rests)
            return lines == through and are_mixed and bool(lines) == (how is not Touch.NO_LINE)
        if held is None:
            is_so = how is (Touch.SPOILS if board[cell] == "#" else Touch.STARTS)
        else:
            is_so = how is not Touch.STARTS and (how is Touch.ADDS_TO) == (board[cell] == held)
        return is_so and lines and lines <= through and all(n == {held} - {None} for n in rests)

    def can_complete_any(self, position, lines):
        boards = (self.rules.shown(board) for board in self.boards_ahead(position))
        return any({each[n] for n in line} in ({"O"}, {"X"}) for each in boards for line in lines)

    @property
    def pieces_stay(self):
        unchanging = {"corrupt": "none", "slide": "none", "keep": None, "sizes": []}
        return all(unchanging.items() <= player.items() for player in self.rules.players)

    # Outlooks

    def wins_by(self, position, ply):
        before, after = self.check_ply(ply)
        return before == position and after in self.best(before) and self.winner(after) == before[1]

    def are_escapes(self, position, moves):
        return self.play_each(position, moves) == set(self.drawing(position))

    def has_outlook(self, before, after, outlook):
        match outlook:
            case Finish():
                return self.has_effect(before, after, outlook)
            case facts.Allows(reply):
                return self.wins_by(after, reply)
            case facts.BestDefence(defence, answer, is_longest):
                defended = self.play(after, defence)
                return (
                    is_longest and defended in self.best(after) and self.wins_by(defended, answer)
                )
            case facts.NoSafeMove(reply, is_only_move, end):
                if isinstance(end, Finish):
                    fails = end.move == reply and self.loses_at_once(after, end)
                else:
                    fails = self.wins_by(self.play(after, reply), end)
                is_so = is_only_move == (len(self.moves(after)) == 1)
                return fails and is_so and self.decides(before, after, [])
            case facts.FutileStop(threat, reply, answer):
                stopped = self.play(after, reply)
                is_stopped = self.are_wins(passed(after), [threat]) and stopped
                fails = is_stopped and self.wins_by(stopped, answer)
                return fails and not self.can_carry_out(stopped, threat)
            case facts.Unstoppable(threat):
                return self.are_wins(passed(after), [threat]) and all(
                    self.rules.ending(*reply) == PLAYERS[before[1]]
                    or self.can_carry_out(reply, threat)
                    for reply in self.moves(after)
                )
        return self.winner(after) is None and self.has_drawn_outlook(before, after, outlook)

    def has_drawn_outlook(self, before, after, outlook):
        match outlook:
            case facts.GivesUpWin(winning_move, escapes, others_lose):
                would_win = self.winner(self.play(before, winning_move)) == before[1]
                is_so = others_lose == bool(self.losing(after))
                return would_win and is_so and self.are_escapes(after, escapes)
            case facts.OnlyDraw(others, reply, punished):
                losing = self.losing(before)
                quickest = sum(self.play(each, reply) in self.best(each) for each in losing)
                is_alone = self.drawing(before) == [after]
                return is_alone and (others, punished) == (len(losing), quickest)
            case facts.OnlySafeMove(other):
                is_alone = [n for n in self.moves(before) if not self.is_over(n)] == [after]
                return (
                    is_alone
                    and self.drawing(before) == [after]
                    and self.loses_at_once(before, other)
                )
            case facts.LimitsChoice(reply):
                return all(map(self.is_over, self.losing(after))) and self.loses_at_once(
                    after, reply
                )
            case facts.Trap(escapes, mistake, answer):
                wrong = self.play(after, mistake)
                is_wrong = wrong in self.losing(after) and self.play(wrong, answer) in self.best(
                    wrong
                )
                return is_wrong and self.are_escapes(after, escapes)
            case facts.NoTrap(reply, escapes, mistake):
                replied = self.play(after, reply)
                is_wrong = replied and self.play(replied, mistake) in self.losing(replied)
                return is_wrong and self.are_escapes(replied, escapes) and not self.losing(after)


def top_of(symbol):
    """A pile's top piece, as it would be written if it stood alone."""
    pile = PILES[symbol].rstrip(".")
    return pile[-1].rjust(len(pile), ".")


def is_symmetrical(board):
    """Whether a half turn gives the same marks, or the marks swapped, apart from the centre."""
    half = len(board) // 2
    turned = board[::-1][:half]
    return board[:half] in (turned, turned.translate(str.maketrans("OX", "XO")))

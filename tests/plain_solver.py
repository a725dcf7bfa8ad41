"""A slow, plain solver to check the engine against. It shares no code with the project.

A board is a string of cells in reading order. A position is `(board, turn)`, where turn 0 is the
first player, who is O. A corrupted piece is the lower case of the mark that it now shows. Where
marks vanish, each moves on a letter of `AGES` whenever its player places another. A pile of
pieces is a letter of `PILES`, and @ is an empty cell of the board to which a player is sent.
Rule files are taken to be well formed.
"""

import tomllib
from collections import defaultdict, deque
from functools import cached_property
from itertools import combinations, pairwise, permutations, product
from math import dist, isclose
from operator import itemgetter

MARKS = ("O", "X")
PLAYERS = ("first", "second")
AGES = {"O": "OPQRST", "X": "XYZUVW"}
SHOWN = str.maketrans("oPQRSTxYZUVW", "OOOOOOXXXXXX")
_UNDER_O = "O.. .O. ..O OO. XO. O.O X.O .OO .XO OOO XOO OXO XXO"
PILES = {".": "..."} | dict(zip("SMLACDFGHJKNP", _UNDER_O.split(), strict=True))
"""Whose small, medium and large piece a cell holds. Lower case swaps the marks."""
PILES |= {s.lower(): pile.translate(str.maketrans("OX", "XO")) for s, pile in PILES.items()}
PILE_SYMBOLS = {pile: symbol for symbol, pile in PILES.items()}


class ContradictionError(Exception):
    """One move made two lines with different results, and the rules do not say which counts."""


class Rules:
    """The game that the TOML text of a rule file describes."""

    def __init__(self, toml):
        file = tomllib.loads(toml)
        self._lay_out(file)
        size = self.per_board * self.boards
        self.start = (file.get("start", "." * size), 0)
        self._line_readers = [(line, _reader(line)) for line in sorted(self.lines, key=sorted)]

        moves = file.get("moves", {})
        classic = {"place": "own", "corrupt": "none", "slide": "none", "pieces": None, "keep": None}
        classic |= {"gravity": False, "not_on": [], "not_first": []}
        classic |= {"slide_early": False, "sizes": [], "numbers": [], "send": False, "swap": False}
        self.players = players = [classic | moves | moves.get(name, {}) for name in PLAYERS]
        self.placeable = [_pieces(each["place"], turn) for turn, each in enumerate(players)]
        self.corruptible = [_pieces(each["corrupt"], turn) for turn, each in enumerate(players)]
        self.slides = [self._slides(each["slide"]) for each in players]
        self.supply = {mark: each["pieces"] for mark, each in zip(MARKS, players, strict=True)}

        endings = file.get("endings", {})
        self.line_sum, self.has_sizes = file.get("line_sum"), bool(players[0]["sizes"])
        numbers = sorted(number for each in players for number in each["numbers"])
        letters = iter("ABCDEFGHIJKLMNPQRSTUVWYZ")
        self.numbers = {str(n) if n < 10 else next(letters): n for n in numbers}
        self.both_lines = endings.get("both_lines")
        any_line = endings.get("line", "mover wins" if numbers else "mark wins")
        self.clean_line = endings.get("clean_line", any_line)
        self.corrupted_line = endings.get("corrupted_line", any_line)
        self.clash = endings.get("clash")
        self.full_board = endings.get("full_board", "draw")
        self.no_move = endings.get("no_move", "draw")

    # Geometry

    def _lay_out(self, file):
        """Points are those of one board. Lines, links and missing cells are those of them all."""
        sides = (file.get("layers", 1), file.get("rows", 3), file.get("columns", 3))
        self.shape, self.wrap = tuple(file.get("shape", sides)), file.get("wrap", False)
        self.is_grid = "points" not in file
        self.points = file.get("points") or list(product(*map(range, self.shape)))
        self.per_board, self.is_nested = len(self.points), file.get("nested", False)
        self.boards = self.per_board if self.is_nested else file.get("boards", 1)
        self.missing = {
            cell for [cell] in self._on_each_board([n] for n in file.get("missing", []))
        }
        self.links = self._on_each_board(file.get("links", []))
        if "lines" in file:
            lines = self._on_each_board(file["lines"])
        elif not self.is_grid:
            lines = self._straight_rows(file.get("in_a_row", 3))
        else:
            lines = self._runs(file.get("in_a_row", 3), file.get("diagonals", True))
        self.lines = lines | self._on_each_board(file.get("extra_lines", []))

    def _on_each_board(self, sets):
        """Sets of cells numbered from 1 on one board, as numbered from 0 on every board."""
        return {
            frozenset(board * self.per_board + n - 1 for n in cells)
            for cells in sets
            for board in range(self.boards)
        }

    def _runs(self, length, diagonals):
        number_at = {point: number for number, point in enumerate(self.points, 1)}
        runs = []
        for point, step in product(self.points, product((-1, 0, 1), repeat=len(self.shape))):
            if diagonals or sum(map(abs, step)) == 1:
                run = {self._moved(point, step, n) for n in range(length)}
                if len(run) == length and all(each in number_at for each in run):
                    runs.append([number_at[each] for each in run])
        return {run for run in self._on_each_board(runs) if not run & self.missing}

    def _straight_rows(self, length):
        """Points that are linked one to the next, by a way no longer than from first to last."""
        rows = []
        for row in permutations(range(self.per_board), length):
            if all(frozenset(pair) in self.links for pair in pairwise(row)):
                places = [self.points[cell] for cell in row]
                way = sum(dist(*pair) for pair in pairwise(places))
                if isclose(way, dist(places[0], places[-1]), rel_tol=1e-4):
                    rows.append([cell + 1 for cell in row])
        return {row for row in self._on_each_board(rows) if not row & self.missing}

    def _moved(self, point, step, times):
        moved = [at + times * by for at, by in zip(point, step, strict=True)]
        if self.wrap:
            moved = [at % side for at, side in zip(moved, self.shape, strict=True)]
        return tuple(moved)

    def _slides(self, kind):
        """The pairs of cells that a piece may slide between."""
        if kind == "anywhere":
            cells = set(range(self.per_board)) - self.missing
            return set(map(frozenset, combinations(cells, 2)))
        if kind in ("none", "along links"):
            return set() if kind == "none" else self.links
        steps = self._runs(2, kind != "rows and columns") if self.is_grid else self.links
        if kind == "along lines":
            return {step for step in steps if any(step <= line for line in self.lines)}
        return steps

    @cached_property
    def symmetries(self):
        """Only of one plain grid, with nothing in its rules that names a cell."""
        return [order for order in self._rearrangements() if self._keeps_rules(order)]

    @cached_property
    def _image_readers(self):
        return [itemgetter(*order) for order in self.symmetries]

    def _rearrangements(self):
        """Each way to read the cells after turning or mirroring the grid onto itself."""
        orders = set()
        count = len(self.shape)
        for axes, signs in product(permutations(range(count)), product((1, -1), repeat=count)):
            if tuple(self.shape[axis] for axis in axes) == self.shape:
                keys = [[signs[axis] * point[axis] for axis in axes] for point in self.points]
                orders.add(tuple(sorted(range(len(keys)), key=keys.__getitem__)))
        return sorted(orders)

    def _keeps_rules(self, order):
        return all(
            {frozenset(order[cell] for cell in cells) for cells in family} == family
            for family in (self.lines, *self.slides)
        )

    def images(self, board):
        """The board under each symmetry of the rules, the board itself first."""
        return ["".join(read(board)) for read in self._image_readers]

    def canonical(self, board):
        """The one image that stands for them all."""
        return min(self.images(board))

    # Play

    def moves(self, board, turn):
        """The boards that one legal move leads to. A finished game has none."""
        return [] if self.ending(board, turn) else list(self._successors(board, turn))

    def _successors(self, board, turn):
        yield from self._ordinary_moves(board, turn)
        if swapped := self.swapped(board, turn):
            yield swapped

    def swapped(self, board, turn):
        """The board after a swap, if one may be made."""
        if turn == 1 and self.players[1]["swap"] and self.count(board) == 1:
            after = board.translate(str.maketrans("OSML", "Xsml"))
            return after if after != board else None
        return None

    def _ordinary_moves(self, board, turn):
        if self.has_sizes:
            return self._with_sizes(board, turn)
        if self.line_sum:
            return self._with_numbers(board, turn)
        return self._nested(board, turn) if self.is_nested else self._with_marks(board, turn)

    def _with_numbers(self, board, turn):
        for cell, (symbol, number) in product(range(len(board)), self.numbers.items()):
            is_free = board[cell] == "." and cell not in self.missing
            is_held = number in self.players[turn]["numbers"] and symbol not in board
            if is_free and is_held and self._may_place(board, turn, cell):
                yield _put(board, cell, symbol)

    def _with_sizes(self, board, turn):
        mark, rules, piles = MARKS[turn], self.players[turn], [PILES[each] for each in board]

        def changed(board, cell, size, to):
            return _put(board, cell, PILE_SYMBOLS[_put(PILES[board[cell]], size, to)])

        def has_room(cell, size):
            return cell not in self.missing and not piles[cell][size:].strip(".")

        down = [[pile[size] for pile in piles].count(mark) for size in range(3)]
        left = [size for size, count in enumerate(rules["sizes"]) if down[size] < count]
        for cell, size in product(range(len(board)), left):
            if has_room(cell, size) and self._may_place(board, turn, cell):
                yield changed(board, cell, size, mark)
        for a, b in (
            sorted(map(sorted, self.slides[turn])) if rules["slide_early"] or not left else ()
        ):
            for source, target in ((a, b), (b, a)):
                pile = piles[source].rstrip(".")
                if pile.endswith(mark) and has_room(target, size := len(pile) - 1):
                    yield changed(changed(board, source, size, "."), target, size, mark)

    def _nested(self, board, turn):
        plain, size = board.replace("@", "."), self.per_board
        closed = self.closed_boards(plain)
        for cell, piece in product(range(len(board)), self.placeable[turn]):
            is_free = board[cell] == ("@" if "@" in board else ".") and cell // size not in closed
            if (
                is_free
                and self._may_place(board, turn, cell)
                and not self._all_placed(board, piece)
            ):
                after, target = _put(plain, cell, piece), cell % size
                is_sent = self.players[turn]["send"] and target not in self.closed_boards(after)
                yield "".join(
                    "@" if is_sent and held == "." and n // size == target else held
                    for n, held in enumerate(after)
                )

    def closed_boards(self, board):
        """The nested boards that are won, each with its mark, and those that are full."""
        size = self.per_board
        full = (n for n in range(size) if not set(board[n * size : (n + 1) * size]) & set(".@"))
        won = {min(line) // size: mark for line, mark, _ in self._filled_lines(board)}
        return dict.fromkeys(full) | won

    def _with_marks(self, board, turn):
        in_hand = [piece for piece in self.placeable[turn] if not self._all_placed(board, piece)]
        dead = self._dead_boards(board) if self.boards > 1 else ()
        for cell, piece in enumerate(board):
            if cell in self.missing or cell // self.per_board in dead:
                continue
            if piece == "." and self._may_place(board, turn, cell):
                for new in in_hand:
                    yield _put(self._aged(board, turn) if new != "#" else board, cell, new)
            elif piece in self.corruptible[turn]:
                yield _put(board, cell, _corrupted(piece))
        if self.players[turn]["slide_early"] or self._all_placed(board, MARKS[turn]):
            for a, b in sorted(map(sorted, self.slides[turn])):
                for source, target in ((a, b), (b, a)):
                    is_free = board[target] == "." and target // self.per_board not in dead
                    if board[source].upper() == MARKS[turn] and is_free:
                        yield _put(_put(board, source, "."), target, board[source])

    def _may_place(self, board, turn, cell):
        rules = self.players[turn]
        if cell + 1 in rules["not_on"]:
            return False
        if cell + 1 in rules["not_first"] and (board, turn) == self.start:
            return False
        if not rules["gravity"]:
            return True
        rows, columns = (1, *self.shape)[-2:]
        end_of_panel = (cell // (rows * columns) + 1) * rows * columns
        below = range(cell + columns, end_of_panel, columns)
        return all(board[each] != "." or each in self.missing for each in below)

    def _aged(self, board, turn):
        """The board once the player's marks are a move older, and any that is too old has gone."""
        if not (keep := self.players[turn]["keep"]):
            return board
        ages = AGES[MARKS[turn]][:keep] + "."
        return "".join(ages[ages.index(each) + 1] if each in ages[:-1] else each for each in board)

    def _dead_boards(self, board):
        return {min(line) // self.per_board for line, _, _ in self.complete_lines(board)}

    def _all_placed(self, board, piece):
        """A corrupted piece still came out of the supply of the mark that it was placed as."""
        limit = self.supply.get(piece)
        return limit is not None and board.count(piece) + board.count(_corrupted(piece)) >= limit

    def complete_lines(self, board):
        """Each line that counts, as (cells, mark, whether any piece is corrupted)."""
        if self.line_sum:
            held = {
                line: [self.numbers.get(each) for each in read(board)]
                for line, read in self._line_readers
            }
            full = (line for line, numbers in held.items() if None not in numbers)
            return [(line, None, False) for line in full if sum(held[line]) == self.line_sum]
        if not self.is_nested:
            return self._filled_lines(self.shown(board) if self.has_sizes else board)
        size, closed = self.per_board, self.closed_boards(board)
        grid = "".join(closed.get(n) or "." for n in range(size)).ljust(len(board), ".")
        return [
            (frozenset(n * size + cell for n in line for cell in range(size)), mark, False)
            for line, mark, _ in self._filled_lines(grid)
        ]

    def shown(self, board):
        """The mark that each cell counts as."""
        if self.has_sizes:
            return "".join(PILES[each].rstrip(".")[-1:] or "." for each in board)
        return board if self.line_sum else board.replace("@", ".").translate(SHOWN)

    def count(self, cells):
        """How many pieces these hold, covered ones included."""
        pieces = "".join(PILES[each] for each in cells) if self.has_sizes else cells
        return sum(each not in ".@" for each in pieces)

    def change(self, before, after):
        """The cell in which a move puts or turns a piece, and any cell that a piece leaves."""
        gains = [self.count(new) - self.count(old) for old, new in zip(before, after, strict=True)]
        if 1 not in gains:
            return next(n for n, piece in enumerate(after) if piece != before[n]), None
        return gains.index(1), gains.index(-1) if -1 in gains else None

    def _filled_lines(self, board):
        shown = board.translate(SHOWN)
        found = []
        for line, read in self._line_readers:
            marks = read(shown)
            if marks[0] in MARKS and marks.count(marks[0]) == len(line):
                found.append((line, marks[0], any(piece.islower() for piece in read(board))))
        return found

    def ending(self, board, turn):
        """The result, "first", "second" or "draw", if the game is over, and otherwise None."""
        by_kind = {}
        lines = self.complete_lines(board)
        if self.both_lines and len({mark for _, mark, _ in lines}) > 1:
            return _result(self.both_lines, turn)
        goes_on = (
            self.boards > 1 and not self.is_nested and len(self._dead_boards(board)) < self.boards
        )
        for _, mark, corrupted in [] if goes_on else lines:
            kind = "corrupted line" if corrupted else "clean line"
            phrase = self.corrupted_line if corrupted else self.clean_line
            by_kind[kind] = _result(phrase, turn, mark)
        results = set(by_kind.values())
        if len(results) > 1:
            if self.clash is None:
                raise ContradictionError(board)
            return "draw" if self.clash == "draw" else by_kind[self.clash]
        if results:
            return results.pop()
        is_full = board.count(".") == len(self.missing)
        if self.is_nested:
            is_full = len(self.closed_boards(board)) == self.boards
        if is_full and self.full_board != "play on":
            return _result(self.full_board, turn)
        if not any(self._successors(board, turn)):
            return _result(self.no_move, turn)
        return None


def _reader(cells):
    return itemgetter(*cells) if len(cells) > 1 else lambda board: (board[min(cells)],)


def _put(board, cell, piece):
    return board[:cell] + piece + board[cell + 1 :]


def _corrupted(mark):
    return "x" if mark == "O" else "o"


def _pieces(words, turn):
    """The pieces that a word, or a list of words, means to this player."""
    meanings = {"own": MARKS[turn], "opponent": MARKS[1 - turn], "either": "OX", "any": "OX"}
    meanings |= {"O": "O", "X": "X", "block": "#", "none": ""}
    words = [words] if isinstance(words, str) else words
    return sorted({piece for word in words for piece in meanings[word]})


def _result(phrase, turn, mark=None):
    """Who wins by a phrase such as "mover loses", when `turn` would be next to move."""
    if phrase == "draw":
        return "draw"
    who, _, verb = phrase.rpartition(" ")
    if who == "mark":
        player = MARKS.index(mark)
    else:
        player = {"first": 0, "second": 1, "mover": 1 - turn, "stuck player": turn}[who]
    return PLAYERS[player if verb == "wins" else 1 - player]


def solve(rules, up_to_symmetry=False, start=None):
    """Map each position reachable from `start`, by default the empty board, to (result, plies).

    With `up_to_symmetry`, only the boards that `rules.canonical` gives are keys.
    """
    representative = rules.canonical if up_to_symmetry else str
    board, turn = start or rules.start
    positions = [(representative(board), turn)]
    parents = {positions[0]: []}
    values, moves_left = {}, defaultdict(int)
    for position in positions:  # The list grows as new positions are met.
        board, turn = position
        if result := rules.ending(board, turn):
            values[position] = (result, None if result == "draw" else 0)
            continue
        for after in rules.moves(board, turn):
            child = (representative(after), 1 - turn)
            if child not in parents:
                parents[child] = []
                positions.append(child)
            parents[child].append(position)
            moves_left[position] += 1

    # Work back from the wins, nearest first. The winner takes the first way in that appears, and
    # the loser the last.
    decided = deque(position for position, (result, _) in values.items() if result != "draw")
    while decided:
        child = decided.popleft()
        result, plies = values[child]
        for parent in parents[child]:
            if parent not in values:
                moves_left[parent] -= 1
                if result == PLAYERS[parent[1]] or not moves_left[parent]:
                    values[parent] = (result, plies + 1)
                    decided.append(parent)
    return {position: values.get(position, ("draw", None)) for position in positions}

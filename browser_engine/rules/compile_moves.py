"""Compiles the `[moves]` of a rule file. Each kind of move has a function here."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ..model import (
    EMPTY,
    MARKS,
    NO_PIECE,
    PLAYERS,
    SENT,
    SENT_HERE,
    Change,
    Grid,
    Guard,
    Link,
    Mark,
    Move,
    MoveKind,
    MoveName,
    Piece,
    PieceSet,
    Player,
    Topology,
)
from .numbers import numbered_pieces
from .pieces import BLOCK, CORRUPTED, PLAIN, ageing
from .piles import SIZE_CODES, coverings, piles, piles_in_play
from .schema import BoardRules, Rules

_TAKE = MoveName("take", "taking {cell}")
_PLACE = MoveName("place", "placing {a_piece} in {cell}", "{piece} in {cell}")
_DROP = MoveName("drop", "dropping into {cell}", "Drop into {cell}")
_CORRUPT = MoveName("corrupt", "corrupting {cell}", "Corrupt {cell}")
_SLIDE = MoveName("slide", "sliding from {source} to {cell}", "Slide {source} to {cell}")
_LIFT = MoveName("move", "moving the {piece} from {source} to {cell}", "Move {source} to {cell}")
_SWAP = MoveName("swap", "swapping", "Swap")
_NONE_LEFT = "there are no more of those pieces"


def compile_moves(
    rules: Rules, topology: Topology, pieces: PieceSet, player: Player
) -> tuple[Move, ...]:
    kinds = (_placings, _corruptions, _slides, _swaps)
    moves = [move for kind in kinds for move in kind(rules, topology, pieces, player)]
    if topology.parts:
        moves = [each for move in moves for each in _on_open_board(move, rules, topology, pieces)]
    return tuple(sorted(moves, key=lambda move: move.cell))


def all_pieces(rules: Rules) -> list[Piece]:
    """Every piece that these rules could mean, whether or not it is ever played."""
    if rules.moves[Player.FIRST].sizes:
        return [NO_PIECE, *piles(rules)]
    marks = [piece for mark in MARKS for piece in _pieces_of(mark, rules)]
    return [NO_PIECE, *marks, *CORRUPTED.values(), BLOCK, *numbered_pieces(rules), SENT_HERE]


def pieces_in_play(rules: Rules) -> tuple[Piece, ...]:
    first = rules.moves[Player.FIRST]
    if first.sizes or first.numbers:
        return (NO_PIECE, *(piles_in_play(rules) if first.sizes else numbered_pieces(rules)))
    made = {NO_PIECE, *_put_down(rules), *([SENT_HERE] if first.send else [])}
    made |= {CORRUPTED[mark.other] for player in PLAYERS for mark in _corruptible(rules, player)}
    made |= {
        each
        for piece in made
        if piece.mark and piece.lasts
        for each in _pieces_of(piece.mark, rules)
    }
    return tuple(piece for piece in all_pieces(rules) if piece in made)


def _pieces_of(mark: Mark, rules: Rules) -> list[Piece]:
    """What a mark is placed as, and then any older forms of it."""
    keep = rules.moves[mark.player].keep
    return ageing(mark, keep) if keep else [PLAIN[mark]]


def _placings(rules: Rules, topology: Topology, pieces: PieceSet, player: Player) -> Iterator[Move]:
    own, placeable = rules.moves[player], _placeable(rules, player)
    for piece in placeable:
        name, suffix = (_DROP if own.gravity else _TAKE), ""
        if len(placeable) > 1 or piece.supply:
            name, suffix = _PLACE, _suffix(piece)
        succession = ""
        if piece.mark and piece.lasts:
            succession = "".join(each.symbol for each in _pieces_of(piece.mark, rules)) + EMPTY
        ways = list(coverings(pieces.in_play, piece))
        for cell in (cell for cell in topology.cells if cell not in own.not_on):
            guards = (
                *_supply_guards(rules, pieces, piece),
                *_cell_guards(rules, topology, player, cell),
            )
            for before, after in ways:
                yield Move(
                    f"{cell + 1}{suffix}",
                    MoveKind.PLACE,
                    name,
                    cell,
                    before,
                    after,
                    guards=guards,
                    also_chosen_at=column_of(cell, topology).above if own.gravity else (),
                    succession=succession,
                )


def _suffix(piece: Piece) -> str:
    """What follows the cell in a move's code, where there is a choice: `5x`, `5m` or `5n7`."""
    if piece.number is not None:
        return f"n{piece.number}"
    return piece.letter if piece.size is None else SIZE_CODES[piece.size]


def _supply_guards(rules: Rules, pieces: PieceSet, piece: Piece) -> Iterator[Guard]:
    if piece.number is not None:
        yield Guard(piece.symbol, range(1), "that number has been used")
    elif piece.supply:
        yield Guard(pieces.holding(piece), range(piece.supply.pieces), _NONE_LEFT)
    elif piece.mark and (supply := rules.moves[piece.mark.player].pieces):
        yield Guard(placed_as(piece.mark), range(supply), _NONE_LEFT)


def _cell_guards(rules: Rules, topology: Topology, player: Player, cell: int) -> Iterator[Guard]:
    own = rules.moves[player]
    if cell in own.not_first and player is Player.FIRST:
        yield Guard(EMPTY, range(rules.start.count(EMPTY)), "the first move may not go there")
    if own.gravity and (below := column_of(cell, topology).below):
        yield Guard(EMPTY, range(1), "a piece would fall further", below)


class Column(NamedTuple):
    above: tuple[int, ...]
    below: tuple[int, ...]


def column_of(cell: int, topology: Topology) -> Column:
    """The other cells of a cell's column."""
    panel = next(panel for panel in topology.panels if cell in panel.cells)
    column = [
        n for n in topology.cells if n in panel.cells and (n - cell) % topology.row_length == 0
    ]
    return Column(tuple(n for n in column if n < cell), tuple(n for n in column if n > cell))


def _on_open_board(move: Move, rules: Rules, topology: Topology, pieces: PieceSet) -> list[Move]:
    """The move, but only while its board has no line, and the player is sent to no other."""
    board = next(part for part in topology.parts if move.cell in part)
    objection = "that board is won already" if topology.nesting else "that board is dead"
    no_line = [
        Guard(symbols, range(len(line)), objection, line)
        for line in topology.lines
        for symbols in pieces.counting_as.values()
        if symbols and line[0] in board
    ]
    if not rules.moves[Player.FIRST].send:
        return [move._replace(guards=(*move.guards, *no_line))]
    move = move._replace(sends=topology.nesting)
    is_free = Guard(SENT, range(1), "the last move sent the player to another board")
    return [move._replace(guards=(*move.guards, *no_line, is_free)), move._replace(before=SENT)]


def _corruptions(
    rules: Rules, topology: Topology, pieces: PieceSet, player: Player
) -> Iterator[Move]:
    """Written `5c`."""
    for mark in _corruptible(rules, player):
        before, after = PLAIN[mark].symbol, CORRUPTED[mark.other].symbol
        for cell in topology.cells:
            yield Move(f"{cell + 1}c", MoveKind.CONVERT, _CORRUPT, cell, before, after)


def _swaps(rules: Rules, topology: Topology, pieces: PieceSet, player: Player) -> Iterator[Move]:
    """Written `swap`. Only after the first move does one piece stand alone on this turn."""
    if player is Player.SECOND and rules.moves[player].swap:
        every_piece = pieces.symbols.replace(EMPTY, "")
        is_alone = Guard(every_piece, range(2), "only the first move can be swapped")
        for piece in _placeable(rules, Player.FIRST):
            before, after = piece.symbol, piece.swapped
            for cell in topology.cells:
                yield Move("swap", MoveKind.SWAP, _SWAP, cell, before, after, guards=(is_alone,))


def _slides(rules: Rules, topology: Topology, pieces: PieceSet, player: Player) -> Iterator[Move]:
    """Written `4-5`."""
    own = rules.moves[player]
    if own.slide == "none" or (not own.sizes and PLAIN[player.mark] not in pieces.in_play):
        return
    guards = () if own.slide_early else tuple(_all_placed(rules, topology, pieces, player))
    links = sorted(_slide_links(rules.board, topology, own.slide))
    for piece in (each for each in pieces.in_play if each.mark is player.mark and not each.pile):
        ways = list(coverings(pieces.in_play, piece))
        for source, cell in (pair for one, other in links for pair in ((one, other), (other, one))):
            code, name = f"{source + 1}-{cell + 1}", _LIFT if own.sizes else _SLIDE
            for left, lifted in ways:
                lifting = (Change(source, lifted, left),)
                for before, after in ways:
                    yield Move(
                        code, MoveKind.SLIDE, name, cell, before, after, lifting, guards, source
                    )


def _all_placed(
    rules: Rules, topology: Topology, pieces: PieceSet, player: Player
) -> Iterator[Guard]:
    own = rules.moves[player]
    supplies = {pieces.holding(p): p.supply.pieces for p in _placeable(rules, player) if p.supply}
    for symbols, count in (supplies or {placed_as(player.mark): own.pieces or 0}).items():
        yield Guard(symbols, range(count, topology.size + 1), "the pieces are not all down yet")


def slides_with_sizes(rules: Rules, topology: Topology) -> int:
    """How many slides a player's largest piece has, with every pile under it at either end."""
    return max(
        2 * len(_slide_links(rules.board, topology, own.slide)) * (1, 9, 81)[len(own.sizes) - 1]
        for own in rules.moves.values()
    )


def _slide_links(board: BoardRules, topology: Topology, slide: str) -> Sequence[Link]:
    if slide == "anywhere":
        return list(combinations(topology.cells, 2))
    if slide == "any neighbour":
        return topology.links
    if slide == "along lines":
        lines = [set(line) for line in topology.lines]
        return [link for link in topology.links if any(line >= set(link) for line in lines)]
    on_one_board = board.links if slide == "along links" else ()
    if slide == "rows and columns" and isinstance(board.shape, Grid):
        on_one_board = board.shape.steps(diagonals=False)
    return [
        (one + start, other + start)
        for start in range(0, board.size, board.shape.size)
        for one, other in on_one_board
        if board.missing.isdisjoint((one, other))
    ]


def placed_as(mark: Mark) -> str:
    """A piece counts against the supply of the mark it was placed as, even once corrupted."""
    return PLAIN[mark].symbol + CORRUPTED[mark.other].symbol


def _placeable(rules: Rules, player: Player) -> list[Piece]:
    if rules.moves[player].sizes or rules.moves[player].numbers:
        return [
            each for each in pieces_in_play(rules) if each.supply and each.supply.owner is player
        ]
    pieces = []
    for word in rules.moves[player].place:
        if word == "block":
            pieces.append(BLOCK)
        else:
            pieces += [_pieces_of(mark, rules)[0] for mark in _marks(word, player)]
    return list(dict.fromkeys(pieces))


def _put_down(rules: Rules) -> set[Piece]:
    """The pieces that somebody may place, or that stand on the board at the start."""
    uncorrupted = [p for p in all_pieces(rules) if p not in (*CORRUPTED.values(), SENT_HERE)]
    at_start = {piece for piece in uncorrupted if piece.symbol in rules.start}
    return at_start | {piece for player in PLAYERS for piece in _placeable(rules, player)}


def _corruptible(rules: Rules, player: Player) -> list[Mark]:
    marks = _marks(rules.moves[player].corrupt, player)
    return [mark for mark in marks if PLAIN[mark] in _put_down(rules)]


def _marks(word: str, player: Player) -> Sequence[Mark]:
    """The marks that a word means to this player."""
    if word in MARKS:
        return [Mark(word)]
    own, opposing = [player.mark], [player.other.mark]
    meanings = {"own": own, "opponent": opposing, "either": MARKS, "any": MARKS, "none": []}
    return meanings[word]

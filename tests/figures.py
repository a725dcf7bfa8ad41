"""The known figures of each game, found without the engine.

Most come from a separate plain solver. The classic counts are also Henry Bottomley's and OEIS
A008907, and Qubic's result is Oren Patashnik's (1980).
"""

from typing import NamedTuple

Value = tuple[str, int | None]
"""A result and its plies."""


class Figures(NamedTuple):
    """Counts are of reachable positions, finished ones included. None means not known."""

    start: Value
    positions: int | None = None
    positions_up_to_symmetry: int | None = None
    openings: dict[str, Value] | None = None
    """The value of each board after one move, up to symmetry."""
    results_up_to_symmetry: dict[str, int] | None = None
    finished_up_to_symmetry: dict[str, int] | None = None
    longest_win_plies: int | None = None
    games: int | None = None
    """How many sequences of moves finish the game, where play cannot go on for ever."""
    moves_by_value: dict[Value, str] | None = None
    """The codes of the first moves, by the value of the position after each."""
    results: dict[str, int] | None = None


FIGURES = {
    "classic": Figures(
        start=("draw", None),
        positions=5_478,
        positions_up_to_symmetry=765,
        openings={
            "O........": ("draw", None),
            ".O.......": ("draw", None),
            "....O....": ("draw", None),
        },
        results_up_to_symmetry={"draw": 151, "first": 412, "second": 202},
        finished_up_to_symmetry={"draw": 3, "first": 91, "second": 44},
        longest_win_plies=5,
        games=255_168,
    ),
    "corrupted": Figures(
        start=("first", 11),
        positions=1_253_119,
        positions_up_to_symmetry=160_218,
        openings={
            "O........": ("second", 14),
            ".O.......": ("second", 13),
            "....O....": ("first", 10),
        },
        results_up_to_symmetry={"draw": 375, "first": 81_532, "second": 78_311},
        finished_up_to_symmetry={"draw": 6, "first": 43_985, "second": 41_250},
        longest_win_plies=14,
        games=44_963_623_728,
    ),
    "misere": Figures(
        start=("draw", None),
        positions=5_478,
        positions_up_to_symmetry=765,
        openings={
            "O........": ("second", 8),
            ".O.......": ("second", 8),
            "....O....": ("draw", None),
        },
        results_up_to_symmetry={"draw": 140, "first": 127, "second": 498},
        finished_up_to_symmetry={"draw": 3, "first": 44, "second": 91},
        longest_win_plies=8,
        games=255_168,
    ),
    "wild": Figures(
        start=("first", 7),
        positions=18_753,
        positions_up_to_symmetry=2_694,
        openings={
            "O........": ("draw", None),
            "X........": ("draw", None),
            ".O.......": ("draw", None),
            ".X.......": ("draw", None),
            "....O....": ("first", 6),
            "....X....": ("first", 6),
        },
        results_up_to_symmetry={"draw": 149, "first": 1_319, "second": 1_226},
        finished_up_to_symmetry={"draw": 6, "first": 570, "second": 536},
        longest_win_plies=7,
        games=58_242_432,
    ),
    "misere-wild": Figures(
        start=("draw", None),
        positions=18_753,
        positions_up_to_symmetry=2_694,
        openings={
            "O........": ("second", 8),
            "X........": ("second", 8),
            ".O.......": ("second", 8),
            ".X.......": ("second", 8),
            "....O....": ("draw", None),
            "....X....": ("draw", None),
        },
        results_up_to_symmetry={"draw": 636, "first": 632, "second": 1_426},
        finished_up_to_symmetry={"draw": 6, "first": 536, "second": 570},
        longest_win_plies=8,
        games=58_242_432,
    ),
    "notakto": Figures(
        start=("first", 6),
        positions=450,
        positions_up_to_symmetry=87,
        openings={
            "X........": ("second", 6),
            ".X.......": ("second", 6),
            "....X....": ("first", 5),
        },
        results_up_to_symmetry={"first": 41, "second": 46},
        finished_up_to_symmetry={"first": 18, "second": 23},
        longest_win_plies=6,
        games=23_232,
    ),
    "free-flip": Figures(
        start=("second", 10),
        positions=1_253_119,
        positions_up_to_symmetry=160_218,
        openings={
            "O........": ("second", 9),
            ".O.......": ("second", 9),
            "....O....": ("second", 5),
        },
        results_up_to_symmetry={"draw": 72, "first": 79_265, "second": 80_881},
        finished_up_to_symmetry={"draw": 6, "first": 42_108, "second": 43_127},
        longest_win_plies=12,
        games=44_963_623_728,
    ),
    "block": Figures(
        start=("draw", None),
        positions=197_199,
        positions_up_to_symmetry=26_002,
        openings={
            "O........": ("draw", None),
            ".O.......": ("draw", None),
            "....O....": ("draw", None),
            "....#....": ("draw", None),
            ".......#.": ("draw", None),
            "........#": ("draw", None),
        },
        results_up_to_symmetry={"draw": 16_560, "first": 5_771, "second": 3_671},
        finished_up_to_symmetry={"draw": 1_514, "first": 1_280, "second": 828},
        longest_win_plies=7,
        games=172_498_032,
    ),
    "tapatan": Figures(
        start=("first", 9),
        positions=5_390,
        positions_up_to_symmetry=744,
        openings={
            "O........": ("draw", None),
            ".O.......": ("second", 7),
            "....O....": ("first", 8),
        },
        results_up_to_symmetry={"draw": 176, "first": 282, "second": 286},
        finished_up_to_symmetry={"first": 42, "second": 21},
        longest_win_plies=10,
    ),
    "achi": Figures(
        start=("first", 11),
        positions=5_716,
        positions_up_to_symmetry=793,
        openings={
            "O........": ("second", 11),
            ".O.......": ("second", 9),
            "....O....": ("first", 10),
        },
        results_up_to_symmetry={"first": 474, "second": 319},
        finished_up_to_symmetry={"first": 97, "second": 46},
        longest_win_plies=11,
    ),
    "4x3": Figures(
        start=("first", 7),
        positions=111_973,
        positions_up_to_symmetry=28_275,
        openings={
            "O...........": ("first", 8),
            ".O..........": ("first", 6),
            "....O.......": ("second", 9),
            ".....O......": ("first", 6),
        },
        results_up_to_symmetry={"draw": 776, "first": 16_850, "second": 10_649},
        finished_up_to_symmetry={"draw": 10, "first": 5_125, "second": 3_052},
        longest_win_plies=9,
        games=151_188_768,
    ),
    "4x4": Figures(
        start=("draw", None),
        positions=9_722_011,
        positions_up_to_symmetry=1_217_977,
    ),
    "cube": Figures(
        start=("first", 7),
        openings={
            "O..........................": ("second", 9),
            ".O.........................": ("second", 9),
            "....O......................": ("second", 9),
            ".............O.............": ("first", 6),
        },
    ),
    "qubic": Figures(
        start=("first", None),
    ),
    "vanishing": Figures(
        start=("first", 13),
        positions=128_170,
        moves_by_value={("draw", None): "1 3 5 7 9", ("first", 12): "2 4 6 8"},
        results={"draw": 13_193, "first": 54_853, "second": 60_124},
        longest_win_plies=17,
    ),
    "connect-three": Figures(
        start=("first", 9),
        positions=41_750,
        moves_by_value={("first", 14): "13 16", ("first", 8): "14 15"},
        results={"draw": 340, "first": 24_273, "second": 17_137},
        longest_win_plies=14,
    ),
    "torus": Figures(
        start=("first", 7),
        positions=5_194,
        moves_by_value={("first", 6): "1 2 3 4 5 6 7 8 9"},
        results={"first": 3_610, "second": 1_584},
        longest_win_plies=7,
    ),
    "nine-holes": Figures(
        start=("draw", None),
        positions=5_470,
        moves_by_value={("draw", None): "1 2 3 4 5 6 7 8 9"},
        results={"draw": 2_446, "first": 1_656, "second": 1_368},
        longest_win_plies=3,
    ),
    "picaria": Figures(
        start=("first", 7),
        positions=4_253,
        moves_by_value={("first", 6): "1 2 3 4 6 7 8 9"},
        results={"draw": 916, "first": 2_045, "second": 1_292},
        longest_win_plies=7,
    ),
    "shisima": Figures(
        start=("draw", None),
        positions=3_200,
        moves_by_value={("draw", None): "1-8 2-9 3-4", ("second", 11): "1-9 3-9"},
        results={"draw": 1_024, "first": 1_088, "second": 1_088},
        longest_win_plies=11,
    ),
    "notakto-2": Figures(
        start=("second", 11),
        positions=202_500,
        moves_by_value={
            ("second", 10): "1 2 3 4 6 7 8 9 10 11 12 13 15 16 17 18",
            ("second", 8): "5 14",
        },
        results={"first": 98_280, "second": 104_220},
        longest_win_plies=11,
    ),
    "tesseract": Figures(start=("first", 7)),
    "balanced": Figures(
        start=("second", 18),
        positions=1_023_621,
        positions_up_to_symmetry=130_505,
        openings={".O.......": ("second", 17), "....O....": ("second", 17)},
        results_up_to_symmetry={"first": 65_252, "second": 65_253},
        finished_up_to_symmetry={"first": 26_475, "second": 26_475},
        longest_win_plies=18,
    ),
    "5x5": Figures(start=("draw", None)),
    "ultimate": Figures(start=("unknown", None)),
    "gobblers": Figures(start=("first", 13)),
    "numerical": Figures(start=("first", 9)),
    "order-and-chaos": Figures(start=("unknown", None)),
}
FIGURES["pick15"] = FIGURES["classic"]

CLASSIC_POSITIONS_BY_PLY = [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]
"""Up to symmetry."""
CLASSIC_GAMES_UP_TO_SYMMETRY = 26_830
"""Moves that give equivalent boards count once."""
CLASSIC_GAMES_BY_ENDING = {
    (5, "first"): 1_440,
    (6, "second"): 5_328,
    (7, "first"): 47_952,
    (8, "second"): 72_576,
    (9, "first"): 81_792,
    (9, "draw"): 46_080,
}
"""Keyed by the number of plies played and the result."""
CORRUPTED_DRAWN_GAMES = 728_509_088

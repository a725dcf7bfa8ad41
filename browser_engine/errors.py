"""Everything the engine refuses. Each message is a sentence fit to show a reader."""


class OxoError(Exception):
    """The base of every refusal."""


class UnknownGameError(OxoError):
    """No game has this ID."""


class RulesError(OxoError):
    """A rule file is malformed or contradicts itself."""


class TooLargeError(RulesError):
    """The rules are sound, but the game is beyond the solver's limit."""


class StrategyError(OxoError):
    """A stated strategy is malformed, or some defence beats it."""


class AddressError(OxoError):
    """An address has a parameter that makes no sense."""


class BoardError(OxoError):
    """A board string was refused."""

    def __init__(self, message: str, suggestion: str | None = None) -> None:
        super().__init__(message)
        self.suggestion = suggestion
        """A legal board that the writer may have meant. It is offered, never assumed."""


class MalformedBoardError(BoardError):
    """The text does not spell a board of this game."""


class AmbiguousBoardError(BoardError):
    """The text spells more than one board."""


class ImpossibleBoardError(BoardError):
    """The text spells a board that no game can reach."""


class MoveError(OxoError):
    """A move was refused."""


class MalformedMoveError(MoveError):
    """The text does not spell a move of this game."""


class IllegalMoveError(MoveError):
    """The text spells a move that cannot be made in this position."""


def wrong_type(what: str, expected: str, value: object) -> TypeError:
    given = "None" if value is None else type(value).__name__
    return TypeError(f"{what} must be {expected}, not {given}.")

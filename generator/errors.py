"""What the generator refuses, beyond the engine's own errors."""

from browser_engine import OxoError


class FileError(OxoError):
    """A file cannot be read or written."""


class BuildError(OxoError):
    """The site cannot be built or served as asked."""


class ChapterError(BuildError):
    """A chapter is malformed, or says something that the solver contradicts."""

"""Calls somebody's Python function for each question. Usage: call.py FILE NAME

A question is a line of JSON, `[board, mark]`, and so is its answer. This may run in their own
Python, so it imports nothing of ours.
"""

import inspect
import json
import os
import sys
import traceback
from collections.abc import Callable, Mapping
from importlib.machinery import SourceFileLoader
from operator import attrgetter
from pathlib import Path
from types import ModuleType, TracebackType
from typing import Any


def _load(file: Path, name: str) -> Any:
    """As an import would, so that code under `if __name__ == "__main__"` does not run."""
    sys.path[0], sys.argv = str(file.resolve().parent), [str(file)]
    module = ModuleType("_bot")
    module.__file__, sys.modules["_bot"] = str(file), module
    try:
        SourceFileLoader("_bot", str(file)).exec_module(module)
    except EOFError:
        sys.exit(f'{file} asks for input as it loads. Put that under `if __name__ == "__main__":`.')
    try:
        return attrgetter(name)(module)
    except AttributeError:
        own = (key for key, each in vars(module).items() if inspect.isfunction(each))
        sys.exit(f"{file} has no function {name}. It has: {', '.join(own) or 'none'}.")


def _takes_a_mark(function: Callable[..., Any]) -> bool:
    """A second parameter with a default, such as `depth=0`, is often for something else."""
    every = inspect.signature(function).parameters.values()
    ordered = [each for each in every if each.kind <= each.POSITIONAL_OR_KEYWORD]
    return any(
        each.default in (each.empty, "O", "X") or each.name in ("mark", "player")
        for each in ordered[1:2]
    )


def _plain(value: Any) -> Any:
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, Mapping):
        return {str(_plain(key)): _plain(each) for key, each in value.items()}
    if isinstance(value, (set, frozenset)):
        return sorted(str(_plain(each)) for each in value)
    return list(map(_plain, value)) if isinstance(value, (list, tuple)) else value


def _show_error(_: object, error: BaseException, trace: TracebackType | None) -> None:
    """Only the frames of their own code."""
    frames = traceback.extract_tb(trace)
    own = [each for each in frames if each.filename != __file__ and each.filename[0] != "<"]
    print(*traceback.format_list(own), *traceback.format_exception_only(error), sep="", end="")


def _main() -> None:
    # The function's own `print` and `input` must not meet the questions and answers.
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.excepthook = _show_error
    function = _load(Path(sys.argv[1]), sys.argv[2])
    arguments = 2 if _takes_a_mark(function) else 1
    for question in questions:
        answer = function(*json.loads(question)[:arguments])
        print(json.dumps(_plain(answer), default=repr), file=answers, flush=True)


if __name__ == "__main__":
    _main()

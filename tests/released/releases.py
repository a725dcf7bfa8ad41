"""Reads the releases' fixtures, and holds today's answers to them."""

import json
import re
from pathlib import Path

import pytest

from tests.released.answers import without_wording


def releases_with(file):
    return sorted(path.parent for path in Path(__file__).parent.glob(f"*/{file}"))


each_release = pytest.mark.parametrize(
    "release", releases_with("api.json"), ids=lambda release: release.name
)


def fixture(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


def each_case(name, part, slow=None):
    """Runs a test for each question in a fixture, marking those that match the pattern `slow`.

    A question that several releases answered alike is asked once.
    """
    cases, seen = [], []
    for release in releases_with(f"{name}.json"):
        pinned = fixture(release, name).get(part, {})
        for question, released in pinned.items() if isinstance(pinned, dict) else pinned:
            if (question, released) in seen:
                continue
            seen.append((question, released))
            text = " ".join(question.values()) if isinstance(question, dict) else question
            marks = [pytest.mark.slow] if slow and re.search(slow, text) else []
            id = f"{release.name} {text[:80]}"
            cases.append(pytest.param(release, question, released, id=id, marks=marks))
    assert cases, f"No release has {part} in {name}.json"
    return pytest.mark.parametrize(("release", "question", "released"), cases)


def records_in(output):
    return [without_wording(json.loads(line)) for line in output.splitlines()]


def assert_keeps(today, released, where="the answer"):
    """Today's answer may have more keys than the release's, and may differ in nothing else."""
    if isinstance(released, dict):
        for key, value in released.items():
            assert key in today, f"{where} has lost {key!r}"
            assert_keeps(today[key], value, f"{where}[{key!r}]")
    elif isinstance(released, list):
        assert len(today) == len(released), where
        for index, value in enumerate(released):
            assert_keeps(today[index], value, f"{where}[{index}]")
    elif isinstance(released, float):
        assert today == pytest.approx(released, abs=1e-9), where
    else:
        assert today == released, where
        assert isinstance(today, bool) == isinstance(released, bool), where

"""Boards as they appear in bug reports and data files, each with its right reading."""

import json
from pathlib import Path

import pytest

from browser_engine import BoardError, analyse, load_game

FORMS = json.loads(Path(__file__).with_name("board-forms.json").read_text("utf-8"))


@pytest.mark.parametrize("form", FORMS, ids=range(len(FORMS)))
def test_a_form_is_read_rightly_or_refused(form):
    game = load_game("classic")
    if form["board"] is None:
        with pytest.raises(BoardError):
            analyse(form["text"], game)
    else:
        analysis = analyse(form["text"], game)
        assert analysis.board == form["board"]
        assert analysis.starts == form.get("starts", analysis.starts)

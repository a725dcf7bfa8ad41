import click
import pytest
from click.testing import CliRunner

from generator.cli import oxo as group

CONTEXT = click.Context(group)
TAKING_ONE_VALUE = [
    pytest.param(name, option, id=f"{name} {option.opts[0]}")
    for name in group.list_commands(CONTEXT)
    for option in group.get_command(CONTEXT, name).params
    if isinstance(option, click.Option) and not option.is_flag and not option.multiple
]


@pytest.mark.parametrize(("command", "option"), TAKING_ONE_VALUE)
def test_no_option_drops_one_of_two_values(command, option):
    one, other = getattr(option.type, "choices", "12")[:2]
    flag = option.opts[0]
    arguments = [flag, *[one] * option.nargs, f"{flag}={other}", *[other] * (option.nargs - 1)]
    done = CliRunner().invoke(group, [command, *arguments, "--help"])
    assert done.exit_code == 2
    assert f"{flag} is given more than once" in done.output


def test_two_games_are_not_solved_as_the_second(oxo):
    done = oxo("solve", "--game", "misere", "--game", "wild", status=2)
    assert "--game is given more than once" in done.stderr
    assert not done.stdout


def test_one_value_may_be_given_twice(oxo):
    twice = "--starts", "x", "--json", "--game=classic", "--starts", "X", "--json", "--game=classic"
    assert '"starts": "X"' in oxo("lookup", "-O-X-----", *twice).stdout


def test_a_value_that_looks_like_an_option_is_no_repeat(oxo):
    assert "--file" in oxo("lookup", "--file", "--file", "--json", status=1).stderr


def test_a_result_cannot_be_given_two_meanings(oxo):
    assert "two meanings" in oxo("check", "-", "--results", "1=X,0=draw,1=O", status=2).stderr

"""Programs as bots, however they behave."""

import os
import shlex
import signal
import sys
import time
from contextlib import closing

import psutil
import pytest

from browser_engine import BotError, OxoError, Position
from generator.bots.program import Program
from tests.conftest import running_oxo

START = Position.start("classic")
PATIENT = 60
PRELUDE = """
import os, signal, subprocess, sys, time
def first_empty(line): return line.index(".") + 1
def note(pid): print(pid, file=open(sys.argv[0] + ".pids", "a"), flush=True)
def child(**options): note(subprocess.Popen(["sleep", "600"], **options).pid)
note(os.getpid())
"""


class Script:
    """A bot, and the processes that it says it has started."""

    def __init__(self, folder):
        self._path, self._pids, self.said = folder / "a bot.py", folder / "a bot.py.pids", []

    def command(self, code):
        self._path.write_text(PRELUDE + code)
        return shlex.join([sys.executable, "-S", str(self._path)])

    def play(self, code, timeout=PATIENT):
        """Its answers, as it plays both sides for three moves."""
        answers = []
        with closing(Program(self.command(code), timeout, self.said.append)) as program:
            for _ in range(3):
                answers.append(program(START.play(*answers)))
        return answers

    @property
    def pids(self):
        return list(map(int, self._pids.read_text().split())) if self._pids.exists() else []


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def eventually(condition):
    deadline = time.monotonic() + PATIENT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def script(tmp_path):
    """No test may leave any of the bot's processes behind."""
    yield (script := Script(tmp_path))
    assert script.pids
    eventually(lambda: not any(map(is_running, script.pids)))


@pytest.mark.parametrize(
    ("code", "processes"),
    [
        ("for line in sys.stdin: print(first_empty(line), flush=True)", 1),
        ("for line in sys.stdin: print(first_empty(line))", 1),
        (r"for line in sys.stdin: print(f'\ufeff {first_empty(line)} \r\n\r')", 1),
        ("while True: print(first_empty(input()))", 1),
        ("for line in sys.stdin: os.write(2, b'x' * 2**20); print(first_empty(line))", 1),
        ("child(); child(start_new_session=True)\nwhile True: print(first_empty(input()))", 3),
        ("print(first_empty(input()))", 3),
        ("print(first_empty(input()), end='')", 3),
        ("print(first_empty(input())); sys.exit(7)", 3),
        ("child(); print(first_empty(input()))", 6),
        ("for _ in 'ab': print(first_empty(input()))", 2),
    ],
)
def test_a_program_is_started_only_as_often_as_it_exits(script, code, processes):
    assert script.play(code) == ["1", "2", "3"]
    assert len(script.pids) == processes


@pytest.mark.parametrize(
    ("code", "asked", "reason"),
    [
        ("input(); 1 / 0", "......... O", "status 1.*\n(.*\n)+  ZeroDivisionError"),
        ("pass", "......... O", "status 0, without answering"),
        ("child(); input(); sys.exit(3)", "......... O", "status 3"),
        ("os.kill(os.getpid(), signal.SIGKILL)", "......... O", "signal 9"),
        ("for _ in 'ab': print(first_empty(input()))\ninput(); 1 / 0", "OX....... O", "status 1"),
        ("print({'.........': 1}[input()[:9]])", "O........ X", "KeyError"),
        ("while True: os.write(1, b'5' * 4096)", "......... O", "over 10,000 bytes"),
        (r"while True: os.write(1, b'\n' * 4096)", "......... O", "over 10,000 bytes"),
        (r"while input(): os.write(1, b'1\nthinking\n')", "......... O", "more than one line"),
        (r"os.write(2, b'\x1b[2J\xff'); sys.exit(1)", "......... O", r"\\x1b\[2J"),
    ],
)
def test_a_failure_is_reported_with_the_position(script, code, asked, reason):
    with pytest.raises(BotError, match=reason) as failure:
        script.play(code)
    assert f"“{asked}”" in str(failure.value)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("signal.signal(signal.SIGTERM, signal.SIG_IGN); child(); time.sleep(600)", "within 1 s"),
        ("while True: os.write(2, b'x' * 4096)", "within 1 s"),
        ("print(5, end=''); time.sleep(600)", "did not end the line"),
        ("os.close(1); time.sleep(600)", "closed its output"),
    ],
)
def test_a_program_that_hangs_is_given_up(script, code, reason):
    with pytest.raises(BotError, match=reason):
        script.play(code, timeout=1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "code",
    [
        "print(first_empty(sys.stdin.read()))",
        "with open(1, 'w') as out:\n for line in sys.stdin: print(first_empty(line), file=out)",
    ],
)
def test_a_program_that_answers_only_at_the_end_of_its_input_is_given_that(script, code):
    assert script.play(code, timeout=1.5) == ["1", "2", "3"]
    [advice] = script.said
    assert "flush" in advice


@pytest.mark.parametrize(
    ("command", "cause"),
    [("./no-such-bot", "No such file"), ("'bot", "No closing quotation"), (" ", "empty")],
)
def test_a_command_that_cannot_be_run_is_refused(command, cause):
    with pytest.raises(OxoError, match=f"Cannot run .*{cause}"):
        Program(command, PATIENT, print)(START)


@pytest.mark.slow
@pytest.mark.parametrize("stop", ["INT", "TERM", "HUP", "QUIT", "USR1", "ALRM", "KILL"])
@pytest.mark.parametrize("words", ["grade --run ", "match --players random run:"])
def test_stopping_the_command_ends_the_bot_and_its_children(script, words, stop, tmp_path):
    *arguments, prefix = words.split(" ")
    bot = prefix + script.command("child(); child(start_new_session=True); time.sleep(600)")
    number = signal.Signals[f"SIG{stop}"]
    with running_oxo(*arguments, bot, "--timeout", 600, cwd=tmp_path) as process:
        eventually(lambda: len(script.pids) == 3)
        os.killpg(process.pid, number)
        assert process.wait(PATIENT) == (130 if stop in ("INT", "TERM") else -number)
        assert "Traceback" not in process.stderr.read()

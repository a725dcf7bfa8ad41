"""Pins a release: puts questions.toml to it, and keeps its answers in a folder named by its commit.

    PYTHONPATH=A_CLEAN_CHECKOUT_OF_THE_RELEASE python tests/released/remake.py

The tests hold today's code to every such folder. A failing test is never a reason to edit one.
"""

import json
import os
import random
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from hashlib import sha256
from html import unescape
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import answers

import browser_engine
from browser_engine import Game, analyse, game_ids, load_game, solve
from generator.plugin.config import GuideConfig
from tests.host_project import write_files
from tests.visitor import GAMES, Visitor

HERE = Path(__file__).resolve().parent
CHECKOUT = Path(browser_engine.__file__).resolve().parent.parent
QUESTIONS = tomllib.loads((HERE / "questions.toml").read_text("utf-8"))
FORMATS = ("oxo", "csv")
STORED_WHOLE = ("notakto", "tapatan")


def main():
    if git("status", "--porcelain"):
        sys.exit(f"{CHECKOUT} has changes, so it is not a release.")
    folder = HERE / git("rev-parse", "--short=7", "HEAD")
    for name in ("rules", "exports", "proofs"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    os.chdir(folder)
    shutil.copy(CHECKOUT / "generator/assets/service-worker.js", folder)
    os.environ["PYTHONPATH"] = str(CHECKOUT)
    write_files(folder, QUESTIONS["files"])
    pin_api()
    pin_rules()
    pin_exports()
    pin_proofs()
    pin_commands()
    pin_addresses()
    pin_storage()
    pin_projects()


def pin_api():
    names = {name: getattr(browser_engine, name) for name in browser_engine.__all__}
    errors = {name: each for name, each in names.items() if name.endswith("Error")}
    write(
        "api.json",
        names=list(names),
        game_ids=game_ids(),
        parameters={name: answers.parameters_of(name) for name in QUESTIONS["called"]},
        bases={name: error.__base__.__name__ for name, error in errors.items()},
        analyses=[[each, answers.analysis_of(**each)] for each in QUESTIONS["analyses"]],
        readings=[[each, answers.reading_of(**each)] for each in QUESTIONS["readings"]],
        expressions={each: answers.value_of(each) for each in QUESTIONS["expressions"]},
    )


def pin_rules():
    texts = {id: GAMES[id]["toml"] for id in game_ids()} | QUESTIONS["rules"]
    figures = {}
    for id, text in texts.items():
        Path(f"rules/{id}.toml").write_bytes(text.encode())
        figures[id] = json.loads(oxo(f"solve --rules rules/{id}.toml --stats --json").stdout)
    tiny = [
        each["rules"].format(value) for each in QUESTIONS["phrases"] for value in each["values"]
    ]
    write("rules.json", figures=figures, phrases={text: answers.results_of(text) for text in tiny})


def pin_exports():
    ids = [id for id in game_ids() if id != "4x4" and solve(load_game(id)).positions]
    games = [f"--game {id}" for id in ids]
    games += [f"--rules rules/{id}.toml" for id in QUESTIONS["rules"]]
    commands = [f"export {game} --format {format}" for game in games for format in FORMATS]
    write("exports.json", sha256={each: sha256(oxo(each).stdout).hexdigest() for each in commands})
    for id in STORED_WHOLE:
        for format in FORMATS:
            oxo(f"export --game {id} --format {format} --out exports/{id}.{format}")


def pin_proofs():
    for id in ("4x3", "cube"):
        oxo(f"prove --game {id} --out proofs/{id}.proof")


def pin_commands():
    listing = oxo("--help").stdout.decode().partition("Commands:")[2]
    names = re.findall(r"^  (\w+)", listing, re.MULTILINE)
    write(
        "commands.json",
        flags={name: answers.flags_in(oxo(f"{name} --help").stdout.decode()) for name in names},
        commands={command: outcome_of(command) for command in QUESTIONS["commands"]},
        matches={command: json.loads(oxo(command).stdout) for command in QUESTIONS["matches"]},
    )


def outcome_of(command):
    done = oxo(command, check=False)
    lines = done.stdout.splitlines() if "--json" in command else []
    records = [answers.without_wording(json.loads(line)) for line in lines]
    outcome = {"status": done.returncode, "records": records}
    return outcome | {"reports_failure": True} if done.returncode and done.stdout else outcome


def pin_addresses():
    addresses = list(QUESTIONS["addresses"])
    for lab in (Visitor("lab", settings) for settings in QUESTIONS["labs"]):
        addresses += [f"lab/?{lab.query}", link(lab, "explore"), link(lab, "play")]
    shown = {address: answers.shown_by(answers.visit(address)) for address in addresses}
    write("addresses.json", addresses=shown)


def link(visitor, id):
    return unescape(re.search(rf'id="{id}"[^>]* href="\.\./(.*?)"', visitor.html)[1])


def pin_storage():
    """Play as a careless reader would, solve some puzzles, and keep what the browser would."""
    random.seed(0)
    lab_game = urlencode({"rules": Visitor("lab", QUESTIONS["labs"][0]).parameters["rules"]})
    games = [f"game={id}" for id in ("classic", "corrupted", "block", "tapatan")] + [lab_game]
    tables = [f"play/?{game}&opponent=random" for game in games]
    tables += ["play/?game=classic&opponent=human", "play/?game=classic&starts=X&opponent=careful"]
    mistakes = [f"puzzles/?{game}&kind=mistakes" for game in games]
    puzzles = ["puzzles/?game=classic&kind=win", "puzzles/?game=classic&kind=save&level=hard"]

    storage = None
    for address in tables:
        for _ in range(4):
            visitor = answers.visit(address, storage)
            while visitor.cells:
                visitor.play(random.choice(visitor.cells))
            storage = visitor.saved
        if lab_game in address:
            finished_lab_game = latest_game(storage)
    for address in [*puzzles, *puzzles, mistakes[0], mistakes[1], mistakes[-1]]:
        storage = solved(answers.visit(address, storage)).saved
    unfinished = {}
    for address in [*tables[1:], tables[0]]:
        visitor = answers.visit(address, storage)
        storage = visitor.play(visitor.cells[4]).saved
        unfinished[f"play/?{visitor.query}"] = answers.shown_by(visitor)
    write(
        "storage.json",
        **latest_game(storage),
        finished_lab_game=finished_lab_game,
        unfinished=unfinished,
        progress={
            address: answers.progress_on(answers.visit(address, storage))
            for address in [*tables, *puzzles, *mistakes]
        },
    )


def latest_game(storage):
    visitor = answers.visit("play/", storage)
    return {"storage": storage, "shown": answers.shown_by(visitor) | answers.progress_on(visitor)}


def solved(puzzle):
    rules = puzzle.parameters.get("rules")
    game = Game(rules) if rules else load_game(puzzle.parameters["game"])
    while puzzle.cells:
        puzzle.play(analyse(puzzle.board, game, starts="O").moves[0].cell)
    return puzzle


def pin_projects():
    """One project as `oxo new` writes it, and one that uses all that the plugin offers."""
    shutil.rmtree("projects/new", ignore_errors=True)
    oxo("new projects/new --game notakto --rules rules/two-shelves.toml")
    Path("projects/new/requirements.txt").unlink()  # It says where the checkout is.
    with Path("projects/every-option/docs/chapter.md").open("a", encoding="utf-8") as chapter:
        for each in QUESTIONS["chapter"]:
            title = re.sub(r"[^\w .,()=|]", lambda match: f"&#{ord(match[0])};", each)
            shown = f"{each} | join('; ')" if each.startswith("(") else each
            print(f'<div><samp title="{title}">{{{{ {shown} }}}}</samp></div>', file=chapter)
    sites = {}
    for project in sorted(Path("projects").iterdir()):
        with TemporaryDirectory() as folder:
            oxo("build", cwd=shutil.copytree(project, folder, dirs_exist_ok=True))
            sites[project.name] = answers.contents_of(Path(folder, "site"))
    defaults = GuideConfig()
    defaults.validate()
    write("projects.json", options=dict(defaults), sites=sites)


def git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=CHECKOUT, text=True).strip()


def oxo(command, check=True, cwd=None):
    arguments = [sys.executable, "-m", "generator", *shlex.split(command)]
    return subprocess.run(arguments, capture_output=True, check=check, cwd=cwd)


def write(name, **parts):
    Path(name).write_bytes(f"{laid_out(parts)}\n".encode())


def laid_out(value, indent=""):
    """JSON with each small list or object on one line."""
    text, deeper = json.dumps(value, ensure_ascii=False), indent + "  "
    if len(text) <= 160 or not isinstance(value, dict | list):
        return text
    if isinstance(value, list):
        lines = [deeper + laid_out(each, deeper) for each in value]
    else:
        lines = [f"{deeper}{json.dumps(key)}: {laid_out(value[key], deeper)}" for key in value]
    return "\n".join([text[0], ",\n".join(lines), indent + text[-1]])


if __name__ == "__main__":
    main()

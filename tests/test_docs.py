"""The docs' examples are run, and what they show must be what is printed."""

import re
import shlex
from pathlib import Path

import click
import pytest

from gameai.app.game import game_names
from gameai.cli.commands import figures_of
from scripts import commands_page
from tests.support import ROOT, attempt, run

DOCS = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", *DOCS, ROOT / "CHANGELOG.md", ROOT / "fixtures" / "README.md"]
BLOCK = re.compile(r"^```(.*?)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def text_of(page):
    return page.read_text("utf-8")


@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```console" in text_of(p)], ids=lambda p: p.name
)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for info, body in BLOCK.findall(text_of(page)):
        if named := re.search(r'title="(.+)"', info):
            Path(named[1]).write_text(body, "utf-8")
        for example in body.split("$ gameai ")[1:] if info == "console" else ():
            command, *shown = example.splitlines()
            outcome = attempt(shlex.join(shlex.split(command, comments=True)))
            shows_a_refusal = bool(shown and shown[0]) and outcome.err.startswith(shown[0])
            assert outcome.status in ((1,) if shows_a_refusal else (0, 3)), outcome.err
            printed = iter(line.rstrip() for line in (outcome.out + outcome.err).splitlines())
            for line in shown:
                assert line in ("...", "") or line in printed, f"{command}: {line}\n{outcome.out}"


def test_the_turn_in_the_readme_is_a_real_one():
    run("new scythe --me polania --automa togawa --seed 4")
    eighth = [run("next").out for _ in range(8)][-1]
    assert eighth.startswith(BLOCK.search(text_of(PAGES[0]))[2])


def test_the_commands_page_is_current():
    assert text_of(commands_page.PAGE) == commands_page.page(), "run scripts/commands_page.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_source_files_that_it_names_are_there(page):
    tops = "app|cli|events|examples|games|projections|rules|scripts|tests|web|wording"
    named = re.findall(rf"`((?:{tops})/[a-z_/]*(?:/|\.py|\.sh))`", text_of(page))
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_the_readme_lists_every_page():
    assert [p.name for p in DOCS if f"(docs/{p.name})" not in text_of(PAGES[0])] == []


def test_every_option_has_its_help():
    figures = [f"--{name}" for game in game_names() for name in figures_of(game)]
    options = [
        param
        for ctx in commands_page.contexts()
        for param in ctx.command.params
        if isinstance(param, click.Option)
    ]
    assert {option.opts[0] for option in options if not option.help} == set(figures)

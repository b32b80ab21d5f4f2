"""A whole game as one web page that needs nothing else."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from string import Template
from typing import Any

from markupsafe import Markup, escape

from gameai import __version__
from gameai.app.saved_game import SavedGame
from gameai.app.set_up import set_up_of
from gameai.events.refusal import printable
from gameai.web import board
from gameai.web.picture import MAP, Moment, Picture, picture_of
from gameai.web.replay import articles, plot, timeline
from gameai.web.replay.slides import Slide, slides
from gameai.web.svg import join, tag, use
from gameai.wording import drawings, language, story
from gameai.wording import replay as words
from gameai.wording.narrator import Narrator, narrator_of
from gameai.wording.set_up import set_up_words_of
from gameai.wording.text import Message, Term, say, say_as, say_counted

_LABELS: dict[str, Message | Term] = {
    "no_scripts": words.NO_SCRIPTS,
    "whole_game": words.WHOLE_GAME,
    "story": words.STORY,
    "highlights_title": words.HIGHLIGHTS,
    "key_title": drawings.KEY,
    "turn": drawings.TURN,
    "close": drawings.CLOSE,
    "hint": words.HINT,
    "step": words.STEP,
    "previous": words.PREVIOUS,
    "next": words.NEXT,
}


def render(saved: SavedGame) -> str:
    picture, narrator = picture_of(saved.name), narrator_of(saved.name)
    row = slides(saved)
    style = board.style() + board.asset("replay/page.css")
    script = board.script() + board.asset("replay/page.js")
    game, name, last = narrator.title(), printable(saved.path.stem), row[-1].state
    demo = (
        [say("A demo: an unofficial stand-in played the human.")]
        if saved.match.history.started.demo
        else []
    )
    hexes = set(picture.hexes(last))
    told = [articles.article(narrator, slide, index, hexes) for index, slide in enumerate(row)]
    parts = {
        "language": language.spoken(),
        "policy": _policy(style, script),
        "style": Markup(style),
        "script": Markup(script),
        "title": say("{game} replay: {name}", game=game, name=name),
        "game": game,
        "name": name,
        "summary": " · ".join(_summary(saved, narrator, row[-1])),
        "notes": " ".join([*demo, *picture.notes(last)]),
        "articles": join(told),
        "last": len(row) - 1,
        "credit": say(
            "Made by gameai {version}, an unofficial fan project that the makers of {game} have "
            "not endorsed. The drawing is our own.",
            version=__version__,
            game=game,
        ),
        **_drawings(picture, row),
        **_highlights(row, [list(picture.moments(slide.state, slide.events)) for slide in row]),
        **{place: message() for place, message in _LABELS.items()},
    }
    page = Template(board.asset("replay/page.html"))
    return page.substitute({place: escape(part) for place, part in parts.items()})


def _policy(style: str, script: str) -> str:
    """Nothing may load or run but our one style sheet and our one script."""

    def allowed(source: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; style-src {allowed(style)}; script-src {allowed(script)}; "
        "base-uri 'none'; form-action 'none'"
    )


def _summary(saved: SavedGame, narrator: Narrator[Any], last: Slide) -> Iterator[str]:
    stored = set_up_of(saved.name).lineup(saved.match.history.started.options)
    level, opponent, played_as = set_up_words_of(saved.name).lineup(stored)
    yield say("{played_as} against {opponent}", played_as=played_as, opponent=opponent)
    yield level
    yield say_counted("{count} turn", "{count} turns", count=last.step.turns)
    if last.state.result:
        yield story.verdict(narrator, last.state.result)
    else:
        yield (
            say_as("of a game", "over, but not scored")
            if last.state.over
            else say_as("of a game", "unfinished")
        )


def _drawings(picture: Picture[Any], row: Sequence[Slide]) -> dict[str, object]:
    figures = [picture.figures(slide.state, slide.events) for slide in row]
    values = [picture.values(slide.state) for slide in row]
    return {
        "symbols": board.symbols(picture),
        "map": join(timeline.figures([[f for f in step if f.id == MAP] for step in figures])),
        "figures": join(timeline.figures([[f for f in step if f.id != MAP] for step in figures])),
        "standings": timeline.standings([list(picture.standings(slide.state)) for slide in row]),
        "measure": picture.measure(row[-1].state),
        "plot": join(plot.plot(values, [slide.step.turn for slide in row])),
        "key": board.key(picture, row[-1].state),
    }


def _highlights(row: Sequence[Slide], moments: Sequence[Sequence[Moment]]) -> dict[str, object]:
    """Combats and the like: marks along the slider, and a list of links."""
    marks, links = [], []
    for index, (slide, here) in enumerate(zip(row, moments, strict=True)):
        if here:
            x = f"{plot.across(index, len(row)):g}%"
            marks.append(tag("svg", use(here[0].symbol, scale=0.5), x=x, y="50%"))
        for symbol, text in here:
            label = board.icon(use(symbol)), text, tag("small", words.TURN(turn=slide.step.turn))
            links.append(tag("li", tag("a", *label, href=f"#{slide.anchor}")))
    listed = tag("ul", *links) if links else tag("p", say("Nothing stands out yet."))
    return {"marks": join(marks), "highlights": listed}

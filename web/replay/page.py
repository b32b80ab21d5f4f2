"""A whole game as one web page that needs nothing else."""

import base64
import hashlib
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from markupsafe import Markup

from gameai import __version__
from gameai.app.saved_game import SavedGame
from gameai.events.refusal import printable
from gameai.web import board
from gameai.web import review as drawn
from gameai.web.picture import MAP, Picture, picture_of
from gameai.web.replay import articles, timeline
from gameai.web.replay.slides import Slide, slides
from gameai.web.svg import join, tag, use
from gameai.wording import drawings, language, say, say_as
from gameai.wording.narrator import narrator_of
from gameai.wording.review import Review, review_of


def render(saved: SavedGame) -> str:
    picture, narrator = picture_of(saved.name), narrator_of(saved.name)
    row, review = slides(saved), review_of(saved)
    style = board.style() + board.asset("replay/page.css")
    script = board.asset(board.SCRIPT) + board.asset("replay/page.js")
    game, name, last = narrator.title(), printable(saved.path.stem), row[-1].state
    notes = [*picture.notes(last)]
    if saved.match.history.started.demo:
        notes.insert(0, say("A demo: an unofficial stand-in played the human."))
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
        "summary": str(review.heading),
        "notes": " ".join(notes),
        "articles": join(told),
        "last": len(row) - 1,
        "credit": say(
            "Made by gameai {version}, an unofficial fan project that the makers of {game} have "
            "not endorsed. The drawing is our own.",
            version=__version__,
            game=game,
        ),
        **_drawings(picture, row),
        **_review(picture, review, row),
        "no_scripts": say(
            "Scripts are off here, so this shows the end of the game, and then every step in "
            "words. Open the file in a browser to step through it on the board."
        ),
        "whole_game": say("The whole game"),
        "story": say("What happened, and why"),
        "review_title": say_as("button", "Review"),
        "key_title": drawings.KEY(),
        "turn": drawings.TURN(),
        "hint": say(
            "The left and right arrow keys step, and Home and End jump to the ends. Point at an "
            "underlined reason, or tap it, to see the hexes that it left."
        ),
        "step": say_as("of a replay", "Step"),
        "previous": drawings.PREVIOUS(),
        "next": drawings.NEXT(),
    }
    return str(Markup(board.asset("replay/page.html")).format(**parts))


def _policy(style: str, script: str) -> str:
    """Nothing may load or run but our one style sheet and our one script."""

    def allowed(source: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; style-src {allowed(style)}; script-src {allowed(script)}; "
        "base-uri 'none'; form-action 'none'"
    )


def _drawings(picture: Picture[Any], row: Sequence[Slide]) -> dict[str, object]:
    figures = [picture.figures(slide.state, slide.events) for slide in row]
    return {
        "symbols": board.symbols(picture),
        "map": join(timeline.figures([[f for f in step if f.id == MAP] for step in figures])),
        "figures": join(timeline.figures([[f for f in step if f.id != MAP] for step in figures])),
        "standings": timeline.standings([list(picture.standings(slide.state)) for slide in row]),
        "key": board.key(picture, row[-1].state),
    }


def _review(picture: Picture[Any], review: Review, row: Sequence[Slide]) -> dict[str, object]:
    """Its moments are links, and marks along the slider."""
    marks: dict[int, Markup] = {}
    main, others = list[Markup](), list[Markup]()
    for moment in review.moments:
        index = next(n for n, slide in enumerate(row) if slide.last_seq >= moment.seq)
        if moment.symbol in picture.symbols:
            x = f"{drawn.across(index, len(row) - 1):g}%"
            marks.setdefault(index, tag("svg", use(moment.symbol, scale=0.5), x=x, y="50%"))
        label = tag("small", drawn.title_of(moment)), " ", moment.text
        link = tag("li", tag("a", *label, href=f"#{row[index].anchor}"))
        (main if moment.weight else others).append(link)
    moments = [tag("h3", review.rule), tag("ul", *main)] if main else []
    if others:
        moments.append(tag("details", tag("summary", drawings.OTHER_MOMENTS()), tag("ul", *others)))
    turns = [slide.step.turn for slide in row]
    # A turn's figures hold once its last step shows.
    done = [max(0, turn - (turn == later)) for turn, later in zip_longest(turns, turns[1:])]

    def figure(values: Sequence[int]) -> Markup:
        return join(timeline.changing("b", [values[turn : turn + 1] for turn in done]))

    plots = [drawn.plot(plot, figure) for plot in review.plots]
    parts = [
        tag("div", *moments, class_="moments"),
        tag("div", *drawn.findings(review.findings)),
        tag("div", *plots[1:]),
    ]
    return {"marks": join(marks.values()), "plot": join(plots[:1]), "review": join(parts)}

"""The stored games, and the results over all of them."""

from functools import partial

from gameai.app import library, stats
from gameai.app.library import StoredGame, Unopened
from gameai.web.live import markup, steps
from gameai.web.live.controls import Control, Key, Row
from gameai.web.live.screens import set_up
from gameai.web.live.taps import BACK, Place
from gameai.web.live.visit import Screen, Visit
from gameai.web.svg import tag
from gameai.wording import library as wording
from gameai.wording.live import buttons
from gameai.wording.narrator import narrator_of


def shelf(visit: Visit) -> Screen:
    if not (games := library.shelf()):
        visit.trail = (Place("new"),)
        return set_up.show(visit)
    keys = [_game(visit, game) for game in reversed(games)]
    return Screen(
        title=buttons.COMMANDS["games"](),
        story=[visit.row(Row(keys, style="list"))],
        control=Control(main=steps.key("new")),
        way_out=BACK if visit.game else None,
    )


def _game(visit: Visit, game: StoredGame | Unopened) -> Key:
    if isinstance(game, Unopened):
        return Key(f"game:{game.name}", game.name, None, note=wording.standing(game))
    level, opponent, _ = wording.lineup(game)
    title = narrator_of(game.summary.started.game).title()
    facts = (title, opponent, level, wording.standing(game), wording.score(stats.result_of(game)))
    note = " · ".join(filter(None, facts))
    shown = bool(visit.game and visit.game.path == game.path)
    return Key(f"game:{game.name}", game.name, partial(_open, visit, game), None, shown, note=note)


def _open(visit: Visit, game: StoredGame) -> Place:
    library.switch(game.path.stem)
    return visit.to_the_current_game()


def results(visit: Visit) -> Screen:
    summed = stats.sum_up(library.shelf())
    story = [] if summed.results else [markup.note(wording.nothing_scored())]
    for whole in (row for row in summed.rows() if row.by == "game"):
        rows = [row for row in (*summed.rows(), *summed.months()) if row.game == whole.game]
        head, *cells = wording.figures(rows)
        story.append(tag("div", markup.table(head, cells), class_="results"))
        if trend := wording.trend(whole.results):
            story.append(markup.note(trend))
    if any(summed.left_out.values()):
        story.append(markup.note(wording.left_out(summed.left_out)))
    return Screen(title=buttons.COMMANDS["stats"](), story=story)

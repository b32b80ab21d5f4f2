"""The stored games, and the results over all of them."""

from datetime import datetime
from functools import partial

from gameai.app import library, trash
from gameai.app.library import StoredGame, Unopened
from gameai.events.refusal import Impossible
from gameai.web.live import commands, icons
from gameai.web.live.controls import Confirm, Control, Field, Key, KeyRow
from gameai.web.live.drafts import Begun
from gameai.web.live.taps import BACK, PLAY, UNKNOWN_TAP, PagePlace
from gameai.web.live.visit import Screen, Visit
from gameai.web.svg import tag
from gameai.wording import library as wording
from gameai.wording import say, say_as
from gameai.wording.narrator import narrator_of
from gameai.wording.scores import ranked


class NewName(Begun, frozen=True):
    lasting = True

    game: str
    name: str


def shelf(visit: Visit) -> Screen:
    games = library.shelf()
    return Screen(
        story=[visit.row(KeyRow(_keys(visit, game), style="stored")) for game in reversed(games)],
        control=Control(main=new_game(visit)),
        way_out=BACK if visit.game else None,
    )


def new_game(visit: Visit) -> Key:
    return commands.key("new")._replace(then=commands.leaving(visit, PagePlace("new")))


def _keys(visit: Visit, game: StoredGame | Unopened) -> list[Key]:
    def switch() -> PagePlace:
        library.switch(game.path.stem)
        return visit.to_the_current_game()

    is_shown = _is_shown(visit, game)
    opening = PLAY if is_shown else commands.leaving(visit, switch)
    then = None if isinstance(game, Unopened) else opening
    opens = Key(f"game:{game.name}", game.name, then, pressed=is_shown, note=_about(game))
    label = say("Rename or remove {name}", name=game.name)
    more = Key(f"more:{game.name}", label, PagePlace("game", game.name), icons.MORE, bare=True)
    return [opens, more]


def _is_shown(visit: Visit, game: StoredGame | Unopened) -> bool:
    return bool(visit.game and visit.game.path == game.path)


def _about(game: StoredGame | Unopened) -> str:
    """Enough to tell it from the others: the game, who played whom, when, and how it stands."""
    if isinstance(game, Unopened):
        return wording.standing(game)
    summary, lineup = game.summary, wording.lineup(game)
    sides = " – ".join(filter(None, [lineup.played_as, lineup.opponent]))
    sheets = ranked(summary.result) if summary.result else ()
    totals = ":".join(str(sheet.total) for sheet in sheets)
    played = datetime.fromisoformat(summary.end.at).astimezone().strftime("%Y-%m-%d %H:%M")
    title = narrator_of(summary.started.game).title()
    lines = (title, sides, lineup.level), (wording.standing(game), totals, played)
    return "\n".join(" · ".join(filter(None, facts)) for facts in lines)


def one(visit: Visit) -> Screen:
    """To rename or remove it. It is found by its name in the list, so no path can be given."""
    game = next((game for game in library.shelf() if game.name == visit.place.topic), None)
    if game is None:
        raise Impossible(*UNKNOWN_TAP)
    begun = visit.begun(NewName)
    name = begun.name if begun and begun.game == game.name else game.name

    def rename() -> PagePlace:
        library.rename(game.path.stem, name.strip())
        visit.drop(NewName)
        return _after_a_change(visit, game)

    def remove() -> PagePlace:
        item = library.remove(game.path.stem)
        back = Key("restore", say_as("button", "Bring it back"), partial(_restore, visit, item))
        visit.tell(say("{name} is removed.", name=game.name), back)
        return _after_a_change(visit, game)

    box = Field("name", say_as("of a game", "Name"), name, partial(NewName, game.name))
    removing = say_as("button", "Remove")
    sure = Confirm(say("Remove {name} from the list?", name=game.name), removing, remove)
    return Screen(
        title=game.name,
        story=[tag("p", _about(game), class_="about"), visit.row(KeyRow([box]))],
        control=Control(
            beside=[Key("remove", removing, sure)],
            main=Key("main", say_as("button", "Rename"), None if name == game.name else rename),
        ),
    )


def _after_a_change(visit: Visit, game: StoredGame | Unopened) -> PagePlace:
    if _is_shown(visit, game):  # it may have been given by its path, which is gone
        visit.to_the_current_game()
    return PagePlace("games")


def _restore(visit: Visit, item: trash.TrashItem) -> PagePlace:
    trash.restore(item)
    return visit.to_the_current_game()

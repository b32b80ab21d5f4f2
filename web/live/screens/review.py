"""Looking back at the live table: the review, the replay, and the results over all games."""

from functools import lru_cache, partial

from markupsafe import Markup

from gameai.app import forking, library, looking_back, stats
from gameai.app.saved_game import SavedGame
from gameai.web import review as drawn
from gameai.web.live import commands, icons, markup, story_lines
from gameai.web.live.controls import Control, Key, KeyRow
from gameai.web.live.taps import PagePlace
from gameai.web.live.visit import BoardScene, Screen, Visit
from gameai.web.svg import tag
from gameai.wording import bgstats, drawings, language, say, say_as, story
from gameai.wording import stats as stats_words
from gameai.wording.library import forked
from gameai.wording.review import NOTHING_YET, Moment, Review, review_of


def _review(visit: Visit) -> Review:
    return _review_as_of(visit.saved, visit.saved.seen, language.spoken())


@lru_cache(maxsize=1)  # every step of the replay asks for it
def _review_as_of(saved: SavedGame, last_hash: str, spoken: str) -> Review:
    return review_of(saved)


def show(visit: Visit) -> Screen:
    if not visit.saved.match.history.head.turn:
        return Screen(story=[markup.note(NOTHING_YET())])
    review = _review(visit)
    rows = {moment: _moment(visit, n, moment) for n, moment in enumerate(review.moments)}
    main = [row for moment, row in rows.items() if moment.weight]
    others = [row for moment, row in rows.items() if not moment.weight]
    moments = [
        *([markup.note(review.rule), *main] if main else []),
        *([tag("details", tag("summary", drawings.OTHER_MOMENTS()), *others)] if others else []),
    ]
    told = [
        markup.section(review.heading, *map(drawn.plot, review.plots[:1])),
        markup.section(say("Moments"), *moments, style="moments") if moments else Markup(),
        tag("section", *drawn.findings(review.findings)),
        tag("section", *map(drawn.plot, review.plots[1:])),
        _to_log_the_play(visit) if visit.state.result else Markup(),
    ]
    control = Control(beside=[commands.key("stats")], main=commands.key("replay"))
    return Screen(story=told, control=control)


def _moment(visit: Visit, number: int, moment: Moment) -> Markup:
    there = PagePlace("replay", turn=looking_back.index_of(visit.saved, moment.seq))
    opens = Key(f"moment:{number}", drawn.title_of(moment), there, note=moment.text)
    again = _again(visit, moment.turn)._replace(id=f"again:{number}")
    return visit.row(KeyRow([opens, again], style="stored"))


def _again(visit: Visit, turn: int) -> Key:
    then = commands.leaving(visit, partial(_fork, visit, turn)) if turn else None
    return Key("again", say_as("button", "Try again"), then)


def _fork(visit: Visit, turn: int) -> PagePlace:
    fork = forking.fork(visit.saved, turn=turn - 1)
    visit.tell(forked(fork.turn, same_cards=False), commands.key("check"))
    return visit.to_the_current_game()


def _to_log_the_play(visit: Visit) -> Markup:
    label = say_as("button", "Log it in Board Game Stats")
    address = bgstats.link(visit.saved)
    link = tag("a", label, href=address, target="_blank", rel="noreferrer", class_="button")
    return tag("section", link, markup.note(bgstats.CAVEAT()))


def step_through(visit: Visit) -> Screen:
    """The place's `turn` counts steps."""
    saved, narrator = visit.saved, visit.narrator
    path = saved.match.history.head.path()
    index = min(visit.place.turn, len(path) - 1)
    step = path[index]
    state = saved.match.state_after(step)
    moments = [(looking_back.index_of(saved, each.seq), each) for each in _review(visit).moments]
    here = [tag("p", tag("b", each.text)) for at, each in moments if at == index and each.weight]
    lines = story.lines(narrator, state, step.events, "report")
    told = markup.section(
        story.heading(narrator, state, step, "report"),
        *here,
        story_lines.lines(visit.picture, lines),
        drawn.sheets(narrator, state.result) if state.result else "",
    )

    def to(at: int | None) -> PagePlace | None:
        return None if at is None or not 0 <= at < len(path) else PagePlace("replay", turn=at)

    earlier = max((at for at, _ in moments if at < index), default=None)
    later = min((at for at, _ in moments if at > index), default=None)
    jumps = [
        Key("earlier", say_as("button", "Previous moment"), to(earlier), icons.EARLIER, bare=True),
        Key("later", say_as("button", "Next moment"), to(later), icons.LATER, bare=True),
    ]
    return Screen(
        title=say("Replay {step}/{steps}", step=index + 1, steps=len(path)),
        story=[told],
        tools=jumps,
        scene=BoardScene(state, step.events, map_only=bool(state.result)),
        control=Control(
            beside=[
                Key("previous", drawings.PREVIOUS(), to(index - 1), icons.LEFT, bare=True),
                _again(visit, step.turn),
            ],
            main=Key("main", drawings.NEXT(), to(index + 1)),
        ),
    )


def results(visit: Visit) -> Screen:
    summed = stats.sum_up(library.shelf())
    told = []
    for game, its_results in summed.of_each_game().items():
        overview = stats_words.overview(game, its_results)
        breakdown = drawn.table(stats_words.breakdown(summed, game))
        folded = tag("details", tag("summary", say("By level, opponent and month")), breakdown)
        parts = [*drawn.findings(overview.findings), *map(drawn.plot, overview.plots), folded]
        told.append(markup.section(overview.heading, *parts, style="moments"))
    told += map(markup.note, stats_words.notes(summed))
    return Screen(story=told)

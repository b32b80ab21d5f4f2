"""How a game went, and why."""

import click

from gameai.cli.shell import command, current, options
from gameai.cli.terminal import layout, prompts, reviews, screen
from gameai.wording import bgstats
from gameai.wording.review import NOTHING_YET, Review, review_of


@command("review")
@click.option("--all", "in_full", is_flag=True, help="List every moment, with the tables in full.")
@click.option(
    "--bgstats",
    "as_link",
    is_flag=True,
    help="Print the link that logs the play in Board Game Stats.",
)
@options.which_game
@options.as_json
def review_command(in_full: bool, as_link: bool, which: str | None, as_json: bool) -> None:
    options.at_most_one({"--all": in_full, "--bgstats": as_link})
    saved = current.open_game(which)
    if as_link:
        link = bgstats.link(saved)
        screen.say(screen.to_json({"link": link}) if as_json else link)
        screen.warn("\n".join(layout.paragraph(bgstats.CAVEAT())))
        return
    review = review_of(saved)
    if as_json:
        screen.say_json(_as_data(review))
    elif not saved.match.history.head.turn:
        prompts.tell(NOTHING_YET())
    elif in_full:
        prompts.page(reviews.in_full(review))
    elif screen.has_cursor():
        from gameai.cli.shell.review_window import ReviewBrowser, browse  # it is slow to load

        # In the shell it stays on the screen afterwards.
        if not browse(saved, ReviewBrowser(saved, review)) and not current.play_context():
            screen.say(*reviews.on_one_screen(review))
    else:
        screen.say(*reviews.on_one_screen(review))


def _as_data(review: Review) -> dict[str, object]:
    return {
        "turns": [{"turn": turn, "seats": seats} for turn, seats in enumerate(review.turns)],
        "moments": [
            {"turn": moment.turn, "kind": moment.kind, "text": f"{moment.label}: {moment.text}"}
            for moment in review.moments
        ],
        **review.more_data,
    }

"""Words that give the others their roles in a line, in any game. See docs/typing.md."""

from gameai.wording import Term

# fmt: off
SPEECH = {
    # Translators: words that are read and change nothing. List none that could.
    "filler": Term("typed, said", "the, this, these, those, please, just, ok, okay, so, well, "
        "simply, finally, really, in fact, in reality, right now, currently, still, right away, "
        "straight, directly, immediately, do, does, did, doing, let's, lets, let, am, be, been, "
        "action, actions, top, bottom, top row, bottom row, top-row, bottom-row, choose, chose, "
        "chosen, choosing, select-, went with, went for, go for, perform-, own, here, exactly, "
        "oh, hm, hmm, um, thanks, as usual, this time, for now, unfortunately, sadly, of course, "
        "at last, successfully, correct, correctly, physical, real, actual, current, meanwhile, "
        "as a result, therefore, thus, hence, thereby, over, out, little, single, on foot, "
        "together, respectively, yet, so far, anymore, any more, any, quickly, way, all the way, "
        "safely, promptly, decid-, manag-, opt-, turns out, it seems, apparently, obviously, "
        "kindly, today, in the process, in turn, for it, for that, for this, with that, doing "
        "so, afford, lone, lonely, get to, gets to, hey, look, listen, alright, all right, "
        "anyway, though, nice, nicely, big, small, wooden, I think, I guess, I reckon, I "
        "believe, guess what, let's see, thing, things, thingy, thingies, accordingly, in other "
        "words, namely, right here, precisely, basically, properly, rightly, happily, too bad, "
        "lol, btw, this turn, this go, at once, as planned, by the rules, by the base rules, "
        "according to the rules, officially, by the way, you know, right then, right beside, "
        "that is, that reminds me, solely, fully, the other way, not only, different, at least, "
        "on the board, in front of me, under the base rules"),
    "me": Term("typed, said", "I, me, myself, we, us"),
    "my": Term("typed, said", "my, our, of mine"),
    "its": Term("typed, said", "its, his, her, their"),
    "it": Term("typed, said", "it, he, she, him, they, them"),
    "there": Term("typed, said", "there, same place, same hex, same spot, same space, same "
        "territory, that hex, that space, that territory, that spot, on it, onto it, underneath "
        "it, under it, under him, under her, right there"),
    "from_there": Term("typed, said", "from there, thence"),
    # Translators: begins a clause that describes the thing before it.
    "which": Term("typed, said", "which, that, who, what, how many"),
    "where": Term("typed, said", "where"),
    # Translators: being somewhere, or having something.
    "is": Term("typed, said", "is, are, stand, stands, standing, sit, sits, sitting, lie, lies, "
        "lying, located, placed at, has, have, had, having, hold, holds, holding, held, "
        "contain-, show, shows, showing, showed, reads, equals, belongs, shown, displays, looks, "
        "showing up, belong, are at, owns, possess-, keeps, have got, has got, 've got, 's got, "
        "occupies, controls, control, counted, comes to, it says, that says, which says, "
        "reached, able, came to, belonging, theres, ive, ive got, pointed"),
    "was": Term("typed, said", "was, were, stood, started, starting, used to be"),
    # Translators: towards a place.
    "to": Term("typed, said", "to, into, onto, on to, till, until"),
    # Translators: in a place, and not towards it.
    "at": Term("typed, said", "at, in, on, upon, inside, under, underneath, beneath"),
    # Translators: either in a place or towards it.
    "on": Term("typed, said", "(English has none)"),
    "from": Term("typed, said", "from, off, off of, out of"),
    "via": Term("typed, said", "via, through, thru, across, by way of, crossing, crosses, cross, "
        "passing, passing through, passes through"),
    "near": Term("typed, said", "next to, beside, adjacent to, near, bordering"),
    "with": Term("typed, said", "with, w/, along with, together with, using, by"),
    "without": Term("typed, said", "without, w/o"),
    "for": Term("typed, said", "for, as, against, vs, because of, due to, thanks to, worth"),
    "of": Term("typed, said", "of"),
    "not": Term("typed, said", "not, don't, doesn't, didn't, isn't, aren't, wasn't, hasn't, "
        "haven't, won't, can't, cannot, never, not yet, no longer, shouldn't, nor, neither"),
    "instead_of": Term("typed, said", "instead of, rather than, in place of, replacing"),
    "instead": Term("typed, said", "instead, rather, instead of that, instead of this, instead "
        "of it"),
    "none": Term("typed, said", "no, nothing, zilch, empty, no one, not any, none at all, not a "
        "single, nada, nobody, zero of, nowhere"),
    "yes": Term("typed, said", "yeah, yep, yup, sure, aye, indeed, affirmative, true, "
        "definitely, certainly"),
    "no": Term("typed, said", "nope, nah, negative, false"),
    "and": Term("typed, said", "and, as well as, while, whereas, but also"),
    "but": Term("typed, said", "but, however"),
    "then": Term("typed, said", "then, next, afterwards, after that, followed by, lastly"),
    "plus": Term("typed, said", "plus"),
    "too": Term("typed, said", "too, also, as well, likewise, additionally, in addition"),
    "only": Term("typed, said", "only, merely"),
    "a": Term("typed, said", "a, an"),
    "all": Term("typed, said", "all, every, everyone, everybody, everything, whole"),
    "both": Term("typed, said", "both, pair, pair of, couple of"),
    "each": Term("typed, said", "each, apiece"),
    "other": Term("typed, said", "other, another, others, remaining"),
    "more": Term("typed, said", "more, extra, additional, up, ahead, forward, higher"),
    "less": Term("typed, said", "less, fewer, minus, down"),
    "new": Term("typed, said", "new, fresh, newly"),
    "last": Term("typed, said", "last, final"),
    "times": Term("typed, said", "times, x"),
    "twice": Term("typed, said", "twice, double"),
    "total": Term("typed, said", "total, in total, altogether, overall, sum, in all, totalling, "
        "totaling, makes, for a total of"),
    "value": Term("typed, said", "value, values, valued, number, numbered, nr, pips, count, "
        "amount"),
    "points": Term("typed, said", "point, points, pts, pt"),
    "my_turn": Term("typed, said", "turn, go this turn"),
    # Translators: a line that has one of these is refused.
    "refused": Term("typed, said", "last turn, previous turn, last round, vice versa, "
        "conversely, swap places, swaps places, trade places, switch places, except, all but, "
        "everyone but, everything but, anything but, its place, her place, his place, their "
        "place"),
    "done": Term("typed, said", "done, finished, that's it, that's all, that is all, nothing "
        "else, nothing more, no more, your turn, over to you, end of turn, end turn, end my "
        "turn, end of my turn, turn over, turn ends, nothing changes, nothing changed, no "
        "change, no changes, nothing happens, do nothing, did nothing, nothing on the map, your "
        "go"),
    # Translators: these make a turn a mere possibility. A correction may have them.
    "modal": Term("typed, said", "can, could, may, forgot, forgot to, need, needs"),
    "should": Term("typed, said", "should, must, supposed to, supposed to be, needs to, need to, "
        "has to, have to, ought to, got to, gotta"),
    "wish": Term("typed, said", "want, wants, wanna, going to, gonna, will"),
    "some": Term("typed, said", "some, several, a few"),
    "again": Term("typed, said", "again"),
    "wrong": Term("typed, said", "wrong, mistake, by mistake, incorrect"),
    # Translators: what follows replaces what was just said.
    "retraction": Term("typed, said", "oops, whoops, no wait, hang on, hold on, scratch that, or "
        "rather, correction, my bad, oh wait, wait no, wait, take back, took back, take that "
        "back, take it back, undo that"),
    # Translators: after a comma, these may do the same.
    "afterthought": Term("typed, said", "actually, rather, make that"),
    # Translators: a line with one of these is a plan, a doubt or a question, and is refused.
    "unreal": Term("typed, said", "if, unless, maybe, perhaps, or, would, later, soon, almost, "
        "nearly, wanted, was going to, about to, planning, next turn, next round, do I, did I, "
        "is my, are my, have I, am I"),
    # Translators: forms that show who is acted upon, and not who acts.
    "object": Term("typed, said", "me, us"),
    "alone": Term("typed, said", "alone, solo, on its own, by itself"),
    # Translators: what follows happened before the rest.
    "earlier": Term("typed, said", "first of all, beforehand, before that, first"),
    "after": Term("typed, said", "after, having first"),
    "towards": Term("typed, said", "toward, towards"),
    "surplus": Term("typed, said", "too many, too much"),
    "before": Term("typed, said", "before"),
    # Translators: these may do the same, and are harmless at the end.
    "apology": Term("typed, said", "sorry, I mean, I meant, that is to say"),
    # Translators: a line that begins with one of these may be a question.
    "asks": Term("typed, said", "which, who, is, are, was, does, has, what, how many"),
    "by_now": Term("typed, said", "now, already"),
    # Translators: and so may these, which are harmless as a line begins.
    "hesitation": Term("typed, said", "er, erm, um, uh"),
    "take": Term("typed, said", "take, takes, took, taken, taking, grab-, pick, picks, picked, "
        "picking, draw, draws, drew, drawn, drawing, claim-, snag-, nab-, draft-, reveal-, "
        "snatch-"),
    "gain": Term("typed, said", "gain-, get, gets, got, gotten, getting, receiv-, earn-, "
        "collect-, add, adds, added, adding, give, gives, gave, giving, yield-, score, scores, "
        "scored, increas-, rais-, grant-, bank-, net, nets, netted, pocket-, bag-, rack-, "
        "boost-, award-, spawned, given, reap-"),
    "pay": Term("typed, said", "pay, pays, paid, paying, spend-, spent, cost, costs, costing, "
        "lose, loses, lost, losing, discard-, give up"),
    "put": Term("typed, said", "put, puts, putting, place, places, placed, placing, set, sets, "
        "setting, lay, lays, laid, laying, plant-, assign-, slot, slotted, stick, stuck, pop "
        "down, position-, station-, throw, plop-, plonk-, popped, pops, slap-, stack-, park-, "
        "plunk-, tuck-, chuck-"),
    "make": Term("typed, said", "(see produce)"),
    "use": Term("typed, said", "use, uses, used, play, plays, played, playing, commit-, "
        "activat-, bother-"),
    # Translators: what gameai has, as against what is on the table.
    "app": Term("typed, said", "app, gameai, program, you have, you've got, you show, you said, "
        "says, said, thinks, recorded, entered, logged, listed"),
    "table": Term("typed, said", "table, on the table, at the table"),
    "missing": Term("typed, said", "missing, lacking, too few, too little, short, forgot, "
        "forgotten"),
    "gone": Term("typed, said", "gone, remov-, delet-, take off, taken off, away, used up, "
        "cleared"),
    # Translators: what follows the digit in an ordinal number, and in "two 3s".
    "nth_ending": Term("typed, said", "st, nd, rd, th"),
    "value_ending": Term("typed, said", "s"),
}
# Translators: the numbers from 0 to 20, parted by slashes.
NUMBERS = Term("typed, said", "zero, nil / one, ones / two, twos / three, threes, thrice / four, "
    "fours / five, fives / six, sixes / seven / eight / nine / ten / eleven / twelve / thirteen "
    "/ fourteen / fifteen / sixteen / seventeen / eighteen / nineteen / twenty")
# Translators: the ordinal numbers from 1 to 20, parted by slashes.
ORDINALS = Term("typed, said", "first / second / third / fourth / fifth / sixth / seventh / "
    "eighth / ninth / tenth / eleventh / twelfth / thirteenth / fourteenth / fifteenth / "
    "sixteenth / seventeenth / eighteenth / nineteenth / twentieth")

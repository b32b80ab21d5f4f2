"""What players of Theocratia say besides the notation's own words. See docs/typing.md."""

from gameai.wording import Term

# fmt: off
SPEECH = {
    # Translators: further spellings of the notation's words.
    "magenta": Term("typed, said in Theocratia", "mag, fuchsia"),
    "turquoise": Term("typed, said in Theocratia", "teal, cyan, turq, turqoise, aqua"),
    "violet": Term("typed, said in Theocratia", "vio, purple, violett"),
    "pink": Term("typed, said in Theocratia", "rose"),
    "house": Term("typed, said in Theocratia", "houses, home, hut, cottage"),
    "factory": Term("typed, said in Theocratia", "factories"),
    "barracks": Term("typed, said in Theocratia", "barrack"),
    "pyramid": Term("typed, said in Theocratia", "pyramids"),
    "monster": Term("typed, said in Theocratia", "monsters, beast, mob, creature, critter"),
    "war": Term("typed, said in Theocratia", "wars"),
    "festival": Term("typed, said in Theocratia", "feast, celebration"),
    "ai": Term("typed, said in Theocratia", "alien intelligence, alien, aliens, bot, opponent, "
        "automa, computer, zevron, ori, nox"),
    "player": Term("typed, said in Theocratia", "human, players, humans"),
    "nobody": Term("typed, said in Theocratia", "no one, no-one, unclaimed, neither of us"),
    "priest": Term("typed, said in Theocratia", "priests"),
    "worship": Term("typed, said in Theocratia", "devotion, faith, VP, wp, worships"),
    "power": Term("typed, said in Theocratia", "power card"),
    "first_player": Term("typed, said in Theocratia", "first player, start player, starting "
        "player, 1st player, go first"),
    "end_card": Term("typed, said in Theocratia", "end-of-round, end of the round, round end, "
        "end card, first player card"),
    "cannot": Term("typed, said in Theocratia", "can't, can not, can't be done, cannot be done, "
        "impossible, not possible"),
    "left": Term("typed, said in Theocratia", "leftward-, leftmost, left-hand"),
    "right": Term("typed, said in Theocratia", "rightward-, rightmost, right-hand"),
    "die": Term("typed, said in Theocratia", "dice"),
    "row": Term("typed, said in Theocratia", "rows, line, lane"),
    "hex": Term("typed, said in Theocratia", "hexes, space, tile, spot, field, square, step"),
    "card": Term("typed, said in Theocratia", "cards"),
    "arrow": Term("typed, said in Theocratia", "arrows, pointing, points to, facing"),
    "crystals": Term("typed, said in Theocratia", "crystal, gem, gems"),
    "green": Term("typed, said in Theocratia", "greens"),
    "black": Term("typed, said in Theocratia", "corrupt-, corrupted, blacks"),
    "colour": Term("typed, said in Theocratia", "color, colored, coloured, colours, colors"),
    "transformations": Term("typed, said in Theocratia", "transforms"),
    "filler": Term("typed, said in Theocratia", "civilization, civilisation, civ, civs, people, "
        "token, marker, act, acts, acting, made, make, makes, making, roll, rolled, from left to "
        "right, left to right, in order, free, such, so far, turns, turned, turning, chang-, "
        "dot, dots, map, the board, slot, unchanged, at the end, far left, far right, on the far "
        "left, on the far right, middle, in the middle, side, the one in the middle, the one on "
        "the left, the one on the right, from the left, starting on the left, becoming, leave "
        "the map as it is, as it is, at the right end, at the left end, left slot, right slot"),
    # Translators: verbs. "wandl- ... um" is one whose second part may come later in the line.
    "build": Term("typed, said in Theocratia", "build, builds, building, built, construct-, "
        "erect-, found, founded"),
    "upgrade": Term("typed, said in Theocratia", "upgrad-, replac-"),
    "transform": Term("typed, said in Theocratia", "transform-, convert-, terraform-, flip-, "
        "recolour-, recolor-, repaint-, paint-"),
    "defeat": Term("typed, said in Theocratia", "defeat-, kill-, slay-, slew, slain, beat, "
        "beats, beaten, beating, destroy-, demolish-, fight-, fought, attack-, vanquish-, dead, "
        "took out, take out, wipe-, whack-, beat up, smash-, smack-, slaughter-, squash-"),
    "clear": Term("typed, said in Theocratia", "clears, clearing"),
    "send": Term("typed, said in Theocratia", "mov-, send, sends, sent, go, goes, went, going, "
        "reassign-, redirect-, counts as, count as"),
    # Translators: what is asked about, and what a turn may hold that gameai doesn't track.
    "size": Term("typed, said in Theocratia", "size, sized, big"),
    "due": Term("typed, said in Theocratia", "due, owed, owe, owes, needed, need, needs, "
        "required, requires, payable"),
    "warriors": Term("typed, said in Theocratia", "warrior, warriors, soldier, soldiers, troops"),
    "garrison": Term("typed, said in Theocratia", "garrison"),
    "store": Term("typed, said in Theocratia", "store, storage, stock, supply"),
    "touch": Term("typed, said in Theocratia", "touch-, adjacent, border-, adjoin-, next to it, "
        "exists, neighbour-, neighbor-"),
    "blank": Term("typed, said in Theocratia", "blank"),
    "untracked": Term("typed, said in Theocratia", "chronicle, chronicles, cosmo, corruption, "
        "develop-"),
    "number 1": Term("typed, said in Theocratia", "once"),
    "my": Term("typed, said in Theocratia", "mine"),
    "pronoun": Term("typed, said in Theocratia", "one"),
    "track": Term("typed, said in Theocratia", "worship track, score track"),
    "structure": Term("typed, said in Theocratia", "building, buildings"),
    "become": Term("typed, said in Theocratia", "becomes, become, became, turns into"),
    "then": Term("typed, said in Theocratia", "further along"),
    "take": Term("typed, said in Theocratia", "turned up"),
}

"""What players of Scythe say besides the notation's own words. See docs/typing.md."""

from gameai.wording import Term

# fmt: off
SPEECH = {
    # Translators: further spellings of pieces and places. Leave plurals to the entries for those.
    "character": Term("typed, said in Scythe", "hero, heroine, leader, char, characters, "
        "commander, main figure, main character, main guy, big figure, leader figure, hero "
        "figure, boss, general, toon"),
    "mech": Term("typed, said in Scythe", "mecha, robot, walker"),
    "mechs": Term("typed, said in Scythe", "mechas, robots"),
    "worker": Term("typed, said in Scythe", "meeple, peasant, labourer, laborer, villager, guy, "
        "dude, wkr, passenger, farmer, woodcutter, lumberjack, man, person, meep, peon, serf, "
        "bloke"),
    "workers": Term("typed, said in Scythe", "meeples, peasants, labourers, laborers, villagers, "
        "guys, dudes, passengers, farmers, people, men, folks, peons, meeps, crew"),
    # Translators: each faction's character, by name.
    "polania's character": Term("typed, said in Scythe", "Anna, Wojtek"),
    "saxony's character": Term("typed, said in Scythe", "Gunter, Gunther"),
    "rusviet's character": Term("typed, said in Scythe", "Olga"),
    "crimea's character": Term("typed, said in Scythe", "Zehra"),
    "nordic's character": Term("typed, said in Scythe", "Bjorn"),
    "albion's character": Term("typed, said in Scythe", "Connor"),
    "togawa's character": Term("typed, said in Scythe", "Akiko"),
    "unit": Term("typed, said in Scythe", "unit, units, piece, pieces, figure, figures, mini, "
        "miniature"),
    "mill": Term("typed, said in Scythe", "windmill"),
    "monument": Term("typed, said in Scythe", "statue"),
    "armory": Term("typed, said in Scythe", "armoury, arsenal"),
    "structure": Term("typed, said in Scythe", "a building, my building, the building, new "
        "building"),
    "structures": Term("typed, said in Scythe", "buildings"),
    "farm": Term("typed, said in Scythe", "farms, farmland, wheat field"),
    "forest": Term("typed, said in Scythe", "forests, woods, woodland"),
    "mountain": Term("typed, said in Scythe", "mountains, hill, hills"),
    "tundra": Term("typed, said in Scythe", "tundras"),
    "village": Term("typed, said in Scythe", "villages, town"),
    "lake": Term("typed, said in Scythe", "lakes"),
    "tunnel": Term("typed, said in Scythe", "tunnels"),
    "factory": Term("typed, said in Scythe", "centre, center, middle"),
    "base": Term("typed, said in Scythe", "home, home base, homebase, HQ, start spot, starting "
        "spot, start space"),
    "river": Term("typed, said in Scythe", "rivers"),
    "hex": Term("typed, said in Scythe", "hex, hexes, space, spaces, territory, territories, "
        "tile, tiles, spot, square, field, region, area, step, steps, neighbouring hex"),
    "filler": Term("typed, said in Scythe", "adjacent, neighbouring, neighboring, nearby, next "
        "door, token, tokens, marker, faction, side, in hand, in its hand, in his hand, in her "
        "hand, in their hand, pile, deck, stack, yellow, faction's, behind it, tucked behind it, "
        "the one I drew, triumph track, on the triumph track, from my mat, off my mat, free, for "
        "free"),
    "ne": Term("typed, said in Scythe", "north-east, north-eastern, north-eastward-, up-right, "
        "up and right, upper right, top right"),
    "e": Term("typed, said in Scythe", "east, eastern, eastward-, to the right, on the right, "
        "rightward-, goes right, go right, moves right, move right"),
    "se": Term("typed, said in Scythe", "south-east, south-eastern, south-eastward-, down-right, "
        "down and right, lower right, bottom right"),
    "sw": Term("typed, said in Scythe", "south-west, south-western, south-westward-, down-left, "
        "down and left, lower left, bottom left"),
    "w": Term("typed, said in Scythe", "west, western, westward-, to the left, on the left, "
        "leftward-, goes left, go left, moves left, move left"),
    "nw": Term("typed, said in Scythe", "north-west, north-western, north-westward-, up-left, up "
        "and left, upper left, top left"),
    "north": Term("typed, said in Scythe", "north, northern, northward-"),
    "south": Term("typed, said in Scythe", "south, southern, southward-"),
    # Translators: forms of a noun that by themselves say "in it", and "with it".
    "located": Term("typed, said in Scythe", "(no forms for 'in')"),
    "instrumental": Term("typed, said in Scythe", "(no forms for 'with')"),
    "enemy": Term("typed, said in Scythe", "enemy, enemies, opponent, opponents, opposing, "
        "automa, automas, bot, AI, of theirs, theirs, your, yours, of yours, computer, computer "
        "player"),
    "nordic": Term("typed, said in Scythe", "nordics, nordic kingdoms, nords, norse"),
    "rusviet": Term("typed, said in Scythe", "rusviets, rusviet union, russian, russians"),
    "crimea": Term("typed, said in Scythe", "crimean, crimeans"),
    "saxony": Term("typed, said in Scythe", "saxon, saxons"),
    "polania": Term("typed, said in Scythe", "polanian, polanians, polish, poland"),
    "togawa": Term("typed, said in Scythe", "togawas"),
    "albion": Term("typed, said in Scythe", "albions"),
    # Translators: verbs. "setz- ... ein" is one whose second part may come later in the line.
    "go": Term("typed, said in Scythe", "mov-, movement, go, goes, went, gone, going, walk-, "
        "head, heads, headed, heading, march-, run, runs, ran, running, send, sends, sent, "
        "sending, shift-, advanc-, travel-, stepped, stepping, steps to, steps onto, steps into, "
        "step to, step onto, step into, enter, enters, entering, relocat-, push-, slid-, hop, "
        "hops, hopped, jump-, driv-, drove, stomp-, wander-, come, comes, came, arriv-, end up, "
        "ends up, ended up, ending, land, lands, landed, stops, stopping, swim-, swam, retreat-, "
        "flee-, fled, withdraw-, fall back, roll, rolls, rolled, trot-, stroll-, ventur-, "
        "proceed-, rush-, dash-, trek-, trudg-, stride-, saunter-, nudg-, scoot-, shuffl-, "
        "reposition-, redeploy-, teleport-, occup-, climb-, wade-, wading, sail-, fly, flies, "
        "flew, ride into, rides into, rides to, make it, makes it, take a step, takes a step, "
        "trundl-, lumbers, sneak-, dispatch-, leap-, shov-, pull-, paddl-, amble-, ambling, "
        "hik-, jog-, mosey-, zip-, bounc-, spread-, split, splits, migrat-, transfer-, "
        "progress-, depart-, bump-, falls back, fell back"),
    "further": Term("typed, said in Scythe", "continu-, further, onward, onwards, carries on, "
        "carry on, goes on, moves on, keeps going"),
    "back": Term("typed, said in Scythe", "back, return-"),
    "follow": Term("typed, said in Scythe", "follow-, join-, accompan-"),
    "carry": Term("typed, said in Scythe", "carry, carries, carried, carrying, transport-, "
        "haul-, ferry, ferries, ferried, ferrying, lug, lugs, lugging, drag-, ride, rides, "
        "riding, rode, aboard, on board, onboard, in tow, along, loaded with, take ... along, "
        "takes ... along, took ... along, taking ... along"),
    "bring": Term("typed, said in Scythe", "bring, brings, brought, bringing"),
    "load": Term("typed, said in Scythe", "pick up, picks up, picked up, picking up, pick ... "
        "up, picks ... up, load, loads, loading, scoop-"),
    "drop": Term("typed, said in Scythe", "drop, drops, dropped, dropping, drop off, drops off, "
        "dropping off, unload-, dropped off"),
    "leave": Term("typed, said in Scythe", "leave, leaves, leaving, left behind, behind, leave "
        "behind, are left, is left"),
    "stay": Term("typed, said in Scythe", "stay-, remain, remains, stay put, stays put, don't "
        "budge, doesn't budge, stand still, stands still, sit tight, sits tight"),
    "deploy": Term("typed, said in Scythe", "deploy-, deployment, bring out, brought out, "
        "spawn-, summon-, fielded, fielding, roll out, rolled out, comes out, come out, came "
        "out, enters play, into play, drop in, wheel out, wheeled out"),
    "produce": Term("typed, said in Scythe", "produc-, production, harvest-, generat-, make, "
        "makes, made, making, creat-, farmed, mined, breed-, churn-, crank-, cranked out, pump-, "
        "pumped out"),
    "build": Term("typed, said in Scythe", "build, builds, building, built, construct-, erect-, "
        "put up, puts up"),
    "enlist": Term("typed, said in Scythe", "enlist-, enlistment, hire, hires, hired, hiring, "
        "sign up, signed up"),
    "recruit": Term("typed, said in Scythe", "recruit-"),
    "trade": Term("typed, said in Scythe", "trad-, buy, buys, bought, buying, purchas-, "
        "exchang-, swap-"),
    "bolster": Term("typed, said in Scythe", "bolster-"),
    "upgrade": Term("typed, said in Scythe", "upgrad-, improv-"),
    "pass": Term("typed, said in Scythe", "passes, passed, skip-, wait, waits, no bottom-row "
        "action, no bottom action, no top action"),
    "attack": Term("typed, said in Scythe", "attack-, fight-, fought, engag-, assault-, charg-, "
        "invad-, challeng-, strike, strikes, go after, goes after, take on, takes on, jump on, "
        "confront-, storm-, jumps on, pounc-, ambush-"),
    "combat": Term("typed, said in Scythe", "combat, combats, battle, battles, war"),
    "begin": Term("typed, said in Scythe", "start, starts, begin-, began, initiat-, trigger-, "
        "caus-, ensues, happens, coming, time, declar-, spring-, sprang, sprung, resolv-, forces "
        "a"),
    "raid": Term("typed, said in Scythe", "raid-, drive off, drives off, drove off, driving off, "
        "driven off, driv- ... off, drove ... off, driv- ... away, driv- ... out, chas-, chas- "
        "... off, chas- ... away, scar-, scar- ... off, scar- ... away, kick-, kick- ... off, "
        "displac-, evict-, expel-, boot-, forc-, oust-, send- ... home, sent ... home, send- ... "
        "packing, push- ... out, push- ... off, ran off, run off, dislodg-, rout, routs, "
        "routing, shoo-, frighten-, spook-, eject-, overrun-, pushes out, pushing out, pushed "
        "out, drives out, driving out, bump- ... off"),
    "rearm": Term("typed, said in Scythe", "re-arm-, reset-, reactivat-"),
    # Translators: what is gained, counted or scored.
    "star": Term("typed, said in Scythe", "triumph"),
    "stars": Term("typed, said in Scythe", "stars"),
    "objective": Term("typed, said in Scythe", "objectives, mission, quest, goal, objective card"),
    "achieve": Term("typed, said in Scythe", "hit, hits, complet-, fulfil-, fulfill-, achiev-, "
        "accomplish-, finish, finishes, reach-, max-, maximum, met, meet, reveal-, full, top of, "
        "topped, done with, satisf-, cash in, turn in, turned in"),
    "game": Term("typed, said in Scythe", "game"),
    "end": Term("typed, said in Scythe", "ends, ended, game over"),
    "power": Term("typed, said in Scythe", "strength, might, military, power left, power one"),
    "popularity": Term("typed, said in Scythe", "pop, heart, hearts, popularity one"),
    "coins": Term("typed, said in Scythe", "coin, money, cash, gold, dollar, dollars, bucks, $, "
        "coins left, coin one, coins one"),
    "card": Term("typed, said in Scythe", "card, combat card, battle card, fighting card"),
    "cards": Term("typed, said in Scythe", "combat cards, battle cards, combat_cards, cards "
        "left, combat cards left, fighting cards, card one, cards one"),
    "food": Term("typed, said in Scythe", "grain, wheat"),
    "metal": Term("typed, said in Scythe", "metals, iron, steel, ore"),
    "oil": Term("typed, said in Scythe", "oils, barrel, barrels"),
    "wood": Term("typed, said in Scythe", "lumber, timber, logs"),
    "resources": Term("typed, said in Scythe", "resource, goods, stuff, cargo"),
    "encounter": Term("typed, said in Scythe", "encounters"),
    "trap": Term("typed, said in Scythe", "traps"),
    "flag": Term("typed, said in Scythe", "banner"),
    "bonus": Term("typed, said in Scythe", "bonus, bonuses, reward, benefit"),
    "ongoing": Term("typed, said in Scythe", "ongoing, permanent, recurring, continuous, "
        "passive, lasting, every time, always, neighbour bonus, recruit bonus, bottom-row bonus, "
        "from now on"),
    "once": Term("typed, said in Scythe", "one-time, one-off, immediate, instant, once"),
    "cube": Term("typed, said in Scythe", "cube, cubes, cheaper, discount, reduc-, lower-"),
    "dial": Term("typed, said in Scythe", "dial, dials, dialed, dialled, dialing, wheel, "
        "spinner, turned, spun"),
    "artillery": Term("typed, said in Scythe", "fire, firing"),
    "ability": Term("typed, said in Scythe", "abilities, unlock-, active, available, unlocks"),
    "locked": Term("typed, said in Scythe", "locked"),
    # Translators: the abilities that gameai asks about.
    "ability_name": Term("typed, said in Scythe", "scout, sword, disarm, seaworthy, submerge, "
        "camaraderie, underpass, township, people's army, wayfare, burrow, shield, rally, toka, "
        "suiton, ronin, shinobi"),
    "tracker": Term("typed, said in Scythe", "track, star track, star tracker, progress, star "
        "card, tracker card"),
    "slot": Term("typed, said in Scythe", "position, slot, box"),
    "possible": Term("typed, said in Scythe", "possible, legal, allowed, worked, works"),
    "equal": Term("typed, said in Scythe", "same, tie, tied, even, equally"),
    "most": Term("typed, said in Scythe", "most, richest"),
    "win": Term("typed, said in Scythe", "win, wins, won, winning, winner, victory"),
    "board": Term("typed, said in Scythe", "map, the board"),
    # Translators: "one", where it may also be the article.
    "one_of": Term("typed, said in Scythe", "(English has none)"),
    "including": Term("typed, said in Scythe", "including, of which, incl"),
    # Translators: "the one from".
    "that_from": Term("typed, said in Scythe", "(English says the one)"),
    "movement_ability": Term("typed, said in Scythe", "speed, riverwalk"),
    "put": Term("typed, said in Scythe", "goes up, went up"),
    "take": Term("typed, said in Scythe", "flipped, flip, turned over"),
    "alone": Term("typed, said in Scythe", "empty-handed"),
    "refused": Term("typed, said in Scythe", "is mine, are mine"),
    "there": Term("typed, said in Scythe", "that same village, the same village"),
}

"""The rules of a game in plain sentences, for the sheets and for the host's planner."""

from bunco import HomeGame, Night, Rules
from bunco.host.scorebook.prizes import TIE_BREAKS, TITLES, Prizes
from bunco.host.scorebook.report import listed
from bunco.pictures.words import plural

Clause = tuple[str, str]  # a heading and what the rules say under it

BLANK = "_" * 64
BELLS = {
    "turn": "Tables keep pace turn for turn, so each gets as many turns as the head table.",
    "throw": "Everyone stops at once, even in the middle of a turn.",
    "finish": "Whoever has the dice at another table finishes that turn, and it counts.",
}
ROTATIONS = {
    "ladder": "Winners move up one table and losers down one. Winners at the head table and "
    "losers at the last table stay.",
    "circuit": "Winners move up one table, or stay if at the head. Losers at the head table go "
    "to the last table; all other losers stay.",
    "shuffle": "After every round, everyone draws a new seat.",
    "stay": "Nobody changes tables, all night.",
}
GHOST_BUNCOS = {
    "nobody": "A ghost's Bunco scores for its team, but goes on nobody's card.",
    "partner": "A ghost's Bunco scores for its team and goes on its partner's card.",
}
STARTERS = {
    "rotate": "After that, the start passes one place to the left each round.",
    "fixed": "The same player starts every round.",
    "winner": "After that, whoever wins a round starts the next.",
}


def _room(night: Night) -> str:
    """Who sits where, as in "11 players and 1 ghost at 3 tables"."""
    ghosts = f" and {plural(night.ghosts, 'ghost')}" if night.ghosts else ""
    return f"{night.players} players{ghosts} at {plural(night.tables, 'table')}"


def occasion(game: Night | HomeGame) -> str:
    """A game in a few words.

    >>> occasion(Night(players=11, sets=2))
    '11 players and 1 ghost at 3 tables, playing 2 sets'
    """
    if isinstance(game, HomeGame):
        return f"{game.rules.teams} players at home"
    return f"{_room(game)}, playing {plural(game.sets, 'set')}"


def table_name(table: int, tables: int) -> str:
    """What the players call a table, counting from 1.

    >>> [table_name(table, 3) for table in (1, 2, 3)]
    ['Head table', 'Middle table', 'Last table']
    >>> table_name(2, 5)
    'Table 2'
    """
    if table == 1:
        return "Head table"
    if table == tables:
        return "Last table"
    return "Middle table" if tables == 3 else f"Table {table}"


def clauses(game: Night | HomeGame, prizes: Prizes | None = None) -> list[Clause]:
    """Everything about a game but its scoring. Without `prizes`, the tie-break is left blank."""
    if isinstance(game, HomeGame):
        return _home_clauses(game)
    return _night_clauses(game) + _prize_clauses(prizes)


def rolls_on(game: Night | HomeGame) -> bool:
    """Whether some tables play until the bell, so that nothing else wins a round there."""
    return isinstance(game, Night) and game.tables > 1 and game.lower_tables == "continue"


def reminder(rules: Rules, until_bell: bool = False) -> str:
    """The scoring in one line, for a table that stops at the goal or plays until the bell."""
    parts = [
        "Each target: 1",
        f"Mini Bunco: {rules.mini}",
        f"Bunco: {rules.bunco}" + (", and wins" if rules.bunco_wins and not until_bell else ""),
        *(["Wipeout: back to 0"] if rules.wipeout else []),
        "Roll on until the bell" if until_bell else f"Goal: {rules.goal}",
    ]
    return "   ·   ".join(parts)


def reseats(night: Night) -> bool:
    """Whether a new set means a new draw for seats that would not happen anyway."""
    return night.sets > 1 and night.rotation in ("ladder", "circuit")


def new_partners(night: Night) -> str:
    if night.rotation == "shuffle":
        return "Your new partner is whoever sits across from you."
    return "Then split up: draw a new partner from the other pair at your table."


def scoring(game: Night | HomeGame) -> list[Clause]:
    """What each kind of throw does: Bunco, mini, targets, blank and wipeout, in that order."""
    rules = game.rules

    def worth(points: int) -> str:
        return plural(points, "point") if points else "no points"

    def then(rolls_again: bool) -> str:
        return "Roll again." if rolls_again else "Pass the dice."

    bunco = then(rules.bunco > 0)
    if rules.bunco_wins or rules.bunco >= rules.goal:
        wins = "wins the round, whatever the score"
        elsewhere = f"At the head table it {wins}. Elsewhere, {bunco.lower()}"
        bunco = elsewhere if rolls_on(game) else f"It {wins}."
    mini = then(rules.mini > 0 and not rules.mini_ends_turn)
    wipeout = (
        "All ones, unless ones are the target: the round's score goes back to 0. Pass the dice."
        if rules.wipeout
        else "Not played: all ones are like any other matching dice."
    )
    return [
        ("Bunco", f"Every die shows the target: {worth(rules.bunco)}. {bunco}"),
        ("Mini Bunco", f"Every die shows the same other number: {worth(rules.mini)}. {mini}"),
        ("Targets", "Otherwise, 1 point for each die that shows the target. Roll again."),
        ("Blank", "Anything else: no points. Pass the dice to your left."),
        ("Wipeout", wipeout),
        # A function cannot be put into words.
        *(
            [("Our own rule", f"It comes before those above: {BLANK[:40]}")]
            if rules.house_rule
            else []
        ),
    ]


def _night_clauses(night: Night) -> list[Clause]:
    rules = night.rules
    redraw = " before each set" if reseats(night) else ""
    ghosts = (
        "A ghost fills each empty seat. Its partner rolls for it; it scores and moves like a "
        "player, and takes no prize."
        if night.ghosts
        else "If someone leaves, a ghost takes the seat and its partner rolls for it."
    )
    moves = ROTATIONS[night.rotation] if night.tables > 1 else "Everyone stays at the one table."
    if night.rotation == "shuffle":
        moves = ROTATIONS["shuffle"]
    return [
        ("The room", f"{_room(night)}. Draw for seats{redraw}. Partners face each other."),
        _dice(rules),
        ("The night", f"{plural(night.sets, 'set')} of {_rounds(rules)} Draw for first roller."),
        _round(rules, "At the head table, the first team" if rolls_on(night) else "The first team"),
        ("The bell", _bell(night)),
        ("Moving on", f"{moves} {new_partners(night)}"),
        ("Ghosts", f"{ghosts} {GHOST_BUNCOS[night.ghost_buncos]}"),
        (
            "Your card",
            "Both partners mark the win or loss, and the team's points. Only the roller gets a "
            "check mark for a Bunco or a mini.",
        ),
    ]


def _bell(night: Night) -> str:
    if night.tables == 1:
        return "With one table there is no need for one: play each round to its end."
    if rolls_on(night):
        lower = (
            f"Only the head table stops at {night.rules.goal}. The others roll on until the bell, "
            "and the higher score wins"
        )
    else:
        lower = "A lower table that is won early waits. At one still playing, the higher score wins"
    return (
        f"The throw that wins the round at the head table rings the bell. {BELLS[night.bell]} "
        f"{lower}; if tied, roll off, adding no points or Buncos."
    )


def _prize_clauses(prizes: Prizes | None) -> list[Clause]:
    given = (prizes or Prizes()).given()
    if not given:
        return [("Prizes", "We play for the fun of it.")]
    names = {prize: TITLES[prize][0].lower() + TITLES[prize][1:] for prize in given}
    one_each = " One prize per player, in that order." if prizes and prizes.one_each else ""
    ties = [
        f"For {listed([names[prize] for prize in given if given[prize] == way])}: {words}."
        for way, words in TIE_BREAKS.items()
        if way in given.values()
    ]
    still = ["If still tied, roll off."] if set(given.values()) - {"roll_off", "split"} else []
    return [
        ("Prizes", f"For {listed(list(names.values()))}.{one_each}"),
        ("If one is tied", " ".join(ties + still) if prizes else BLANK),
    ]


def _home_clauses(game: HomeGame) -> list[Clause]:
    rules = game.rules
    return [
        ("The players", f"{plural(rules.teams, 'player')} (or teams), taking turns to the left."),
        _dice(rules),
        ("The game", f"There are {_rounds(rules)}"),
        ("Who starts", f"Roll off for the first round. {STARTERS[game.starter]}"),
        _round(rules, "The first player"),
        (
            "The winner",
            "Most rounds won takes the game. Total points break a tie, and players still tied "
            "share the win.",
        ),
    ]


def _rounds(rules: Rules) -> str:
    return f"{rules.sides} rounds. The target is 1 in the first round, 2 in the next, and so on."


def _dice(rules: Rules) -> Clause:
    dice = f"{rules.dice} dice with {rules.sides} sides"
    if rules.weights is None:
        return "The dice", f"{dice}."
    weights = " : ".join(f"{weight:g}" for weight in rules.whole_weights)
    return "The dice", f"{dice}, loaded so that the faces from 1 up fall in the ratio {weights}."


def _round(rules: Rules, first: str) -> Clause:
    bunco = ", or to roll a Bunco," if rules.bunco_wins else ""
    after = (
        "The roller then finishes the turn: its points and Buncos count, but the winner is settled."
        if rules.roll_out
        else "The turn ends there."
    )
    goal = plural(rules.goal, "point")
    return "A round", f"{first} to reach {goal}{bunco} wins the round. {after}"

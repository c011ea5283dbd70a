"""Controls for the rules, so that a rule has the same words in every explorer."""

from bunco.course.explorers.kit.controls import Choice, Slider, Toggle

DICE = Slider("dice", "Dice", 3, 2, 6)
SIDES = Slider("sides", "Sides on each die", 6, 2, 12)
GOAL = Slider("goal", "Points to win the round", 21, 1, 50)
BUNCO = Slider("bunco", "Points for a Bunco", 21, 0, 50)
MINI = Slider("mini", "Points for a mini", 5, 0, 21)
TEAMS = Slider("teams", "Teams", 2, 1, 8)
BUNCO_WINS = Toggle("bunco_wins", "A Bunco wins the round outright")
MINI_ENDS_TURN = Toggle("mini_ends_turn", "A mini ends the turn")
ROLL_OUT = Toggle("roll_out", "The winner finishes the turn")
WIPEOUT = Toggle("wipeout", "All ones wipe out the score")

PLAYERS = Slider("players", "Players", 12, 4, 40)
SETS = Slider("sets", "Sets", 1, 1, 6)
ROTATION = Choice(
    "rotation",
    "Between rounds",
    "ladder",
    {
        "ladder": "Winners up, losers down",
        "circuit": "Winners up, head losers to the end",
        "shuffle": "Everyone is reseated at random",
        "stay": "Nobody changes table",
    },
)
BELL = Choice(
    "bell",
    "At the bell",
    "turn",
    {
        "turn": "All have had the same turns",
        "throw": "Stop at once, mid-turn",
        "finish": "Finish the turn in hand",
    },
)
LOWER_TABLES = Choice(
    "lower_tables",
    "A lower table that reaches the goal",
    "stop",
    {"stop": "Stops and waits", "continue": "Rolls on until the bell"},
)

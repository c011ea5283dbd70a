"""What the reader sees of a sitting. The site and JupyterLab each draw the same Board."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from bunco._util.markup import Markup, html, table
from bunco.course.explorers.playable.cousins import Dice
from bunco.course.explorers.playable.game import COMPUTER, YOU, Game
from bunco.course.explorers.playable.review import listed, review
from bunco.course.explorers.playable.sitting import Sitting, places_of
from bunco.games.farkle import Move
from bunco.pictures.words import percent, plural

NAMES = ("You", "Computer")


@dataclass(frozen=True)
class Button:
    """A die or a button. Without an `action` it cannot be pressed just now."""

    words: str
    looks: str
    action: str = ""
    note: str = ""
    shortcut: str = ""

    def html(self) -> Markup:
        # Unlike a disabled button, one that only says so keeps the keyboard's focus.
        state = html("" if self.action else ' aria-disabled="true"')
        if self.action.startswith("pick"):
            state = html(' aria-pressed="{}"', str("picked" in self.looks).lower())
        return html(
            '<button type="button" data-part class="{0.looks}" data-action="{0.action}" '
            'aria-keyshortcuts="{0.shortcut}"{1}>{0.words}{2}</button>',
            self,
            state,
            html(" <small>{}</small>", self.note) if self.note else "",
        )


@dataclass(frozen=True)
class Board:
    """From top to bottom. After `pause` milliseconds, if there is one, the computer goes on."""

    scores: str
    news: str
    dice: list[Button]
    aside: str
    buttons: list[Button]
    below: str = ""
    pause: int = 0
    thrown: bool = False
    saved: dict[str, Any] | None = field(default=None, compare=False)

    def html(self) -> Markup:
        """The board for a web page, whose script keeps each `data-part` and changes it in place."""
        return html(
            '<div data-part class="game-scores">{0.scores}</div><div class="game-felt">'
            '<p data-part class="game-news" aria-live="polite">{0.news}</p>'
            '<div class="game-dice">{1}</div><div data-part class="game-aside">{0.aside}</div>'
            '</div><div class="game-buttons">{2}</div>'
            '<div data-part class="game-below explorer-answer">{0.below}</div>',
            self,
            map(Button.html, self.dice),
            map(Button.html, self.buttons),
        )


def board(sitting: Sitting) -> Board:
    """The board as it stands."""
    game = sitting.game
    over = game.winner is not None
    return Board(
        _scores(sitting),
        _news(sitting),
        _dice(sitting),
        _aside(game),
        _buttons(sitting),
        Markup(review(game) if over else _coach(sitting) if sitting.settings["coach"] else ""),
        pause=sitting.settings["pace"] if game.player == COMPUTER and not over else 0,
        saved=sitting.saved(),
    )


def _in_hand(sitting: Sitting) -> int:
    """The turn's points, with those of the picked dice, or of Pig's one die."""
    game = sitting.game
    move = sitting.move(banks=True) or sitting.move(banks=False)
    if game.choices and not game.rules.picks:
        move = game.best
    return game.in_hand + (move.points if move else 0)


def _scores(sitting: Sitting) -> str:
    game, rows = sitting.game, []
    goal, active = game.rules.game.goal, game.player if game.winner is None else game.winner
    for player, (name, score) in enumerate(zip(NAMES, game.scores, strict=True)):
        in_hand = _in_hand(sitting) if player == game.player else 0
        banked, reach = (min(100, 100 * points / goal) for points in (score, score + in_hand))
        rows.append(
            f'<div class="game-score player-{player}{" active" if player == active else ""}">'
            f"<span>{name}</span> <b>{score:,}</b> <span>of {goal:,}</span>"
            f'<i style="--banked:{banked:.1f}%;--reach:{reach:.1f}%"></i>'
            f"<em>{f'{in_hand:,} in hand' if in_hand else ''}</em></div>"
        )
    return Markup("".join(rows))


def _news(sitting: Sitting) -> str:
    """What has just happened, and what comes next."""
    game, words = sitting.game, sitting.game.rules.words
    up_next = "Your turn." if game.player == YOU else "The computer's turn."
    if not game.steps:
        tap = "the dice" if game.rules.picks else "the die"
        return f"{up_next} Tap {tap} to {words.throw}." if game.player == YOU else up_next
    before, event = game.steps[-1].before, game.steps[-1].event
    who = "You" if before.player == YOU else "The computer"
    if isinstance(event, Move):
        total = before.in_hand + event.points
        if game.winner is not None:
            return f"{who} reached {game.scores[game.winner]:,} and won{'!.'[game.winner]}"
        if event.banks:
            return f"{who} banked {total:,}. {up_next}"
        hot = " Hot dice!" if len(event.kept) == before.dice else ""
        return f"{who} kept {listed(event.kept)}, and will throw {_count(game.dice)}.{hot}"
    thrown = f"{who} {words.threw} {listed(event)}"
    if not game.choices:
        lost = f"lost {before.in_hand:,}" if before.in_hand else "scored nothing"
        return f"{words.bust} {who} {lost}. {up_next}"
    if not game.rules.picks:
        return f"{thrown}, which makes {_in_hand(sitting)}."
    if game.player == COMPUTER:
        return f"{thrown}."
    if not sitting.picked:
        return f"{thrown}. Tap the dice to keep."
    kept = tuple(sorted(game.faces[place] for place in sitting.picked))
    hot = " Hot dice!" if len(kept) == game.dice and sitting.move(banks=False) else ""
    too_few = "" if sitting.move(banks=True) else " That is too little to bank."
    return f"{thrown}. Keeping {listed(kept)} makes {_in_hand(sitting):,}.{hot}{too_few}"


def _dice(sitting: Sitting) -> list[Button]:
    game, picked = sitting.game, sitting.picked
    faces = game.faces or tuple(range(7 - game.rules.dice, 7))
    event = game.steps[-1].event if game.steps else None
    if isinstance(event, Move):
        picked = places_of(event.kept, faces)
    bust = isinstance(event, tuple) and not game.choices
    throws = _throw_action(sitting)
    keys = []
    for place, face in enumerate(faces):
        looks, action = f"game-die face-{face}{' bust' if bust else ''}", throws
        if game.rules.picks and place in picked:
            looks += " picked"
        if game.rules.picks and game.choices:
            action = f"pick {place}" if sitting.can_pick(place) else ""
            if not any(face in move.kept for move in game.choices):
                looks += " idle"
        note = game.rules.words.throw if action == "throw" else ""
        keys.append(Button(str(face), looks, action, note, shortcut=str(place + 1)))
    return keys + [Button("", "game-die gone")] * (game.rules.dice - len(faces))


def _aside(game: Game) -> str:
    """The dice that the turn has kept so far, but for those still lying on the table."""
    before = game if game.choices or not game.steps else game.steps[-1].before
    return _small_dice(before.aside)


def _throw_action(sitting: Sitting) -> str:
    game = sitting.game
    may_throw = game.player == YOU and (not game.choices or sitting.move(banks=False))
    return "throw" if may_throw and game.winner is None else ""


def _buttons(sitting: Sitting) -> list[Button]:
    game, words = sitting.game, sitting.game.rules.words
    go, stop = sitting.move(banks=False), sitting.move(banks=True)
    throw, bank = words.throw.capitalize(), words.bank.capitalize()
    if go and game.rules.picks:
        throw += f" {_count(game.dice_after(go))}"
    if stop:
        bank += f" {_in_hand(sitting):,}"

    def note(move: Move | None) -> str:
        return percent(game.choices[move], 2) if move and sitting.settings["coach"] else ""

    first = Button(throw, "game-go", _throw_action(sitting), note(go), throw[0])
    if game.winner is None and game.player == COMPUTER and not sitting.settings["pace"]:
        first = Button("Next", "game-go", "next", shortcut="N")
    return [first, Button(bank, "game-stop", "bank" if stop else "", note(stop), bank[0])]


def _coach(sitting: Sitting) -> str:
    game, words = sitting.game, sitting.game.rules.words
    if game.player == COMPUTER or not game.choices:
        return f"<p>Your chance of winning is <b>{percent(game.chance, 2)}</b>.</p>"
    if not game.rules.picks:
        advice = words.bank if game.best.banks else words.throw
        return f"<p>Each button shows your chance of winning. The coach would <b>{advice}</b>.</p>"

    def cell(move: Move | None) -> str:
        chance = percent(game.choices[move], 2) if move else "not allowed"
        return html("<b>★ {}</b>", chance) if move == game.best else chance

    rows = (
        [_small_dice(kept), *(cell(game.move_that(kept, banks=banks)) for banks in (False, True))]
        for kept in dict.fromkeys(move.kept for move in game.choices)
    )
    return table(["Keep", "Throw again", "Bank"], rows, "Your chance of winning after each choice")


def _small_dice(faces: Dice) -> Markup:
    die = '<span class="game-die small face-{0}">{0} </span>'
    return Markup().join(html(die, face) for face in faces)


def _count(dice: int) -> str:
    return plural(dice, "die", "dice")

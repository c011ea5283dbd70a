"""Who sits where on a real night. The head table comes first, and a ghost is None."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from bunco.night import Night

Pair = tuple[str | None, str | None]
Seats = tuple[tuple[Pair, Pair], ...]


def in_order(seats: Seats) -> list[str | None]:
    """Whoever is in each chair, pair by pair."""
    return [player for table in seats for pair in table for player in pair]


def people(seats: Seats) -> list[str]:
    """Everyone seated who is not a ghost."""
    return [player for player in in_order(seats) if player is not None]


def seated(chairs: list[str | None]) -> Seats:
    """The seats that `in_order` lists, with ghosts to fill the last table."""
    chairs = chairs + [None] * (-len(chairs) % 4)
    pairs = list(zip(chairs[::2], chairs[1::2], strict=True))
    return tuple(zip(pairs[::2], pairs[1::2], strict=True))


def renamed(seats: Seats, new: Mapping[str, str]) -> Seats:
    """The same seats, with each name replaced by its entry in `new`."""
    return seated([player and new[player] for player in in_order(seats)])


def draw(chairs: list[str | None], luck: Random) -> Seats:
    """Seat these people and ghosts at random, with a person to partner each ghost."""
    while True:
        seats = seated(luck.sample(chairs, len(chairs)))
        if seats == ghosts_apart(seats):
            return seats


def ghosts_apart(seats: Seats) -> Seats:
    """Two ghosts cannot roll, so one trades chairs with somebody from the nearest pair of people.

    >>> ghosts_apart(((("Ana", "Ben"), (None, None)),))
    ((('Ana', None), ('Ben', None)),)
    """
    pairs = [list(pair) for table in seats for pair in table]
    for place, pair in enumerate(pairs):
        if pair != [None, None]:
            continue
        full = [other for other in range(len(pairs)) if None not in pairs[other]]
        if full:
            _, nearest = min((abs(other // 2 - place // 2), other) for other in full)
            pair[0], pairs[nearest][1] = pairs[nearest][1], None
    return seated([player for pair in pairs for player in pair])


def move(night: Night, seats: Seats, winners: tuple[int, ...], played: int, luck: Random) -> Seats:
    """The seats for the next round, once so many have been played."""
    room = replace(night, players=4 * len(seats))  # A table may have opened or closed.
    new_set = played % night.rules.sides == 0 and night.rotation != "stay"
    arrivals: list[list[Pair]] = [[] for _ in seats]
    for table, (pairs, winner) in enumerate(zip(seats, winners, strict=True)):
        tables = room.next_tables(table)
        if new_set or tables is None:
            return draw(in_order(seats), luck)
        arrivals[tables[0]].append(pairs[winner])
        arrivals[tables[1]].append(pairs[1 - winner])
    return ghosts_apart(seated([player for pairs in arrivals for player in _split(pairs, luck)]))


def _split(pairs: list[Pair], luck: Random) -> list[str | None]:
    """Partner each player with one of the other pair. Any of the four may come first."""
    (a, b), (c, d) = (luck.sample(pair, 2) for pair in pairs)
    return luck.sample([a, c], 2) + luck.sample([b, d], 2)


def joined(seats: Seats, name: str) -> Seats:
    """A latecomer takes the lowest ghost's chair, or else opens a new last table."""
    chairs = in_order(seats)
    if None not in chairs:
        return ghosts_apart(seated([*chairs, name]))
    return ghosts_apart(_in_a_ghosts_chair(seats, name))


def _in_a_ghosts_chair(seats: Seats, name: str) -> Seats:
    """The lowest of two ghosts who are partners gives way, or else the lowest ghost."""
    chairs = in_order(seats)
    ghosts = [chair for chair, player in enumerate(chairs) if player is None]
    paired = [chair for chair in ghosts if chair % 2 and chair - 1 in ghosts]
    chairs[(paired or ghosts)[-1]] = name
    return seated(chairs)


def left(seats: Seats, name: str) -> Seats:
    """A ghost takes a leaver's chair. With four ghosts in the room, the last table closes."""
    seats = seated([None if player == name else player for player in in_order(seats)])
    if in_order(seats).count(None) >= 4 and len(seats) > 1:
        movers, seats = people(seats[-1:]), seats[:-1]
        for mover in movers:
            seats = _in_a_ghosts_chair(seats, mover)
    return ghosts_apart(seats)

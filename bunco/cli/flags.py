"""Flags that several commands take: one for each field of Rules and of Night, and --output."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from bunco import night, rules
from bunco._util.checks import shown
from bunco.night import Night
from bunco.rules import Rules

# A flag cannot carry a function.
RULES = {name: meaning for name, meaning in rules.MEANINGS.items() if name != "house_rule"}


def add_rules(parser: ArgumentParser) -> None:
    """Add --dice, --goal, --wipeout and the rest."""
    group = parser.add_argument_group(
        "rules at the table", "A rule of your own has no flag: use Rules(house_rule=...) in Python."
    )
    for name, meaning in RULES.items():
        if name in rules.LIMITS:
            options = _number(meaning, rules.LIMITS[name], getattr(Rules(), name))
        elif name == "weights":
            options = {"type": _weights, "metavar": "W,W,...", "help": meaning}
        else:
            options = {"action": "store_true", "default": None, "help": meaning}
        group.add_argument(_flag(name), **options)


def add_night(parser: ArgumentParser) -> None:
    """Add --players, --sets, --rotation and the rest."""
    group = parser.add_argument_group("format of the night")
    for name, limits in night.LIMITS.items():
        options = _number(night.MEANINGS[name], limits, getattr(Night(), name))
        group.add_argument(_flag(name), **options)
    for name, choices in night.CHOICES.items():
        meaning = f"{night.MEANINGS[name]} (default {getattr(Night(), name)})"
        group.add_argument(_flag(name), choices=choices, help=meaning)
    group.add_argument(
        "--official",
        action="store_true",
        help="start from the format closest to the World Bunco Association's",
    )


def add_output(parser: ArgumentParser, metavar: str, default: str, meaning: str) -> None:
    """Add -o and --output, for the file or the folder that a command writes."""
    parser.add_argument("-o", "--output", type=Path, default=default, metavar=metavar, help=meaning)


def rules_from(args: Namespace) -> Rules:
    """The Rules that the flags describe."""
    return Rules(**_given(args, *RULES))


def night_from(args: Namespace, table_rules: Rules | None = None) -> Night:
    """The Night that the flags describe, under their rules unless others are given."""
    start = Night.official() if args.official else Night()
    changes = _given(args, *night.LIMITS, *night.CHOICES)
    return replace(start, rules=table_rules or rules_from(args), **changes)


def _given(args: Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(args, name, None)) is not None}


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _number(meaning: str, limits: tuple[int, int], default: int) -> dict[str, Any]:
    low, high = limits

    def read(text: str) -> int:
        try:
            return int(text)
        except ValueError:
            message = f"must be a whole number from {low} to {high}, not {shown(text)}"
            raise ArgumentTypeError(message) from None

    return {"type": read, "metavar": "N", "help": f"{meaning} ({low} to {high}, default {default})"}


def _weights(text: str) -> list[float | Fraction]:
    try:
        return [_weight(word) for word in text.replace(",", " ").split()]
    except (ValueError, ZeroDivisionError):
        message = f"must be numbers with commas between, such as 1,1,1,1,1,2, not {shown(text)}"
        raise ArgumentTypeError(message) from None


def _weight(word: str) -> float | Fraction:
    if "/" in word:
        return Fraction(word)
    return int(word) if word.isdecimal() else float(word)

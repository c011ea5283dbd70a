"""Read a question's numbers from its text, so that a route has only what a student has."""

import re

import numpy as np


def numbers(text):
    """Every number in order. A percentage becomes a proportion."""
    found = re.findall(r"(-?\d+(?:,\d{3})*(?:\.\d+)?)(%?)", text.replace("−", "-"))
    values = [float(n.replace(",", "")) / (100 if percent else 1) for n, percent in found]
    return [int(value) if value.is_integer() else value for value in values]


def table(text):
    """The numbers in the body of a question's table, less each row's heading."""
    rows = [line.split("|", 2)[2] for line in text.splitlines() if line.startswith("|")]
    return np.array([numbers(row) for row in rows[1:]])


def prose(text):
    """A question without its table."""
    return " ".join(line for line in text.splitlines() if not line.startswith("|"))

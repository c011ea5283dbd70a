"""Read a question's numbers from its text, so that a route has only what a student has."""

import re

import numpy as np


def numbers(text):
    """Every number in order. A percentage becomes a proportion."""
    found = re.findall(r"(-?\d+(?:,\d{3})*(?:\.\d+)?)(%?)", text.replace("−", "-"))
    values = [float(n.replace(",", "")) / (100 if percent else 1) for n, percent in found]
    return [int(value) if value.is_integer() else value for value in values]


def rows(text):
    """The numbers in each row of a question's table, less the row's heading."""
    return [numbers(line.split("|", 2)[2]) for line in text.splitlines() if line.startswith("|")]


def table(text):
    """The same, without the row of headings."""
    return np.array(rows(text)[1:])

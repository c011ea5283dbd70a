"""What an explorer is made from."""

from bunco.course.explorers.kit.answers import Download, answer
from bunco.course.explorers.kit.controls import Box, Choice, Counter, Slider, Text, Ticks, Toggle
from bunco.course.explorers.kit.explorer import Explorer

__all__ = [
    "Box",
    "Choice",
    "Counter",
    "Download",
    "Explorer",
    "Slider",
    "Text",
    "Ticks",
    "Toggle",
    "answer",
]

"""What a chapter does differently in Jupyter. The site leaves out the cells that call this."""

from bunco.course.jupyter.opening import open_chapter, open_lab

__all__ = ["open_chapter", "open_lab"]

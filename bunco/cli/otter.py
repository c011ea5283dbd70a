"""`bunco otter`: turn a lab into an assignment that Otter grades."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from bunco._util.checks import whole
from bunco._util.saving import save_all
from bunco.cli.flags import add_output
from bunco.course.chapters import notebooks
from bunco.course.otter.assignment import Assignment


def add_arguments(parser: ArgumentParser) -> None:
    """Give the sub-command its flags."""
    parser.add_argument(
        "notebook",
        metavar="LAB",
        help="a chapter's number, or a notebook of your own with Steps in it, which will be run",
    )
    add_output(parser, "DIR", "assignment", "(assignment)")
    parser.add_argument(
        "--seconds", type=int, default=30, help="the time allowed for each cell and step (30)"
    )
    parser.add_argument("--force", action="store_true", help="replace files that exist")


def run(args: Namespace) -> None:
    """Write both files, or neither if one is in the way."""
    source = _find(args.notebook)
    made = Assignment(source, whole("--seconds", args.seconds, 1, 3600))
    student, autograder = args.output / "student" / source.name, args.output / "autograder.zip"
    if student.exists() and student.samefile(source):
        raise ValueError(f"{student} is the notebook being read; choose another --output")
    files = {student: made.student_notebook(), autograder: made.autograder()}
    student.parent.mkdir(parents=True, exist_ok=True)
    save_all(files, args.force)
    print(*made.summary, f"For the students: {student}", f"For Otter: {autograder}", sep="\n")
    print("Grading runs students' code. Do it in a container, with otter grade or on Gradescope.")


def _find(name: str) -> Path:
    if Path(name).is_file():
        return Path(name)
    for chapter in notebooks():
        if name.zfill(2) in (chapter.stem[:2], chapter.stem, chapter.name):
            return chapter
    raise ValueError(f"{name} is neither a notebook nor the number of a chapter")

"""`bunco worksheets`: write the students' sheets and the answer keys."""

import argparse
from pathlib import Path

from bunco._util.saving import save_all
from bunco.cli.flags import add_output
from bunco.course.homework.choosing import topics_in
from bunco.course.homework.deal import MOST_STUDENTS, SYSTEMS, TITLE, Worksheets
from bunco.course.homework.own_topics import read_topics
from bunco.course.questions import topics
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.versions import Topic
from bunco.spreadsheet.names import read_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Give the sub-command its flags."""
    who = parser.add_mutually_exclusive_group()
    who.add_argument(
        "--students", type=int, metavar="N", help=f"how many sheets, up to {MOST_STUDENTS} (30)"
    )
    who.add_argument("--names-file", type=Path, metavar="FILE", help="a list of names, or a roster")
    parser.add_argument(
        "--encoding", help="of that file if it is not Unicode, such as cp1251 (cp1252)"
    )
    parser.add_argument("--seed", type=int, default=1, help="the same seed, the same sheets (1)")
    what = parser.add_argument_group("choosing the questions")
    what.add_argument("--list", action="store_true", help="list the topics by chapter and skill")
    what.add_argument("--chapters", help="such as 3 or 1-5,8 (1-5)")
    what.add_argument("--skills", default="", help="cover each of these, such as binomial,bayes")
    what.add_argument("--topics", default="", help="set exactly these, in this order")
    what.add_argument(
        "--from",
        dest="own",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="run a Python file of your own topics; without --topics, all of them are set",
    )
    what.add_argument(
        "--questions",
        type=int,
        metavar="N",
        help="the most to choose by chapter or by skill; six fill a page (6)",
    )
    parser.add_argument("--title", default=TITLE, help="for the top of each page")
    parser.add_argument("--points", default="1", help="for every question, or for each: 2,2,5 (1)")
    parser.add_argument(
        "--export",
        choices=SYSTEMS,
        action="append",
        default=[],
        help="also write every version of the questions for Moodle, or as QTI for Canvas",
    )
    add_output(parser, "DIR", ".", "the folder to write to (this one)")
    parser.add_argument("--force", action="store_true", help="replace files that exist")


def run(args: argparse.Namespace) -> None:
    """Write every file, or none if one is in the way."""
    own = [topic for path in args.own for topic in read_topics(path)]
    if args.list:
        print(_listing(own))
        return
    number = 30 if args.students is None else args.students
    made = Worksheets(
        read_names(args.names_file, encoding=args.encoding) if args.names_file else number,
        seed=args.seed,
        chapters=args.chapters,
        questions=args.questions,
        skills=args.skills,
        topics=topics_in(args.topics, own) or own,
        title=args.title,
        points=args.points,
    )
    if args.output.exists() and not args.output.is_dir():
        raise ValueError(f"--output must be a folder, but {args.output} is a file")
    args.output.mkdir(parents=True, exist_ok=True)
    # An export of earlier sheets would not match the new key, so it is replaced with the rest.
    systems = [*args.export, *(each for each in SYSTEMS if _is_export(args.output / SYSTEMS[each]))]
    files = {args.output / name: data for name, data in made.files(*systems).items()}
    save_all(files, args.force)
    sheets, key, key_to_mark, *exports = files
    print(f"Made {made.summary}.", *made.shortages, sep="\n")
    print(f"For the students: {sheets}\nFor you: {key}")
    print(f"Open each in a browser and print it.\nFor bunco grade --key: {key_to_mark}")
    for path in exports:
        print(f"To import into your course: {path}")


def _listing(own: list[Topic]) -> str:
    """Every topic's name and title, under its skill's, under its chapter."""
    lines = []
    for chapter in sorted({skill.chapter for skill in SKILLS.values()}):
        lines.append(f"Chapter {chapter}")
        for name, skill in SKILLS.items():
            if skill.chapter == chapter:
                lines.append(f"  {name}: {skill.title}")
                lines += [f"    {t.name:<28}{t.title}" for t in topics() if t.skill == name]
    if own:
        lines += ["Your own", *(f"    {topic.name:<27} {topic.title}" for topic in own)]
    return "\n".join(lines)


def _is_export(path: Path) -> bool:
    """Did this command write the file? Each kind of export names its quiz after the game."""
    return path.is_file() and b"bunco" in path.read_bytes().lower()

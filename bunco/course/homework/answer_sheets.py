"""Grade the rows of a spreadsheet of answers, and check each row's reading against the key."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from bunco._util.checks import shown
from bunco.course.homework.columns import Layout
from bunco.course.homework.gradebook import people_in
from bunco.course.homework.marks import Submission
from bunco.course.homework.versions import AnswerKey, Version, far_better
from bunco.spreadsheet import Row, quoted


def mark_answer_sheets(
    key: AnswerKey, layouts: Sequence[Layout], versions: Mapping[str, str]
) -> list[Submission]:
    """Every student's row. `versions` is the teacher's word on some, as {"line 3": "F7E4-2"}."""
    rows = [(layout, row) for layout in layouts for row in layout.students]
    places = [layout.where(row) for layout, row in rows]
    settled = {}
    for where, typed in versions.items():
        if where not in places:
            raise ValueError(
                f"There is no submission on {shown(where)}. Name it as the report does."
            )
        if not (version := key.version(typed)):
            raise ValueError(f"The key has no version {shown(typed)}.")
        settled[where] = version
    submissions = [
        _graded(key, layout, row, settled.get(layout.where(row))) for layout, row in rows
    ]
    _doubt_shared_versions(key, submissions, settled)
    return submissions


def _graded(key: AnswerKey, layout: Layout, row: Row, settled: Version | None) -> Submission:
    """One row. If the teacher has `settled` its version, it is graded as that with no doubts."""
    roles = layout.roles
    name, number = roles.name(row), roles.cell("id", row)
    email, typed = roles.cell("email", row), roles.cell("version", row)
    version = settled or layout.version(row)
    each = Submission(
        layout.where(row),
        name or email or (version.name if version else "") or number,
        email or number,
        version.code if version else typed,
        id=number,
        time=" ".join(map(row.cell, roles.get("time", []))),
    )
    answers = {question: row.cell(column) for question, column in layout.questions.items()}
    if version:
        for question, answer in answers.items():
            if entry := version.entries.get(question):
                each.mark(f"Q{question}", entry.topic, entry.key, answer, entry.blur)
                each.points[f"Q{question}"] = entry.points
    if not each.name:
        each.remarks.append("No name.")
    if not settled:
        _check(each, key, layout, row, answers)
    if layout.doubt:
        each.doubts.append(layout.doubt)
    return each


def _check(
    each: Submission, key: AnswerKey, layout: Layout, row: Row, answers: Mapping[int, str]
) -> None:
    """Raise a doubt wherever the key disagrees with the version, the name or the answers' order."""
    version, name = layout.version(row), layout.roles.name(row)
    own = key.score(version, answers) if version else 0
    fit, dealt = key.best_fit(answers, own), key.perhaps_dealt_to(name)
    if version is None:
        each.doubts.append(
            f"Unknown version {quoted(each.version)}." if each.version else "No version."
        )
    elif not fit and not layout.better:
        each.doubts += _slipped(key, version, layout, row, own)
    if fit:
        each.doubts.append(f"These answers fit {fit}, where {key.score(fit, answers)} are right.")
    # A short name, such as "Ben", is no evidence against a spare sheet, or against Benita's.
    may_be_theirs = version and (not version.name or version.could_be_for(name))
    if dealt and version not in dealt and (key.dealt_to(name) or not may_be_theirs):
        each.doubts.append(f"The sheet with this name is {' or '.join(v.code for v in dealt)}.")
    each.offered = [v.code for v in dict.fromkeys([fit, *dealt, version]) if v]


def _slipped(key: AnswerKey, version: Version, layout: Layout, row: Row, own: int) -> list[str]:
    """A doubt, if a row's answers seem to stand under the wrong questions."""
    if len(row.cells) > len(layout.heading.cells):
        return ["More cells than headings. Is there a stray comma?"]
    missed = {n: c for n, c in layout.questions.items() if not key.fits(version, n, row.cell(c))}
    for question, column in missed.items():
        joined = f"{row.cell(column)},{row.cell(column + 1)}"
        if re.fullmatch(r"-?\d+,\d+ ?%?", joined) and key.fits(version, question, joined):
            return [f"A stray comma seems to have split Q{question}, {quoted(joined)}, in two."]
    moves = {}
    for question, column in missed.items():
        fitting = (n for n in missed if n not in moves and key.fits(version, n, row.cell(column)))
        # If the teacher chose the columns of both questions, their order is settled.
        if (meant := next(fitting, None)) and not {question, meant} <= layout.chosen:
            moves[meant] = f"Q{question} holds the answer to Q{meant}"
    if far_better(len(moves), 0, len(missed)):
        return [f"The answers may be out of order: {', '.join(moves.values())}."]
    return []


def _doubt_shared_versions(
    key: AnswerKey, submissions: Sequence[Submission], settled: Mapping[str, Version]
) -> None:
    """Doubt all but one of the students who gave a version, unless the class had to share."""
    people = people_in(each for each in submissions if each.marks and not each.doubts)
    giving: dict[Version | None, list[list[Submission]]] = defaultdict(list)
    for theirs in people:
        for code in dict.fromkeys(each.version for each in theirs):
            giving[key.version(code)].append([each for each in theirs if each.version == code])
    had_to_share = len(people) >= 1.5 * len(key.versions)
    for version, givers in giving.items():
        if version is None or (had_to_share and not version.name):
            continue
        # It belongs to the student whose name it bears, or else to the first who gave it.
        owner = max(givers, key=lambda theirs: _claim(key, version, theirs[0].name))
        for each in (each for theirs in givers if theirs is not owner for each in theirs):
            if each.where not in settled:
                first = owner[0]
                each.doubts.append(
                    f"{first.name or 'Somebody'} also gave {version.code}, on {first.where}."
                )


def _claim(key: AnswerKey, version: Version, name: str) -> tuple[bool, bool]:
    return version in key.dealt_to(name), version.could_be_for(name)


def roll_call(key: AnswerKey, submissions: Sequence[Submission]) -> list[str]:
    """Notes on the sheets that did not come back, and those that came from two people."""
    givers: dict[Version | None, int] = defaultdict(int)
    for theirs in people_in(submissions):
        for version in {key.version(each.version) for each in theirs}:
            givers[version] += 1
    if not any(givers[version] for version in key.versions):
        return [f"Is this the right key? Its versions are like {key.versions[0].code}."]
    graded = {key.version(each.version) for each in submissions if each.marks and not each.doubts}
    lists = {
        "Nothing was graded for": [version for version in key.versions if version not in graded],
        "More than one student gave": [version for version in key.versions if givers[version] > 1],
    }
    return [f"{words} {', '.join(map(str, some))}." for words, some in lists.items() if some]

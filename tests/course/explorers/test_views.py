"""Every explorer's view, swept over its controls."""

import random
import re
import subprocess
import sys
from copy import copy
from functools import cache
from itertools import tee

import pytest

from bunco.course import explorers
from bunco.course.explorers.kit import Explorer, Slider
from bunco.course.questions.versions import Topic

every_explorer = pytest.mark.parametrize("explorer", explorers.every(), ids=lambda e: e.name)


def stops(control, rng):
    """Every value of a slider, or a seeded sample of a very long one; the ends of the rest."""
    if not isinstance(control, Slider):
        return control.extremes()
    values = range(control.low, control.high + 1, control.step)
    return [control.low, *rng.sample(values[1:-1], min(len(values) - 2, 120)), control.high]


def sweep(explorer):
    """Each value alone, all the lowest, all the highest, and seeded mixtures of both kinds."""
    rng = random.Random(1)
    ends = explorer.extremes()
    inner = {control.name: stops(control, rng) for control in explorer.controls}
    yield {}  # This stands for each control alone at its default.
    for name, values in inner.items():
        yield from ({name: value} for value in values if str(value) != str(explorer.defaults[name]))
    yield from ({name: values[end] for name, values in ends.items()} for end in (0, -1))
    for choices in [ends] * 8 + [inner] * 12:
        yield {name: rng.choice(values) for name, values in choices.items()}


def test_the_sweep_meets_a_fault_at_one_inner_setting():
    def view(goal):
        return str(1 / (goal - 30))

    faulty = Explorer("Faulty", view, Slider("goal", "Goal", 21, 1, 100))
    with pytest.raises(ZeroDivisionError):
        [faulty.answer(settings) for settings in sweep(faulty)]


@every_explorer
def test_the_default_has_an_answer(explorer):
    assert 'class="lead"' in explorer.default_answer
    for control in explorer.controls:
        assert control.read(str(control.default)) == control.default


@pytest.fixture
def versions_made_once(monkeypatch):
    """Most settings of the worksheets deal the same questions, so each is written only once."""
    versions = Topic.versions
    # A copy of a `tee` starts from the beginning, and shares the work with every other copy.
    started = cache(lambda topic, seed: tee(versions(topic, seed))[0])
    monkeypatch.setattr(Topic, "versions", lambda topic, seed: copy(started(topic, seed)))


@every_explorer
@pytest.mark.usefixtures("versions_made_once")
def test_all_settings_get_an_answer_or_a_plain_sentence(explorer):
    for settings in sweep(explorer):
        answer = next(explorer.answers(settings))
        bare = re.sub(r'href="data:[^"]*"|<data .*</data>', "", answer)
        assert not re.search(r"\b(nan|inf|None)\b|np\.|Fraction\(|=\"-\d+\" height", bare), settings
        assert len(bare) < 400_000, settings
        if 'class="problem"' in answer:
            # Words for programmers mean that an error slipped through unexplained.
            assert not re.search(r"\w\(\)|\w_\w|\w=\w|math domain|zip|array", bare), settings
        else:
            assert "<table" in answer, settings
            assert answer.count("<svg") == len(re.findall(r'<svg [^>]*aria-label="[^"]', answer))


@pytest.mark.parametrize("name", [each.name for each in explorers.every() if each.glimpse])
def test_a_glimpse_comes_before_the_same_answers(name):
    explorer = explorers.find(name)
    rough, *later = explorer.answers({}, glimpse=True)
    assert 'class="lead"' in rough and rough not in later
    assert later == list(explorer.answers({}))
    for end in 0, -1:
        settings = {name: values[end] for name, values in explorer.extremes().items()}
        first, plain = (next(explorer.answers(settings, glimpse=on)) for on in (True, False))
        assert ('class="problem"' in first) == ('class="problem"' in plain)


@every_explorer
def test_text_from_a_link_stays_text(explorer):
    for control in explorer.controls:
        assert "<b id" not in next(explorer.answers({control.name: '"><b id=x>'}))


def test_views_need_neither_sympy_nor_matplotlib():
    program = (
        "import sys; from bunco.course import explorers\n"
        "for e in explorers.every(): next(e.answers({}))\n"
        "print(*{'sympy', 'matplotlib', 'scipy', 'ipywidgets'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (run.stdout.strip(), run.stderr) == ("", "")

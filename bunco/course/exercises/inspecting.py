"""Look through a student's function for the reason that it failed. Nothing here decides a pass."""

import ast
import dis
import inspect
import linecache
import numbers
import re
import textwrap
import traceback
from collections.abc import Iterable, Iterator
from types import CodeType, FunctionType
from typing import Any

from bunco.course.exercises.comparing import plain, written

POWER = "In Python a power is written with two stars, as in p**k. The sign ^ means something else."
TIMES = "Python needs a * for every multiplication, as in 2 * p * (1 - p)."
# A pattern in an error's name and message, and what a beginner should be told about it.
_NOTATION = {
    r"TypeError: .*(for \^|bitwise_xor)": POWER,
    r"TypeError: '(int|float|Fraction|numpy\.\w+\d)' object is not callable": (
        f"A number is followed by a parenthesis, as if it were a function. {TIMES}"
    ),
    r"SyntaxError: invalid decimal literal": TIMES,
}
_ADVICE = _NOTATION | {
    r"NoneType": "Something that it uses has no value. Does each function end with return?",
    r"^NameError": "Check the spelling, and that you have run the cell that defines it.",
    r"^ZeroDivisionError": "What is the bottom of your fraction in this case?",
    r"^IndexError": "Positions start at 0, so the last is one less than the length.",
    r"^RecursionError": "The function calls itself forever. It needs a case that stops.",
}


def advice(error: BaseException) -> str:
    """What usually causes this error in a beginner's function, if anything does."""
    return _first_match(error, _ADVICE)


def notation(error: BaseException) -> str:
    """How Python writes a formula, if this error comes from writing it as on paper."""
    return _first_match(error, _NOTATION)


def _first_match(error: BaseException, table: dict[str, str]) -> str:
    text = "".join(traceback.format_exception_only(error))
    return next((say for pattern, say in table.items() if re.search(pattern, text)), "")


def variables(function: Any) -> dict[str, Any]:
    """The variables of the notebook in which a function was defined."""
    return getattr(inspect.unwrap(function), "__globals__", {})


def with_helpers(function: Any) -> list[FunctionType]:
    """A function, and the others from its notebook that it calls, directly or not."""
    names = variables(function)
    found: list[FunctionType] = []
    waiting = [function]
    while waiting:
        each = waiting.pop()
        each = inspect.unwrap(each) if callable(each) else each
        if isinstance(each, FunctionType) and each.__globals__ is names and each not in found:
            found.append(each)
            waiting += [names.get(name) for name in names_used([each])]
    return found


def names_used(functions: Iterable[FunctionType]) -> list[str]:
    """The names that functions take from outside themselves, in order."""

    def names(code: CodeType) -> Iterator[str]:
        for instruction in dis.get_instructions(code):
            if instruction.opname == "LOAD_GLOBAL":
                yield instruction.argval
            elif isinstance(instruction.argval, CodeType):
                yield from names(instruction.argval)

    return list(dict.fromkeys(name for each in functions for name in names(each.__code__)))


def has_gap(function: FunctionType) -> bool:
    """Is a starter's `...` still there? The dots in `rolls[..., 0]` are not a gap."""
    nodes = _nodes(function)
    indexes = [node.slice for node in nodes if isinstance(node, ast.Subscript)]
    meant = [part for index in indexes if isinstance(index, ast.Tuple) for part in index.elts]
    return any(
        isinstance(node, ast.Constant) and node.value is ... and node not in meant for node in nodes
    )


def hints(functions: list[FunctionType]) -> Iterator[str]:
    """Slips that Python accepts without an error."""
    for function in functions:
        if any(isinstance(node, ast.BitXor) for node in _nodes(function)):
            yield POWER
        for name in names_used([function]):
            value = plain(function.__globals__.get(name))
            if isinstance(value, numbers.Real) and name not in _names_in_its_cell(function):
                yield (
                    f"Your code uses {name}, which is not one of the function's inputs. "
                    f"Another cell set it to {written(value)}. Is that the value you mean?"
                )


def _nodes(function: FunctionType) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function)))))
    except (OSError, SyntaxError):  # Its source is not to be had.
        return []


def _names_in_its_cell(function: FunctionType) -> tuple[str, ...]:
    """The names that a function's cell mentions outside any function."""
    try:
        source = "".join(linecache.getlines(function.__code__.co_filename))
        return compile(source, "cell", "exec").co_names
    except SyntaxError:
        return ()

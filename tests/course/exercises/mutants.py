"""Mutants of a program: copies with one operator, comparison or constant changed."""

import ast
import signal
from contextlib import contextmanager

SLIPS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div],
    ast.Div: [ast.FloorDiv, ast.Mult],
    ast.FloorDiv: [ast.Div],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.USub: [ast.UAdd],
    ast.Not: [ast.UAdd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}


def mutants(source):
    """Each mutant's changed line, and its whole source."""
    tree = ast.parse(source)
    original = ast.unparse(tree).splitlines()
    for node in ast.walk(tree):
        for field, value in changes(node):
            before = getattr(node, field)
            setattr(node, field, value)
            mutant = ast.unparse(tree)
            setattr(node, field, before)
            pairs = zip(original, mutant.splitlines(), strict=True)
            yield next(new.strip() for old, new in pairs if new != old), mutant


def changes(node):
    """Each way to change a node: a field and its new value."""
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op) | ast.UnaryOp(op=op):
            return [("op", slip()) for slip in SLIPS.get(type(op), [])]
        case ast.Compare(ops=ops):
            return [
                ("ops", [*ops[:n], slip(), *ops[n + 1 :]])
                for n, op in enumerate(ops)
                for slip in SLIPS.get(type(op), [])
            ]
        case ast.Name(id=name) if name in OPPOSITES:
            return [("id", OPPOSITES[name])]
        case ast.Constant(value=bool(value)):
            return [("value", not value)]
        case ast.Constant(value=int(value)):
            # One more trial in 2,000 is no mistake, so a large number moves by a fifth.
            step = 1 if value < 100 else value // 5
            return [("value", value - step), ("value", value + step)]
        case ast.Constant(value=float(value)):
            others = [value * 0.9, value * 1.1] if value else [1]
            return [("value", float(f"{other:.6g}")) for other in others]
    return []


class OutOfTime(BaseException):
    """Not an Exception, which a lab's check would catch before going on to its next case."""


@contextmanager
def cpu_limit(seconds):
    """Stop after this much processor time, which a busy machine does not use up any sooner."""

    def stop(*_):
        raise OutOfTime

    before = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)

"""Calls the function in a golfer's Python. Its last expression is what python.ts is given."""

import ast
import inspect
import json
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable
from types import CodeType

FILE = "program.py"

# Golfed code is full of `1if` and unescaped backslashes.
warnings.simplefilter("ignore")


def load(code: str) -> dict[str, object]:
    """Runs the code. The value of a bare expression, such as a lambda, is kept under a name that no code can use."""
    tree = ast.parse(code, FILE)
    for at, statement in enumerate(tree.body):
        if isinstance(statement, ast.Expr):
            kept = ast.Assign([ast.Name(f"#{at}", ast.Store())], statement.value)
            tree.body[at] = ast.copy_location(kept, statement)
    scope: dict[str, object] = {"__name__": "program"}
    exec(compile(ast.fix_missing_locations(tree), FILE, "exec"), scope)
    return scope


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


def function_in(scope: dict[str, object]) -> Callable | None:
    """The last function that the code defines, passing over those that another of them uses."""
    unwrapped = {name: inspect.unwrap(value) for name, value in scope.items() if callable(value)}
    own = {name: value for name, value in unwrapped.items() if getattr(value, "__globals__", None) is scope}
    unused = [
        name
        for name, value in own.items()
        if not any(other is not value and name in names_in(other.__code__) for other in own.values())
    ]
    return scope[(unused or list(own))[-1]] if own else None


def with_tuples(value: object) -> object:
    """A pair in a list becomes a tuple, so that it can go in a set."""
    if not isinstance(value, list):
        return value
    return [tuple(item) if isinstance(item, list) and len(item) == 2 else item for item in value]


def plain(value: object) -> object:
    if isinstance(value, complex):
        return [value.real, value.imag]
    if isinstance(value, (bytes, bytearray)):
        return value.decode(errors="replace")
    return list(value) if isinstance(value, Iterable) else repr(value)


def describe(error: BaseException) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    return f"{type(error).__name__}: {error}".removesuffix(": ") + (f" ({FILE}:{lines[-1]})" if lines else "")


def run(code: str, values: list[object]) -> tuple[str, str]:
    function = None
    try:
        function = function_in(load(code))
        if not function:
            return "no function", ""
        is_curried = len(values) == 2 and len(inspect.signature(function).parameters) == 1
        is_curried = is_curried and not inspect.getfullargspec(function).varargs
        value = function(values[0]) if is_curried else function(*values)
        if is_curried and callable(value):
            value = value(values[1])
        if isinstance(value, (bytes, bytearray)):
            value = plain(value)
        if value is None:
            return "no value", ""
        return "returned", value if isinstance(value, str) else json.dumps(value, default=plain, separators=",:")
    except SystemExit as end:
        return ("crashed", describe(end)) if end.code else ("no value", "")
    except EOFError as error:
        hint = "There is no standard input; write a function that takes the arguments."
        return "crashed" if function else "did not load", f"{describe(error)}. {hint}"
    except BaseException as error:
        return "crashed" if function else "did not load", describe(error)


def call(code: str, values: str, stop_clock: Callable[[], None]) -> str:
    try:
        ending, text = run(code, [with_tuples(value) for value in json.loads(values)])
    finally:
        stop_clock()
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
        sys.stdout.flush()
        sys.stderr.flush()
    return json.dumps({"ending": ending, "text": text})


call

"""Runs a golfer's Python. python.ts is given the last expression, and interpreter.ts describes the methods."""

import ast
import atexit
import builtins
import inspect
import json
import sys
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.machinery import ModuleSpec
from itertools import islice
from types import CodeType, ModuleType

FILE = "program.py"
# An iterator may never end.
MAX_ITEMS = 100_000
# What a new process of CPython has imported, besides its built-in and frozen modules.
IMPORTED_AT_START = ("encodings", "linecache", "__main__")
# What an error says of a size or an index that a 64-bit Python might have taken.
PAST_32_BITS = ("C ssize_t", "C long", "index-sized integer")

Outcome = dict[str, object]

scope: dict[str, object] = {}
golfed_name: str | None = None


class HiddenModules:
    """Holds the modules that Pyodide and this file have imported, until a program imports them too."""

    def __init__(self) -> None:
        names = [name for name, module in sys.modules.items() if not self.is_at_start(name, module)]
        self.modules = {name: sys.modules.pop(name) for name in names}

    @staticmethod
    def is_at_start(name: str, module: ModuleType) -> bool:
        origin = getattr(module.__spec__, "origin", None)
        return origin in ("built-in", "frozen") or name.split(".")[0] in IMPORTED_AT_START

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self.modules else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return self.modules.pop(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """Does nothing, since the module has run already."""


def new_scope(name: str) -> dict[str, object]:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(__builtins__=builtins, __file__=FILE)
    return vars(sys.modules[name])


def parse(code: str) -> ast.Module:
    """Takes the code as bytes, as Python takes a file, so that a `coding` line takes effect."""
    source = code.encode(errors="replace").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return ast.parse(source, FILE)


def run(code: str) -> Outcome:
    program = compile(parse(code), FILE, "exec")
    names = new_scope("__main__")
    try:
        exec(program, names)
    finally:
        atexit._run_exitfuncs()
        # This closes the files that it left open, and so writes them out.
        names.clear()
    return {}


def load(code: str) -> Outcome:
    global scope, golfed_name
    tree = parse(code)
    # The value of a bare expression, such as a lambda, is caught under a name that no code can use.
    for at, statement in enumerate(tree.body):
        if isinstance(statement, ast.Expr):
            caught = ast.Assign([ast.Name(f"#{at}", ast.Store())], statement.value)
            tree.body[at] = ast.copy_location(caught, statement)
    scope = new_scope("program")
    exec(compile(ast.fix_missing_locations(tree), FILE, "exec"), scope)
    callables = {name: value for name, value in scope.items() if callable(value)}
    golfed_name = name_of_function(callables)
    if golfed_name is None:
        return {}
    shown = "" if golfed_name.startswith("#") else golfed_name
    return {"callee": {"name": shown, "arity": arity_of(scope[golfed_name])}}


def name_of_function(callables: dict[str, Callable]) -> str | None:
    """The last function that the code defines, passing over those that another of them uses."""
    libraries = [vars(each) for each in sys.modules.values() if type(each) is ModuleType and vars(each) is not scope]
    from_library = {id(value) for library in libraries for value in library.values()}
    own = {name: value for name, value in callables.items() if id(value) not in from_library}
    uses = {name: names_in(getattr(inspect.unwrap(value), "__code__", None)) for name, value in own.items()}

    def is_helper(name: str) -> bool:
        return any(own[other] is not own[name] and name in uses[other] for other in own)

    unused = [name for name in own if not is_helper(name)]
    bare = [name for name in callables if name.startswith("#")]
    candidates = unused or list(own) or bare
    return candidates[-1] if candidates else None


def names_in(code: object) -> set[str]:
    """The global and attribute names that compiled code uses, with those of the functions inside it."""
    if not isinstance(code, CodeType):
        return set()
    return set(code.co_names).union(*map(names_in, code.co_consts))


def arity_of(function: Callable) -> int:
    try:
        kinds = [parameter.kind for parameter in inspect.signature(function).parameters.values()]
    except (TypeError, ValueError):
        return -1
    if inspect.Parameter.VAR_POSITIONAL in kinds:
        return -1
    positional = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)
    return len([kind for kind in kinds if kind in positional])


def call(expression: str, argument_names: list[str], gives: str | int, arguments: list[object]) -> Outcome:
    try:
        caller = eval(f"lambda golfed, {', '.join(argument_names)}: ({expression}\n)", scope)
    except SyntaxError as error:
        return {"ending": "bad call", "text": f"SyntaxError: {error.msg}"}
    values = [with_tuples(value) for value in arguments]
    # The function may have given its own name another value.
    returned = caller(scope.get(golfed_name), *values)
    value = values[gives] if isinstance(gives, int) else returned
    try:
        return {} if gives == "nothing" or value is None else {"text": text_of(value)}
    except Exception as error:
        return {"ending": "bad value", **describe(error)}


def with_tuples(value: object) -> object:
    """A pair in a list becomes a tuple, so that it can go in a set."""
    if not isinstance(value, list):
        return value
    return [tuple(item) if isinstance(item, list) and len(item) == 2 else item for item in value]


def text_of(value: object) -> str:
    if isinstance(value, (bytes, bytearray)):
        value = to_json_value(value)
    return value if isinstance(value, str) else json.dumps(value, default=to_json_value, separators=",:")


def to_json_value(value: object) -> object:
    if isinstance(value, complex):
        return [value.real, value.imag]
    if isinstance(value, (bytes, bytearray)):
        return value.decode(errors="replace")
    if not isinstance(value, Iterable):
        return repr(value)
    items = list(islice(value, MAX_ITEMS + 1))
    if len(items) > MAX_ITEMS:
        raise ValueError(f"the value has more than {MAX_ITEMS} items")
    return items


def describe(error: BaseException) -> Outcome:
    """The traceback module would read the source of every frame, which is slow after a deep recursion."""
    outcome: Outcome = {"text": f"{type(error).__name__}: {error}".removesuffix(": ")}
    innermost = None
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE:
            innermost = entry
        entry = entry.tb_next
    if innermost:
        positions = list(innermost.tb_frame.f_code.co_positions())
        # `tb_lasti` counts bytes, and there is one position for every two bytes of bytecode.
        line, _, column, _ = positions[innermost.tb_lasti // 2]
        outcome |= {"line": line, "column": column and column + 1}
    return outcome


def outcome_of(error: BaseException) -> Outcome:
    if isinstance(error, SystemExit) and not error.code:
        return {}
    if isinstance(error, SyntaxError) and error.filename == FILE:
        text = f"{type(error).__name__}: {error.msg}"
        return {"ending": "syntax error", "text": text, "line": error.lineno, "column": error.offset}
    if isinstance(error, ModuleNotFoundError):
        return {"ending": "lacks", "text": error.name}
    # The recursion limit, which a native Python has too, gives another message.
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return {"ending": "too deep"}
    if isinstance(error, (OverflowError, IndexError)) and any(words in str(error) for words in PAST_32_BITS):
        return {"ending": "too wide"}
    return {"ending": "crashed", **describe(error)}


def perform(request: str) -> str:
    method, *arguments = json.loads(request)
    try:
        outcome = {"run": run, "load": load, "call": call}[method](*arguments)
    except BaseException as error:
        outcome = outcome_of(error)
    for stream in (sys.__stdout__, sys.__stderr__):
        with suppress(OSError, ValueError):
            stream.flush()
    return json.dumps({"ending": "finished", **outcome})


# Golfed code is full of `1if` and unescaped backslashes.
warnings.simplefilter("ignore")
# A line is then on show even if the program has to be stopped.
sys.stdout.reconfigure(line_buffering=True)
sys.argv = [FILE]
# `perform` and the method that it calls take two frames, which must not count against the program.
sys.setrecursionlimit(sys.getrecursionlimit() + 2)
atexit._clear()
sys.meta_path.insert(0, HiddenModules())

perform

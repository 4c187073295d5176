"""Calls one function on a list of inputs, under a budget, and reports what each call did."""

import ast
import gc
import io
import json
import os
import re
import signal
import sys
import types
import warnings

TOOL = sys.monitoring.COVERAGE_ID
EVENTS = sys.monitoring.events
REPORT_FILE = 3
STEPS_PER_TICK = 250
HARNESS_FRAMES = 20
# Freeing a longer traceback overflows the host's stack.
DEEPEST_CALL = 2000
# Past this many steps each branch is heard of only once more, which pays for switching them all on again.
LONG_CALL = 200
# The rest of a result counts as steps, as the search must know what it cost.
FREE_CELLS = 1000
SCALARS = {int, float, str, bool, type(None)}


class Meter:
    """What is left of the budget of the call in progress. It is also that call's standard output."""

    ticks = float("inf")
    steps = 0

    def start(self, budget):
        if self.steps > LONG_CALL:
            sys.monitoring.restart_events()
        self.budget = budget
        self.steps = 0
        self.most_steps = budget["steps"]
        self.ticks = budget["steps"] // STEPS_PER_TICK
        self.taken = set()
        self.printed = []
        self.encoder = Encoder(budget["cells"])

    def write(self, text):
        self.encoder.spend(len(text))
        self.printed.append(text)

    def flush(self):
        pass


meter = Meter()


def tick(number, frame):
    meter.ticks -= 1
    if meter.ticks < 0:
        raise Stop("exhausted", "steps")


def bounded(numbers):
    """A native loop over a range cannot be interrupted, so a long one is not begun."""
    if type(numbers) is range and numbers[meter.budget["cells"] :]:
        raise Stop("exhausted", "cells")
    return numbers


class Guard(ast.NodeTransformer):
    """Bounds each range that no `for` walks, and keeps handlers from swallowing the end of a budget."""

    def __init__(self, tree):
        self.walked = {node.iter for node in ast.walk(tree) if isinstance(node, (ast.For, ast.comprehension))}

    def visit_Call(self, node):
        self.generic_visit(node)
        if node in self.walked or not (isinstance(node.func, ast.Name) and node.func.id == "range"):
            return node
        return ast.Call(ast.Name("__bounded__"), [node])

    def visit_ExceptHandler(self, node):
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(ast.Call(ast.Name("__handled__"))))
        return node


def ending_of(error):
    if isinstance(error, Stop):
        return error.args
    if isinstance(error, RecursionError):
        return "exhausted", "depth"
    # Sizes are 32 bits wide here, and 64 on the user's machine.
    if isinstance(error, MemoryError) or (isinstance(error, OverflowError) and re.search("C |index|too long", str(error))):
        return "exhausted", "cells"
    if isinstance(error, ModuleNotFoundError):
        return "unsupported", f"the module {error.name}"
    if type(error) is NameError:
        return "unsupported", f"the name {error.name}, which it does not define"
    if isinstance(error, AttributeError) and type(error.obj).__name__ == "Self":
        return "unsupported", f"self.{error.name}, which it does not define"
    # The name of an exception class of its own is the author's choice, and not behaviour.
    known = next(kind for kind in type(error).__mro__ if kind.__module__ != "fragment")
    return "threw", known.__name__, str(error)[:200]


def handled():
    error = sys.exception()
    if isinstance(error, (Stop, RecursionError, MemoryError)) or type(error) is NameError:
        raise Stop(*ending_of(error))


def monitor(module):
    """Counts steps and notes branches in the module's functions (PEP 669). Returns the number of branches."""
    # By a branch's address, plus 1 for its second way. Bytecode lies inside its code object, at even offsets.
    numbers = {}
    pending = [module]
    for code in pending:
        pending.extend(constant for constant in code.co_consts if isinstance(constant, types.CodeType))
        sys.monitoring.set_local_events(TOOL, code, EVENTS.PY_START | EVENTS.JUMP | EVENTS.BRANCH_LEFT | EVENTS.BRANCH_RIGHT)
        if code is not module:
            for source, _, _ in code.co_branches():
                for side in (0, 1):
                    numbers[id(code) + source + side] = len(numbers)

    def step(code, source, destination=None):
        meter.steps += 1
        if meter.steps >= meter.most_steps:
            raise Stop("exhausted", "steps")

    def branch(side):
        def note(code, source, destination):
            meter.taken.add(id(code) + source + side)
            if meter.steps > LONG_CALL:
                return sys.monitoring.DISABLE

        return note

    for event, callback in ((EVENTS.PY_START, step), (EVENTS.JUMP, step), (EVENTS.BRANCH_LEFT, branch(0)), (EVENTS.BRANCH_RIGHT, branch(1))):
        sys.monitoring.register_callback(TOOL, event, callback)
    return len(numbers), lambda: [numbers[address] for address in meter.taken if address in numbers]


def define(module, entry):
    """Runs the module anew, so that no call finds what another left in its globals."""
    fragment = sys.modules["fragment"] = types.ModuleType("fragment")
    vars(fragment).update(__bounded__=bounded, __handled__=handled)
    exec(module, vars(fragment))
    return eval(entry, vars(fragment))


def call(module, entry, wires, budget):
    meter.start(SETUP_BUDGET)
    function = define(module, entry)
    meter.start(budget)
    changed = None
    try:
        arguments = decode_arguments(wires)
        is_mutable = not SCALARS.issuperset(map(type, arguments))
        before = is_mutable and Encoder(SETUP_BUDGET["cells"]).all(arguments)
        try:
            ending = "returned", meter.encoder.one(function(*arguments))
        except BaseException as error:
            ending = ending_of(error)
        if is_mutable and ending[0] in ("returned", "threw") and (after := meter.encoder.all(arguments)) != before:
            changed = after
    except Stop as stop:
        ending = stop.args
    meter.ticks = float("inf")
    return ending, "".join(meter.printed), changed, meter.steps + max(0, budget["cells"] - max(0, meter.encoder.cells) - FREE_CELLS)


SETUP_BUDGET = {"steps": 200_000, "cells": 10_000_000}
to_json = json.JSONEncoder(check_circular=False).encode


def report(line):
    os.write(REPORT_FILE, to_json(line).encode())


def answer(text):
    request = json.loads(text)
    budget = request["budget"]
    sys.stdout = meter
    sys.stderr = io.StringIO()
    try:
        tree = ast.parse(request["source"])
        module = compile(ast.fix_missing_locations(Guard(tree).visit(tree)), "<fragment>", "exec")
        entry = compile(request["entry"], "<entry>", "eval")
        count, branches = monitor(module)
        meter.start(SETUP_BUDGET)
        define(module, entry)
    except SyntaxError as error:
        return report(f"syntax that Python 3 rejects ({error.msg})")
    except BaseException as error:
        kind, what, *_ = ending_of(error)
        return report(what if kind == "unsupported" else f"code outside the function that fails ({type(error).__name__})")
    report(count)
    sys.setrecursionlimit(min(budget["depth"], DEEPEST_CALL) + HARNESS_FRAMES)
    for wires in request["inputs"]:
        report([*call(module, entry, wires, budget), branches()])


warnings.simplefilter("ignore")
sys.monitoring.use_tool_id(TOOL, "harness")
signal.signal(signal.SIGINT, tick)
gc.collect()
gc.freeze()

"""Values to and from the JSON form that sandbox/protocol.ts describes."""

import datetime
import types
from collections import abc

EPOCH = datetime.datetime(1970, 1, 1)
MILLISECOND = datetime.timedelta(milliseconds=1)
DEEPEST_VALUE = 40


class Stop(BaseException):
    """Ends a call, with an ending that is no fault of the function's."""


def hashable(value):
    return tuple(map(hashable, value)) if type(value) is list else value


def decode(wire):
    if type(wire) is not list:
        return wire
    kind, content = wire[0], wire[1]
    if kind == "integer":
        return int(content)
    if kind == "float":
        return float(content)
    if kind == "list":
        return [decode(item) for item in content]
    if kind == "tuple":
        return tuple(decode(item) for item in content)
    if kind == "set":
        return {hashable(decode(item)) for item in content}
    if kind == "date":
        return EPOCH + content * MILLISECOND
    if kind == "day":
        return (EPOCH + content * MILLISECOND).date()
    if kind == "object" and content == "undefined":
        return ...
    if kind == "object":
        raise Stop("unsupported", f"an argument of the class {content}")
    return {hashable(decode(key)): decode(value) for key, value in content}


def decode_arguments(wires):
    arguments = []
    for wire in wires:
        arguments.append(arguments[wire[1]] if type(wire) is list and wire[0] == "alias" else decode(wire))
    return arguments


class Encoder:
    def __init__(self, cells):
        self.cells = cells

    def spend(self, cells):
        self.cells -= cells
        if self.cells < 0:
            raise Stop("exhausted", "cells")

    def all(self, values, depth=0):
        if depth > DEEPEST_VALUE:
            raise Stop("unsupported", "a value that is nested too deeply, or holds itself")
        return [self.one(value, depth + 1) for value in values]

    def one(self, value, depth=0):
        self.spend(len(value) + 1 if isinstance(value, str) else 1)
        if value is None or value is True or value is False or isinstance(value, str):
            return value
        if isinstance(value, int):
            self.spend(value.bit_length() >> 3)
            return ["integer", hex(value)]
        if isinstance(value, float):
            return ["float", float.__repr__(value).replace("inf", "Infinity")]
        if isinstance(value, (list, tuple)):
            return ["list", self.all(value, depth)]
        if isinstance(value, abc.Mapping):
            return ["map", [self.all(entry, depth) for entry in value.items()]]
        if isinstance(value, (set, frozenset)):
            return ["set", self.all(value, depth)]
        if isinstance(value, abc.Iterable):
            return ["list", self.all(value, depth)]
        if value is ...:
            return ["object", "undefined", []]
        if type(value) is datetime.date:
            return ["date", (value - EPOCH.date()) / MILLISECOND]
        if type(value) is datetime.datetime and value.tzinfo is None:
            return ["date", (value - EPOCH) / MILLISECOND]
        if callable(value) or isinstance(value, (types.CoroutineType, types.ModuleType)):
            raise Stop("unsupported", "a function as a result")
        if type(value).__module__ == "fragment" and hasattr(value, "__dict__"):
            # The names of its class and fields are the author's choice, and not behaviour.
            fields = [field for name, field in vars(value).items() if not name.endswith("_")]
            return ["object", "object", self.all(fields, depth)]
        if type(value).__repr__ is object.__repr__:
            raise Stop("unsupported", f"a result of the class {type(value).__name__}")
        return ["object", type(value).__name__, self.all([str(value)])]

"""Makes the standard library work with no files, and takes out what would not repeat."""

# Memory is put back before each request, so what is not imported here is imported anew each time.
import annotationlib, bisect, copy, dataclasses, decimal, fractions, hashlib, heapq, random, statistics, string
import importlib.machinery
import importlib.util
import io
import re
import sys
import zipfile

OUTSIDE = re.compile(r"js\b|_?pyodide|_?ctypes")


class ArchiveImporter:
    """Imports from a copy in memory of the library's archive."""

    def __init__(self, path):
        with open(path, "rb") as file:
            self.archive = zipfile.ZipFile(io.BytesIO(file.read()))

    def find_spec(self, name, path=None, target=None):
        stem = name.replace(".", "/")
        for member in (f"{stem}/__init__.py", f"{stem}.py"):
            if member in self.archive.NameToInfo:
                spec = importlib.util.spec_from_loader(name, self, is_package=member.endswith("__init__.py"))
                spec.loader_state = member
                return spec

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        member = module.__spec__.loader_state
        # Importing is not the function's own work.
        ticks, meter.ticks = meter.ticks, float("inf")
        try:
            exec(compile(self.archive.read(member), member, "exec"), vars(module))
        finally:
            meter.ticks = ticks


class OutsideBlocker:
    def find_spec(self, name, path=None, target=None):
        if OUTSIDE.match(name):
            raise ModuleNotFoundError(name=name)


def refusal(construct):
    def refuse(*arguments, **keywords):
        raise Stop("unsupported", construct)

    return refuse


class NoInput:
    read = readline = readlines = __iter__ = __getattr__ = refusal("standard input")


def cut_off_library():
    archive = next(path for path in sys.path if path.endswith(".zip"))
    machinery = importlib.machinery
    sys.meta_path[:] = [OutsideBlocker(), machinery.BuiltinImporter, machinery.FrozenImporter, ArchiveImporter(archive)]
    for name in [name for name in sys.modules if OUTSIDE.match(name)]:
        kept_alive.append(sys.modules.pop(name))
    for name in random.__all__:
        if name.islower():
            setattr(random, name, refusal("random numbers"))
    sys.stdin = NoInput()
    # Code takes this for "larger than any input", as it is on a 64-bit machine.
    sys.maxsize = 2**63 - 1


# Freeing an object that wraps a JavaScript one would call out of Python.
kept_alive = [list(sys.meta_path), sys.stdin, sys.stdout, sys.stderr]
cut_off_library()

"""The functions, classes and arguments that a release has promised, which every later version must still have."""

import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest

RELEASED = json.loads((Path(__file__).parent / "fixtures" / "released-names.json").read_text("utf-8"))


def arguments_of(thing):
    """Positional ones in their order. A keyword-only one is marked with *, and an optional one with =."""
    parameters = inspect.signature(thing).parameters.values()
    return [
        ("*" if p.kind is p.KEYWORD_ONLY else "") + p.name + ("" if p.default is p.empty else "=") for p in parameters
    ]


def still_takes(now, released):
    names = [argument.strip("*=") for argument in now]
    positional = [argument.strip("=") for argument in released if argument[0] != "*"]
    required = {argument.strip("*") for argument in now if argument[-1] != "="}
    return (
        [argument.strip("=") for argument in now[: len(positional)]] == positional
        and all(argument.strip("*=") in names for argument in released)
        and required <= {argument.strip("*") for argument in released}
    )


@pytest.mark.parametrize("module", RELEASED)
def test_a_released_module_keeps_its_names(module):
    broken = []
    for name, released in RELEASED[module].items():
        thing = import_module(module)
        for part in name.split("."):
            thing = getattr(thing, part, broken)
        if thing is broken or (released is not None and not still_takes(arguments_of(thing), released.split())):
            broken.append(name)
    assert broken == []

"""Measures speed and memory, each figure beside a baseline from the same run.

    python tools/bench.py [NAME...] [--json]

Each module in tools/benchmarks has `figures()`, and runs in a process of its own under Xvfb. Leave the machine idle.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.support.xvfb import virtual_display  # noqa: E402
from tools.benchmarks.figure import Figure  # noqa: E402

NAMES = sorted(path.stem for path in (ROOT / "tools/benchmarks").glob("*.py") if "\ndef figures(" in path.read_text())


def measure(name, environment):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, __file__, "--inside", name]
        with subprocess.Popen(command, env=environment | {"BOARDGAMES_HOME": folder}, stdout=subprocess.PIPE) as run:
            yield from (Figure(*json.loads(line)) for line in run.stdout)
    if run.returncode:
        sys.exit(f"the {name} benchmark failed")


def describe(figure):
    ratio = "" if figure.baseline is None else "x"
    against = "" if figure.baseline is None else f"against {figure.baseline:>9.4g}  {figure.score:6.2f}x"
    bounds = (("at most", figure.at_most), ("at least", figure.at_least))
    target = ", ".join(f"{words} {bound:g}{ratio}" for words, bound in bounds if bound is not None)
    verdict = f"{target}: {'met' if figure.met else 'MISSED'}" if target else ""
    return f"{figure.name:<58}{figure.value:>10.4g} {figure.unit:<8}{against:<28}{verdict}".rstrip()


def main():
    parser = argparse.ArgumentParser(description="Measure speed and memory against baselines.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(NAMES)}")
    parser.add_argument("--json", action="store_true", help="one object a line")
    parser.add_argument("--inside", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.inside:
        for figure in import_module(f"tools.benchmarks.{arguments.inside}").figures():
            print(json.dumps(figure), flush=True)
        return
    if unknown := set(arguments.names) - set(NAMES):
        parser.error(f"no benchmark {unknown.pop()}; use {', '.join(NAMES)}")
    if not shutil.which("Xvfb"):
        sys.exit("the benchmarks need Xvfb")
    print(f"{os.cpu_count()} cores, Python {sys.version.split()[0]}", file=sys.stderr)
    with virtual_display((3840, 2160)) as environment:
        for name in arguments.names or NAMES:
            for figure in measure(name, environment):
                row = figure._asdict() | {"score": figure.score, "met": figure.met}
                print(json.dumps(row) if arguments.json else describe(figure), flush=True)


if __name__ == "__main__":
    main()

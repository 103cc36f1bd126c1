"""`simulate --jobs` ends, and takes its workers with it, whatever happens to any of them."""

import os
import signal
from itertools import islice

import pytest

from boardgames.engine.pool import in_processes
from tests.support.processes import PATIENCE, has_ended, start, thinkers
from tests.support.xvfb import eventually

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signal to send")


@pytest.fixture
def simulation(tmp_path):
    """The command, with two workers deep in a game."""
    code = f"""
import functools, signal, sys, boardgames.cli, boardgames.engine.simulation, tests.support.processes as p
signal.signal(signal.SIGINT, signal.default_int_handler)
boardgames.engine.simulation.Series.play = staticmethod(functools.partial(p.think_for_ever, {str(tmp_path)!a}))
sys.exit(boardgames.cli.main("simulate wiz-duels --players easy,easy --jobs 2".split()))
"""
    with start(code, start_new_session=True) as program:
        try:
            yield program, thinkers(tmp_path, 2)
        finally:
            (tmp_path / "stop").touch()
            program.kill()


def test_a_dead_worker_ends_it_with_a_message(simulation, tmp_path):
    program, workers = simulation
    os.kill(workers[0], signal.SIGTERM)
    output, problems = program.communicate(timeout=PATIENCE)
    assert (program.returncode, output) == (1, "")
    assert problems.startswith("a worker process died") and problems.count("\n") == 1
    eventually(lambda: has_ended(tmp_path, workers[1]))


def test_a_kill_leaves_no_worker(simulation, tmp_path):
    program, workers = simulation
    assert not any(has_ended(tmp_path, worker) for worker in workers)
    program.kill()
    eventually(lambda: all(has_ended(tmp_path, worker) for worker in workers))


@posix_only
@pytest.mark.parametrize(("send", "number"), [("kill", signal.SIGTERM), ("killpg", signal.SIGINT)])
def test_sigterm_and_ctrl_c_end_it_quietly_and_leave_no_worker(simulation, tmp_path, send, number):
    program, workers = simulation
    getattr(os, send)(program.pid, number)
    assert (*program.communicate(timeout=PATIENCE), program.returncode) == ("", "", 128 + number)
    assert all(has_ended(tmp_path, worker) for worker in workers)


def test_results_come_in_order_and_a_billion_are_not_handed_out_at_once():
    assert list(in_processes(str, 1003, 2)) == [str(number) for number in range(1003)]
    assert list(islice(in_processes(str, 10**9, 2), 3)) == ["0", "1", "2"]

import os
import sys
import time
from functools import partial

import pytest

from boardgames.engine import worker as worker_module
from boardgames.engine.worker import Worker, WorkerError
from tests.support.processes import has_ended, start, thinkers
from tests.support.xvfb import eventually


@pytest.fixture
def worker():
    notices = []
    opened = Worker(notices.append)
    opened.notices = notices
    yield opened
    opened.close()


def finish(job):
    eventually(lambda: job.done)
    return job.result()


def test_work_runs_in_another_process(worker):
    assert finish(worker.submit(os.getpid)) not in (os.getpid(), None)


def test_an_error_comes_back_with_its_traceback(worker):
    with pytest.raises(WorkerError, match="ZeroDivisionError"):
        finish(worker.submit(partial(divmod, 1, 0)))


def test_a_generator_reports_its_progress(worker, tmp_path):
    job = worker.submit(partial(os.walk, tmp_path))
    finish(job)
    assert job.progress == (str(tmp_path), [], [])


def test_cancelling_frees_the_worker_at_once(worker):
    endless = worker.submit(partial(time.sleep, 600))
    eventually(lambda: endless.on_cancel)
    endless.cancel()
    assert finish(worker.submit(partial(pow, 2, 5))) == 32
    assert not endless.done


def test_a_killed_process_is_replaced(worker):
    first = finish(worker.submit(os.getpid))
    worker.process.kill()
    assert finish(worker.submit(os.getpid)) not in (first, os.getpid())
    assert worker.notices == []


def test_without_any_process_the_work_is_still_done_and_the_player_told(worker, monkeypatch):
    monkeypatch.setattr(worker_module.sys, "executable", sys.executable + "-missing")
    assert finish(worker.submit(os.getpid)) == os.getpid()
    assert "keeps stopping" in worker.notices[0]


def test_work_may_load_a_library_while_the_process_listens(worker):
    assert finish(worker.submit(partial(eval, "int(__import__('numpy').arange(4).sum())"))) == 6


def test_a_killed_window_leaves_no_bot_thinking(tmp_path):
    code = f"""
import functools, time, boardgames.engine.worker, tests.support.processes as p
boardgames.engine.worker.Worker().submit(functools.partial(p.think_for_ever, {str(tmp_path)!a}))
time.sleep(600)
"""
    with start(code) as window:
        try:
            [bot] = thinkers(tmp_path, 1)
            assert not has_ended(tmp_path, bot)
            window.kill()
            eventually(lambda: has_ended(tmp_path, bot))
        finally:
            (tmp_path / "stop").touch()
            window.kill()

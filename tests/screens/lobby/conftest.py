from contextlib import closing

import pytest

from tests.support.windows import Windows


@pytest.fixture
def windows(tmp_path):
    with closing(Windows(tmp_path)) as opened:
        yield opened

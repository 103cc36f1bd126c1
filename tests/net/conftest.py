import pytest

from tests.support.network import Party


@pytest.fixture
def party(tmp_path):
    opened = Party(tmp_path)
    yield opened
    opened.close()

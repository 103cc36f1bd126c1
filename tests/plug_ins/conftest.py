from unittest.mock import patch

import pytest

from boardgames.storage.folders import PLUG_IN_FOLDERS


@pytest.fixture(autouse=True)
def site(tmp_path):
    """Where a test's plug-ins are installed. They are forgotten after it."""
    (folder := tmp_path / "site").mkdir()
    with patch.dict(PLUG_IN_FOLDERS):
        yield folder

"""The shape of the source."""

from graphlib import TopologicalSorter

import grimp


def test_no_files_import_each_other_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count too. `prepare` raises, and names the circle."""
    graph = grimp.build_graph("boardgames", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "boardgames.ui.match.session" in imports["boardgames.ui.navigator"]
    TopologicalSorter(imports).prepare()

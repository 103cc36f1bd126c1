"""Links an editable install to the clone, whatever letters are in its path.

hatchling would write the path into a .pth file as UTF-8, which Python 3.11 reads in the system's own encoding. On
Windows, a clone under C:\\Users\\José then cannot be imported. This writes a line of pure ASCII instead.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class LinkToClone(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":
            self.scratch = TemporaryDirectory()
            link = Path(self.scratch.name, "_boardgames.pth")
            link.write_text(f"import sys; sys.path.append({str(Path(self.root, 'src'))!a})\n", "ascii")
            build_data["force_include_editable"] = {str(link): link.name}

    def finalize(self, version, build_data, artifact_path):
        if version == "editable":
            self.scratch.cleanup()

"""Starting one of our own modules in another process."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any, Final

MODULE_FLAG: Final = "--run-module"
"""The download has no Python to take `-m`, so `boardgames.frozen` takes this."""
_STARTF_FORCEOFFFEEDBACK: Final = 0x80


def start_module(name: str, *arguments: str, **options: Any) -> "subprocess.Popen[bytes]":
    """With pipes to and from it. It imports this very copy of the program, whatever the working folder holds."""
    if getattr(sys, "frozen", False):
        command, env = [sys.executable, MODULE_FLAG, name, *arguments], None
        if sys.platform == "win32":  # Or the pointer would spin while Windows waits for it to open a window.
            options["startupinfo"] = subprocess.STARTUPINFO(dwFlags=_STARTF_FORCEOFFFEEDBACK)
    else:
        command = [sys.executable, "-P", "-m", name, *arguments]
        search_path = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
        # A fixed order in sets of text, so that a seed gives the same game again even from a player's bot.
        env = {**os.environ, "PYTHONPATH": os.pathsep.join(search_path), "PYTHONHASHSEED": "0"}
    if sys.__stderr__ is None:  # Windows would give it a broken pipe, on which a bot's `print` would raise.
        options.setdefault("stderr", subprocess.DEVNULL)
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env, **options)

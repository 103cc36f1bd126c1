"""How the download starts. There `sys.executable` is the program itself, so each of its processes begins here."""

import io
import multiprocessing
import os
import runpy
import sys
from collections.abc import MutableMapping, Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Final

from boardgames.engine.processes import MODULE_FLAG
from boardgames.storage.folders import data_folder

_WITH_A_WINDOW: Final = ("play", "edit", "host", "join", "--size")
_CERTIFICATES: Final = (
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/ssl/ca-bundle.pem",
    "/etc/ssl/cert.pem",
)


def main() -> int:
    restore_library_path(os.environ)
    if sys.platform == "win32":
        import ctypes

        # As with the library path: other programs would inherit the first, but not the second.
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        os.add_dll_directory(sys.prefix)
    elif certificates := next(filter(os.path.isfile, _CERTIFICATES), None):
        os.environ.setdefault("SSL_CERT_FILE", certificates)  # OpenSSL knows only where the builder's system has them.
    sys.path.append(str(data_folder().absolute() / "plug-ins"))  # There is no pip to install them with.
    multiprocessing.freeze_support()
    return run(sys.argv[1:])


def restore_library_path(environment: MutableMapping[str, str]) -> None:
    """A file manager or an editor that loaded the download's libraries in place of its own might not start."""
    if sys.platform == "linux":
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So our own processes find their libraries afresh.


def run(arguments: Sequence[str]) -> int:
    match arguments:
        case [flag, name, *rest] if flag == MODULE_FLAG and name.startswith("boardgames."):
            sys.argv[1:] = rest
            runpy.run_module(name, run_name="__main__", alter_sys=True)
            return 0
        case [file] if Path(file).suffix.lower() in (".json", ".zip"):  # Dropped on the icon.
            return _from_the_desktop(["play", file])
    if not arguments or (sys.platform == "win32" and not (sys.stdout or sys.stderr)):
        return _from_the_desktop(arguments)
    return _command(arguments)


def _command(arguments: Sequence[str]) -> int:
    from boardgames import cli

    try:
        return cli.main(arguments)
    except SystemExit as leaving:  # As argparse does.
        return int(leaving.code or 0)


def _from_the_desktop(arguments: Sequence[str]) -> int:
    """With no terminal to print to, the reason for a failure is shown in a box."""
    if sys.stderr and sys.stderr.isatty():
        return _command(arguments)
    if not sys.stdout and arguments and arguments[0].partition("=")[0] not in _WITH_A_WINDOW:
        _show("boardgames.exe only opens the window. For other commands, run boardgames.com in a terminal.")
        return 2
    with redirect_stdout(sys.stdout or io.StringIO()), redirect_stderr(io.StringIO()) as said:
        status = _command(arguments)
    if sys.stderr:
        with suppress(OSError):
            sys.stderr.write(said.getvalue())
    if status and said.getvalue():
        _show(said.getvalue().strip())
    return status


def _show(problem: str) -> None:
    import pygame

    with suppress(pygame.error):  # There may be no display either.
        pygame.display.message_box("Boardgames", problem[-2000:], message_type="error")


if __name__ == "__main__":
    sys.exit(main())

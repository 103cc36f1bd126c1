"""Being told to end from outside: by a signal, a closed terminal, or logging out."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

_SIGNALS: Final = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


@contextmanager
def ending_by(leave: Callable[[], None]) -> Iterator[None]:
    """Calls `leave`, which should make the block finish soon. Nobody is there to answer a question."""
    finished = threading.Event()

    def leave_and_wait() -> None:
        leave()
        finished.wait()

    heeded = [number for number in _SIGNALS if signal.getsignal(number) != signal.SIG_IGN]  # As under `nohup`.
    before = {number: signal.signal(number, lambda *_: leave()) for number in heeded}
    if sys.platform == "win32":
        threading.Thread(target=_listen_to_windows, args=[leave_and_wait], name="endings", daemon=True).start()
    try:
        yield
    finally:
        finished.set()
        for number, handler in before.items():
            signal.signal(number, handler or signal.SIG_DFL)


if sys.platform == "win32":

    def _listen_to_windows(leave_and_wait: Callable[[], None]) -> None:
        """Windows ends the process as soon as it has an answer, so the answer waits on a thread of its own.

        A closed console is told to a handler. Logging out is told to windows only, and SDL does not pass it on.
        """
        import ctypes
        from ctypes.wintypes import BOOL, DWORD, HWND, LPARAM, MSG, UINT, WPARAM

        ctrl_close_event, wm_endsession, gwlp_wndproc = 2, 0x16, -4
        user32 = ctypes.WinDLL("user32")
        user32.CreateWindowExW.restype, user32.DefWindowProcW.restype = HWND, LPARAM
        user32.DefWindowProcW.argtypes = HWND, UINT, WPARAM, LPARAM

        def on_console(event: int) -> bool:
            if event >= ctrl_close_event:
                leave_and_wait()
            return event >= ctrl_close_event

        def on_message(window: int, message: int, is_ending: int, details: int) -> int:
            if message == wm_endsession and is_ending:
                leave_and_wait()
            return int(user32.DefWindowProcW(window, message, is_ending, details))

        handler = ctypes.WINFUNCTYPE(BOOL, DWORD)(on_console)
        procedure = ctypes.WINFUNCTYPE(LPARAM, HWND, UINT, WPARAM, LPARAM)(on_message)
        ctypes.WinDLL("kernel32").SetConsoleCtrlHandler(handler, True)
        hidden = user32.CreateWindowExW(0, "STATIC", None, 0, 0, 0, 0, 0, None, None, None, None)
        user32.SetWindowLongPtrW(HWND(hidden), gwlp_wndproc, procedure)
        received = MSG()
        while user32.GetMessageW(ctypes.byref(received), None, 0, 0) > 0:
            user32.DispatchMessageW(ctypes.byref(received))

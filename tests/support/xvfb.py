"""A private X server, for running the real program in a real window."""

import os
import re
import subprocess
import time
from contextlib import contextmanager


@contextmanager
def virtual_display(size=(1920, 1200)):
    """Gives the environment in which a program opens its window there."""
    readable, writable = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(writable),
        "-screen",
        "0",
        "{}x{}x24".format(*size),
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, pass_fds=[writable], stderr=subprocess.DEVNULL) as server:
        try:
            os.close(writable)
            with os.fdopen(readable) as pipe:
                number = pipe.readline().strip()
            assert number, "Xvfb did not start"
            yield {
                **os.environ,
                "DISPLAY": f":{number}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "dummy",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",  # Otherwise a flip goes through software OpenGL.
                "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            }
        finally:
            server.terminate()


def with_alpha(environment):
    """The environment in which a window on that display has an alpha channel, as on macOS."""
    visuals = subprocess.check_output(["xdpyinfo"], env=environment, text=True)
    visual = re.search(r"visual id: +(\w+)\s+class: +TrueColor\s+depth: +32", visuals)[1]
    return {**environment, "SDL_VIDEO_X11_VISUALID": visual}


def eventually(look, seconds=60):
    """Polls until `look` gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return seen

"""What the desktop's own settings ask of a program, where SDL does not say."""

import os
import sys

_SPI_GETCLIENTAREAANIMATION = 0x1042


def magnification() -> float:
    """The scale of an X11 desktop. On the other systems SDL scales the window itself."""
    if sys.platform != "linux" or "WAYLAND_DISPLAY" in os.environ:
        return 1
    for variable in ("GDK_SCALE", "QT_SCALE_FACTOR"):
        if 1 <= (scale := _number(os.environ.get(variable, ""))) <= 4:
            return scale
    dots_per_inch = _number(_ask("xrdb", "-get", "Xft.dpi"))
    return dots_per_inch / 96 if 96 <= dots_per_inch <= 384 else 1


def reduced_motion() -> bool:
    if sys.platform == "win32":
        import ctypes

        animated = ctypes.c_int(1)
        ask = ctypes.windll.user32.SystemParametersInfoW
        ask(_SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(animated), 0)
        return not animated.value
    if sys.platform == "darwin":
        return _ask("defaults", "read", "com.apple.universalaccess", "reduceMotion") == "1"
    return _ask("gsettings", "get", "org.gnome.desktop.interface", "enable-animations") == "false"


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return 0


def _ask(*command: str) -> str:
    """What a settings tool prints, or nothing if this system lacks it."""
    import subprocess

    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=1).stdout.strip()
    except (OSError, subprocess.TimeoutExpired):
        return ""

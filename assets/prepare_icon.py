"""The app icon at each size, from icon.svg."""

import shutil
import subprocess

from game.resources import ASSETS, ROOT


def make() -> None:
    svg = (ASSETS / "icon.svg").read_text(encoding="utf-8")
    for side in 64, 192, 512:
        _rasterize(svg, side, f"icon-{side}.png")
    shutil.copy(ASSETS / "icon-64.png", ROOT / "favicon.png")  # where pygbag looks for it
    # A launcher cuts its own outline, and may keep only the middle 80%.
    maskable = svg.replace('rx="112"', 'rx="0"').replace('"scale(1)"', '"scale(0.82)"')
    _rasterize(maskable, 512, "icon-maskable-512.png")


def _rasterize(svg: str, side: int, name: str) -> None:
    png = subprocess.check_output(["rsvg-convert", "-w", str(side)], input=svg.encode())
    command = ["convert", "-", "-strip", "-quality", "95", f"PNG32:{ASSETS / name}"]
    subprocess.run(command, input=png, check=True)

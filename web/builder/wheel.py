"""Cross-compiles pygame-ce, SDL and FreeType into one wheel for Pyodide. No source is patched."""

import base64
import hashlib
import os
import re
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tqdm import tqdm

from . import sources
from .archives import Files, zipped
from .sources import FREETYPE, PYGAME, SDL, SDL_IMAGE, SDL_MIXER, SDL_TTF, WHEEL_TAG, library
from .tools import BuildError, cached, fingerprint

NAME = f"pygame_ce-{PYGAME}-{WHEEL_TAG}.whl"

# Pyodide's ABI: position-independent code, and longjmp through WebAssembly exceptions.
ABI = ["-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"]
COMPILE_FLAGS = [
    *ABI,
    *["-O2", "-w", "-DNDEBUG", "-fwrapv", "-fwrapv-pointer"],
    # Pyodide has stand-ins for SDL 1 under the same names. Hidden symbols keep us bound to SDL 2.
    *["-fvisibility=hidden", "-DDECLSPEC="],
    # The page paints the canvas and reads the input itself, so SDL needs a driver that does not.
    "-DSDL_VIDEO_DRIVER_DUMMY=1",
    # The game draws on surfaces of 32-bit pixels, with no renderer and no video.
    *["-DSDL_RENDER_DISABLED=1", "-DSDL_HAVE_YUV=0", "-DSDL_HAVE_BLIT_N_RGB565=0"],
]
# Linking at -O2 would call wasm-opt, and conda-forge's is too old for this Emscripten.
LINK_FLAGS = [*ABI, "-O1", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit_base"]

PYGAME_FILES = "base.c bitmask.c rotozoom.c SDL_gfx/SDL_gfxPrimitives.c"  # base.c includes the rest
SDL_FILES = """
    *.c atomic/*.c audio/*.c audio/disk/*.c audio/dummy/*.c cpuinfo/*.c events/*.c file/*.c
    haptic/*.c haptic/dummy/*.c joystick/*.c loadso/dlopen/*.c locale/*.c misc/*.c power/*.c
    render/*.c sensor/*.c sensor/dummy/*.c stdlib/*.c thread/*.c thread/generic/*.c timer/*.c
    timer/unix/*.c video/*.c video/dummy/*.c */emscripten/*.c
"""
MIXER_FILES = "*.c codecs/load_*.c codecs/mp3utils.c codecs/music_wav.c codecs/music_ogg_stb.c"
FREETYPE_FILES = """
    base/ftbase.c base/ftbbox.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c base/ftinit.c
    base/ftmm.c base/ftstroke.c base/ftsynth.c base/ftsystem.c autofit/autofit.c cache/ftcache.c
    cff/cff.c psaux/psaux.c pshinter/pshinter.c psnames/psnames.c raster/raster.c sfnt/sfnt.c
    smooth/smooth.c truetype/truetype.c
"""
FREETYPE_MODULES = re.compile(
    "autofit_|tt_driver|cff_driver|psaux_|psnames_|pshinter_|sfnt_|ft_smooth_|ft_raster1_"
)


def pygame_wheel() -> Path:
    """The wheel, compiled again only when this recipe or a pinned version has changed."""
    pins = repr((sources.EMSCRIPTEN, sources.PYTHON, sources.LIBRARIES, NAME))
    recipe = fingerprint(Path(__file__).read_bytes(), pins)
    return cached(f"wheel-{recipe}", "Making pygame-ce for WebAssembly", _make) / NAME


def _make(folder: Path, scratch: Path) -> None:
    includes = [
        *_configure(scratch),
        *(library(source) / "include" for source in (SDL, SDL_IMAGE, SDL_MIXER, FREETYPE)),
        library(SDL_TTF),
    ]
    flags = [*COMPILE_FLAGS, *(f"-I{path}" for path in includes)]
    units = list(_units())

    def compile_unit(number: int) -> Path:
        source, own_flags = units[number]
        target = scratch / f"{number}.o"
        sources.run_tool("emcc", "-c", *flags, *own_flags, source, "-o", target)
        return target

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        compiled = pool.map(compile_unit, range(len(units)))
        objects = list(tqdm(compiled, "Compiling", len(units), unit="file", mininterval=2))
    module = scratch / "base.so"
    sources.run_tool("emcc", *LINK_FLAGS, "-Wno-version-check", *objects, "-o", module)
    folder.mkdir()
    (folder / NAME).write_bytes(pack(_contents(module)))


def _configure(scratch: Path) -> list[Path]:
    """Adapt Python's headers to wasm32 and cut FreeType down to TTF and OTF. Returns their dirs."""
    python = scratch / "python"
    shutil.copytree(sources.toolchain() / f"include/python{sources.PYTHON}", python)
    text = (python / "pyconfig.h").read_text()
    text = re.sub(r"((SIZEOF|ALIGNOF)_(LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)) 8", r"\1 4", text)
    text = text.replace("ALIGNOF_MAX_ALIGN_T 16", "ALIGNOF_MAX_ALIGN_T 8")
    text = re.sub(r"#define HAVE_(GCC_ASM_FOR_\w+|GCC_UINT128_T|__UINT128_T) 1", "", text)
    (python / "pyconfig.h").write_text(text)

    stock, ours = library(FREETYPE) / "include/freetype/config", scratch / "freetype/config"
    ours.mkdir(parents=True)
    options = (stock / "ftoption.h").read_text()
    (ours / "ftoption.h").write_text(
        re.sub(r"#define FT_CONFIG_OPTION_(USE_\w+|SVG|ADOBE_GLYPH_LIST|MAC_FONTS)\b", "", options)
    )
    modules = (stock / "ftmodule.h").read_text().splitlines(keepends=True)
    (ours / "ftmodule.h").write_text("".join(filter(FREETYPE_MODULES.search, modules)))
    return [scratch, python]


def _units() -> Iterator[tuple[Path, list[str]]]:
    """Each C file with its own flags, the slowest first."""
    major, minor, patch = PYGAME.split(".")
    version = f"PG_MAJOR_VERSION={major} PG_MINOR_VERSION={minor} PG_PATCH_VERSION={patch}"
    # NO_SDL2 drops pygame._sdl2, and the need for Cython with it.
    pygame_macros = f'BUILD_STATIC NO_SDL2 {version} PG_VERSION_TAG=""'
    groups = [
        (sources.pygame() / "src_c", PYGAME_FILES, pygame_macros),
        (library(FREETYPE) / "src", FREETYPE_FILES, "FT2_BUILD_LIBRARY"),
        (library(SDL_TTF), "SDL_ttf.c", "TTF_USE_HARFBUZZ=0"),
        (library(SDL_IMAGE) / "src", "IMG*.c", "USE_STBIMAGE LOAD_BMP LOAD_JPG LOAD_PNG LOAD_SVG"),
        (library(SDL_MIXER) / "src", MIXER_FILES, "MUSIC_WAV MUSIC_OGG OGG_USE_STB"),
        (library(SDL) / "src", SDL_FILES, ""),
        (sources.toolchain() / "lib", "emscripten-*/system/lib/html5/dom_pk_codes.c", ""),
    ]
    for root, patterns, macros in groups:
        flags = [f"-I{root}", f"-I{root / 'codecs'}", *(f"-D{macro}" for macro in macros.split())]
        for pattern in patterns.split():
            found = sorted(root.glob(pattern))
            if not found:
                raise BuildError(f"no {pattern} in {root}")
            yield from ((source, flags) for source in found)


def _contents(module: Path) -> Files:
    python = sources.pygame() / "src_py"
    abi = sources.PYTHON.replace(".", "")
    files = {f"pygame/base.cpython-{abi}-wasm32-emscripten.so": module.read_bytes()}
    for pattern in ("*.py", "_sdl2/__init__.py", "freesansbold.ttf", "pygame_icon.bmp"):
        for path in python.glob(pattern):
            files[f"pygame/{path.relative_to(python).as_posix()}"] = path.read_bytes()
    return files


def pack(package: Files) -> bytes:
    """A wheel of the files of the `pygame` package."""
    info = f"pygame_ce-{PYGAME}.dist-info"
    files = {
        **package,
        f"{info}/METADATA": (sources.pygame() / "PKG-INFO").read_bytes(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {WHEEL_TAG}\n".encode(),
    }
    record = [f"{info}/RECORD,,\n"]
    for name, data in sorted(files.items()):
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
        record.append(f"{name},sha256={digest},{len(data)}\n")
    return zipped({**files, f"{info}/RECORD": "".join(record).encode()})

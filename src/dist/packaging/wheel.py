"""wheel.py VERSION PORTABLE_FOLDER OUT_FOLDER: packs the portable file and the Python module."""
import base64
import hashlib
import platform
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def wheel_files(version: str, portable: Path, platforms: list[str]) -> dict[str, bytes]:
    info = f"layerplot-{version}.dist-info"
    module = ROOT / "src/dist/python/layerplot"
    files = {f"layerplot/{path.name}": path.read_bytes() for path in sorted([*module.glob("*.py"), module / "py.typed"])}
    files[f"layerplot-{version}.data/scripts/layerplot"] = (portable / "layerplot").read_bytes()
    files[f"{info}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    files[f"{info}/NOTICES.txt"] = (portable / "NOTICES.txt").read_bytes()
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: layerplot\nVersion: {version}\n"
        "Summary: Paper-ready charts of per-layer results\n"
        "License: MIT; the program holds libraries and fonts under the licences in NOTICES.txt\n"
        "Requires-Python: >=3.8\nClassifier: Typing :: Typed\n").encode()
    tags = "".join(f"Tag: py3-none-{name}\n" for name in platforms)
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: layerplot\nRoot-Is-Purelib: false\n{tags}".encode()
    files[f"{info}/RECORD"] = ("".join(record_line(*item) for item in files.items()) + f"{info}/RECORD,,\n").encode()
    return files


def main(version: str, portable: str, out: str) -> None:
    # A static program asks nothing of the C library. pip before 20.3 knows only the name with 2014.
    platforms = [f"{system}_{platform.machine()}" for system in ("manylinux2014", "manylinux_2_17", "musllinux_1_1")]
    path = Path(out) / f"layerplot-{version}-py3-none-{'.'.join(platforms)}.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for name, content in wheel_files(version, Path(portable), platforms).items():
            entry = zipfile.ZipInfo(name)  # dated 1980, so that the same files give the same wheel
            entry.external_attr = (0o100755 if "/scripts/" in name else 0o100644) << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    print(f"Install it with: pip install {path}")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The printer's files: for each version of the case, a zip with an STL file of each plate."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from wiring.case import openscad
from wiring.case.openscad import Settings


def wanted(settings: Settings) -> dict[str, str]:
    plates = ["trial", *(name for name, _ in openscad.facts(settings)["plates"])]
    return {
        f"{plate}.stl": openscad.read("stl", {**settings, "show": "print", "plate": plate})
        for plate in plates
    }


def write(target: Path, files: dict[str, str]) -> None:
    with ZipFile(target, "w") as archive:
        for name, text in files.items():
            archive.writestr(ZipInfo(name), text, ZIP_DEFLATED)  # undated, to be reproducible

"""Options that several commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mitoguard.errors import RoiError, SchemeError
from mitoguard.loading import Device

if TYPE_CHECKING:
    from mitoguard.counting.roi import Roi
    from mitoguard.counting.scheme import Scheme

Weights = Annotated[
    Path | None, typer.Option(metavar="DIR", help="A model to use instead of the shipped one.")
]
NucleiWeights = Annotated[
    Path | None, typer.Option(metavar="DIR", help="A nuclei model instead of the shipped one.")
]
TissueWeights = Annotated[
    Path | None, typer.Option(metavar="DIR", help="A tissue segmentation model.")
]
DeviceOption = Annotated[Device, typer.Option(help="cuda runs the model in PyTorch on a GPU.")]
Mpp = Annotated[
    float | None, typer.Option(metavar="X", help="µm per pixel. Overrides the scale in the files.")
]
DefaultMpp = Annotated[
    float | None, typer.Option(metavar="X", help="µm per pixel, for files that record no scale.")
]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace existing files.")]
Collections = Annotated[
    list[Path], typer.Argument(metavar="DIR...", help="One or more labelled collections.")
]
UnlabelledDirectories = Annotated[
    list[Path] | None,
    typer.Option(
        "--background", metavar="DIR", help="Unlabelled tissue, for hard negative mining."
    ),
]
BundleOutput = Annotated[Path, typer.Option(metavar="DIR", help="A new directory for the model.")]
WorkDirectory = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Checkpoints. Default: runs/ and the name of --out."),
]
JsonLines = Annotated[bool, typer.Option("--json", help="Print one JSON object per line.")]
OutputDirectory = Annotated[
    Path | None, typer.Option(metavar="DIR", help="The directory for summary.csv and exports.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
SchemeName = Annotated[
    str | None, typer.Option(metavar="NAME", help="default, mast-cell, neuroendocrine or gist.")
]
CutOffs = Annotated[
    str | None, typer.Option(metavar="8,15", help="A custom scheme: each category's lowest count.")
]
SchemeArea = Annotated[float | None, typer.Option(metavar="MM2", help="The area of --cut-offs.")]
RoiPath = Annotated[
    Path | None, typer.Option(metavar="GEOJSON", help="Count only inside these annotations.")
]
RoiClass = Annotated[
    list[str] | None, typer.Option(metavar="NAMES", help="The classes of --roi to count.")
]
FORMAT_HELP = "Comma-separated: report, review, geojson, csv, midog, overlay, viewer or all."


def parse_scheme(name: str | None, cut_offs: str | None, area_mm2: float | None) -> Scheme:
    from mitoguard.counting.scheme import Scheme, get_scheme

    if cut_offs is None and area_mm2 is None:
        return get_scheme(name or "default")
    if name or cut_offs is None or area_mm2 is None:
        raise SchemeError("Use either --scheme, or --cut-offs together with --area.")
    return Scheme.own(cut_offs, area_mm2)


def parse_roi(path: Path | None, classes: list[str] | None, inputs: Sequence[str]) -> Roi | None:
    if not (path or classes):
        return None
    from mitoguard.datasets.roi_reader import read_roi

    require_single_file("--roi", inputs)
    return read_roi(path, ",".join(classes or ()))


def require_single_file(option_name: str, inputs: Sequence[str]) -> None:
    from mitoguard.batch.inputs import list_input_files
    from mitoguard.imaging.readers import IMAGE_EXTENSIONS
    from mitoguard.imaging.slide_files import SLIDE_EXTENSIONS

    if (file_count := len(list_input_files(inputs, [*IMAGE_EXTENSIONS, *SLIDE_EXTENSIONS]))) > 1:
        raise RoiError(f"{option_name} has the coordinates of one image; got {file_count} inputs.")


def parse_formats(options: list[str] | None) -> list[str]:
    names = [name for option in options or () for name in option.lower().replace(",", " ").split()]
    if not names:
        return []
    from mitoguard.exporters.formats import EXPORT_FORMATS, get_export_format

    if "all" in names:
        return list(EXPORT_FORMATS)
    return [name for name in names if get_export_format(name)]  # Raises for an unknown name.

"""Measurements of a panoptic map. `mitoguard tissue --json` prints them."""

from typing import Literal, Self

import numpy as np
from pydantic import BaseModel, Field

from mitoguard.counting.result import Result
from mitoguard.segmentation.compartments import BACKGROUND, COMPARTMENTS, STROMA
from mitoguard.segmentation.panoptic import PanopticMap
from mitoguard.segmentation.segmenter import NUCLEUS_CLASSES


class Compartment(BaseModel):
    area_mm2: float
    nuclei: dict[str, int]
    mitoses: int


class LocatedMitosis(BaseModel):
    x: float
    y: float
    compartment: str


class TissueResult(BaseModel):
    """The mitoses are the model's, before review. A ratio is None if its denominator is 0."""

    format_version: Literal[1] = 1
    image: str
    mpp: float
    models: dict[str, str | None]
    compartments_from: Literal["nuclei", "tissue model"]
    note: str
    area_mm2: float
    nuclei: dict[str, int]
    tumour_area_mm2: float
    lymphocytes_per_mm2: dict[str, float | None]
    mitoses_per_mm2_tumour: float | None
    mitoses_per_1000_tumour_nuclei: float | None
    compartments: dict[str, Compartment]
    mitoses: list[LocatedMitosis] = Field(repr=False)
    scale_conflicts: list[str] = Field([], exclude_if=lambda conflicts: not conflicts)

    @classmethod
    def from_panoptic_map(cls, panoptic: PanopticMap, count_result: Result) -> Self:
        nucleus_counts = np.zeros((len(COMPARTMENTS), len(NUCLEUS_CLASSES)), int)
        nuclei = panoptic.nuclei
        np.add.at(nucleus_counts, (panoptic.get_compartments(nuclei.xy_px), nuclei.classes), 1)
        mitosis_compartments = panoptic.get_compartments(count_result.counted_px)
        grid_cell_counts = np.bincount(panoptic.grid.ravel(), minlength=len(COMPARTMENTS))
        compartments = {
            name: Compartment(
                area_mm2=round(grid_cell_counts[index] * panoptic.grid_cell_mm2, 6),
                nuclei=dict(zip(NUCLEUS_CLASSES, nucleus_counts[index].tolist(), strict=True)),
                mitoses=int(np.sum(mitosis_compartments == index)),
            )
            for index, name in enumerate(COMPARTMENTS)
            if index != BACKGROUND and (index <= STROMA or panoptic.tissue_model)
        }
        tumour = compartments["tumour"]
        return cls(
            image=count_result.image,
            mpp=count_result.mpp,
            models={
                "mitosis": count_result.model,
                "nuclei": panoptic.nuclei_model,
                "tissue": panoptic.tissue_model,
            },
            compartments_from=panoptic.source,
            note=panoptic.note,
            scale_conflicts=count_result.scale_conflicts,
            area_mm2=round(sum(compartment.area_mm2 for compartment in compartments.values()), 6),
            nuclei=dict(zip(NUCLEUS_CLASSES, nucleus_counts.sum(axis=0).tolist(), strict=True)),
            tumour_area_mm2=tumour.area_mm2,
            lymphocytes_per_mm2={
                name: _compute_ratio(compartment.nuclei["lymphocyte"], compartment.area_mm2)
                for name, compartment in compartments.items()
            },
            mitoses_per_mm2_tumour=_compute_ratio(tumour.mitoses, tumour.area_mm2),
            mitoses_per_1000_tumour_nuclei=_compute_ratio(
                1000 * tumour.mitoses, tumour.nuclei["tumour"]
            ),
            compartments=compartments,
            mitoses=[
                LocatedMitosis(x=x, y=y, compartment=COMPARTMENTS[index])
                for (x, y), index in zip(
                    count_result.counted_px.tolist(), mitosis_compartments, strict=True
                )
            ],
        )

    def get_measurements(self) -> dict[str, float | None]:
        """Return the values by the names that the terminal, summary table and app display."""
        return {
            **{f"{name} nuclei": count for name, count in self.nuclei.items()},
            "tumour area, mm²": round(self.tumour_area_mm2, 3),
            **{f"lymphocytes per mm² of {k}": v for k, v in self.lymphocytes_per_mm2.items()},
            "mitoses per mm² of tumour": self.mitoses_per_mm2_tumour,
            "mitoses per 1,000 tumour nuclei": self.mitoses_per_1000_tumour_nuclei,
        }


def _compute_ratio(numerator: float, denominator: float) -> float | None:
    return round(numerator / denominator, 2) if denominator else None

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import mitoguard
from mitoguard.datasets.collection import LabelledRegion, make_points
from mitoguard.errors import OutputError
from mitoguard.exporters.viewer import standalone
from mitoguard.exporters.viewer.layers import sweep_thresholds
from mitoguard.imaging.pyramid import Pyramid


def test_the_sweep_counts_true_positives_at_each_threshold(image):
    # A mitosis, the cell under the threshold, and a label without a candidate.
    labels_px = make_points([(100, 100), (700, 300), (500, 700)])
    labelled = LabelledRegion(Path(), "a", 0.5, "a", "lab", mitoses_px=labels_px)
    sweep = sweep_thresholds(image.review, labelled)
    steps = [tuple(sweep["steps"][n].values()) for n in (0, sweep["modelIndex"], -1)]
    assert (steps, sweep["labelCount"]) == ([(0.01, 5, 2), (0.5, 4, 1), (0.99, 3, 1)], 3)
    unlabelled = replace(labelled, mitoses_px=make_points(), exhaustive=False)
    assert sweep_thresholds(image.review, unlabelled) is None


def test_tiles_are_recompressed_only_over_the_size_limit(image, monkeypatch):
    noise = np.random.default_rng(0).integers(0, 256, (1000, 1000, 3), np.uint8)
    image = replace(image, pyramid=Pyramid.from_pixels(noise))
    size_bytes = len(standalone.render_viewer(image))
    assert size_bytes > len(image.pyramid.tiles[0].jpeg) * 4 / 3
    monkeypatch.setattr(standalone, "MAX_BYTES_PER_2_MM2", 0.6 * size_bytes)
    assert 0.4 < len(standalone.render_viewer(image)) / size_bytes <= 0.6


def test_an_unreviewed_viewer_replaces_only_an_unreviewed_one(image, tmp_path):
    mitoguard.export(image, "viewer", folder=tmp_path)
    mitoguard.export(image, "viewer", folder=tmp_path, overwrite=True)
    image.review.reject(0)
    mitoguard.export(image, "viewer", folder=tmp_path, overwrite=True)
    image.review.undo()
    with pytest.raises(OutputError, match="holds a reviewer's decisions"):
        mitoguard.export(image, "viewer", folder=tmp_path, overwrite=True)

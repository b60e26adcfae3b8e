import json

import pytest
import shapely

from mitoguard.imaging.readers import read_region
from tests.helpers import SAMPLE_IMAGE, run_mitoguard, write_pyramid


def test_a_slide_is_counted_inside_its_roi_and_exported(tmp_path):
    write_pyramid(tmp_path / "a.tiff", read_region(SAMPLE_IMAGE, mpp=0.25).pixels, 0.25)
    (tmp_path / "a.geojson").write_text(shapely.to_geojson(shapely.box(0, 0, 800, 1024)))
    options = "--roi a.geojson --hotspot-at 400,500 --export geojson,report --out out --json"
    run = run_mitoguard("slide", "a.tiff", *options.split(), cwd=tmp_path)
    result = json.loads(run.stdout)
    assert result["area_mm2"] == pytest.approx(800 * 1024 * 0.25e-3**2, rel=0.05)
    assert (result["hotspot_at"], result["hotspot"]["height"]) == ([400, 500], 1024)
    names = sorted(path.name for path in (tmp_path / "out").glob("a.*"))
    assert names == ["a.tiff.mitoses.geojson", "a.tiff.report.html"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a.svs --hotspot-at 1,2,3", "two pixel coordinates, such as 900,400; got '1,2,3'"),
        ("a.svs b.svs --hotspot-at 1,2", "coordinates of one image; got 2 inputs"),
    ],
)
def test_an_invalid_hotspot_position_is_rejected(arguments, message):
    run = run_mitoguard("slide", *arguments.split())
    assert (run.returncode, message in run.stderr) == (1, True)

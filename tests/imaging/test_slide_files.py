import numpy as np
import pytest

from mitoguard.errors import ImageError
from mitoguard.imaging.slide import Slide
from mitoguard.imaging.slide_files import get_slide_signature, list_slide_files, list_slides
from tests.imaging.slide_writers import write_dicom

PIXELS = np.full((128, 128, 3), 200, np.uint8)


def test_each_dicom_series_is_listed_once_whatever_its_file_names(tmp_path):
    expected = [
        write_dicom(tmp_path / "a", PIXELS, "2.25.1"),
        write_dicom(tmp_path / "a", PIXELS, "2.25.2"),
        write_dicom(tmp_path / "b", PIXELS, "2.25.1", suffix=""),
        tmp_path / "c.SVS",
        tmp_path / "damaged.dcm",
    ]
    for path in (*expected[3:], tmp_path / "README", tmp_path / ".hidden.svs"):
        path.write_text("text")
    assert list_slides(tmp_path) == expected
    with pytest.raises(ImageError, match="2 DICOM series"):
        Slide(tmp_path / "a")


def test_the_signature_covers_every_file_of_a_series_and_no_other(tmp_path):
    path = write_dicom(tmp_path, PIXELS)
    signature = Slide(path).signature
    write_dicom(tmp_path, PIXELS, "2.25.2")
    assert get_slide_signature(path) == signature
    level_path = list_slide_files(path)[1]
    assert get_slide_signature(level_path) == signature
    level_path.write_bytes(level_path.read_bytes() + b"\0\0")
    assert Slide(path).signature != signature


def test_the_files_of_mirax_and_hamamatsu_slides_are_listed(tmp_path):
    (tmp_path / "a").mkdir()
    for name in ("a.mrxs", "a/Data0000.dat", "b_x1.jpg", "other.jpg"):
        (tmp_path / name).touch()
    (tmp_path / "b.vms").write_text("[Virtual Microscope Specimen]\r\nImageFile=b_x1.jpg\r\n")
    for name, expected_name in (("a.mrxs", "a/Data0000.dat"), ("b.vms", "b_x1.jpg")):
        assert list_slide_files(tmp_path / name) == [tmp_path / name, tmp_path / expected_name]


def test_a_corrupted_dicom_header_never_stops_a_listing(tmp_path):
    path, rng = write_dicom(tmp_path, PIXELS), np.random.default_rng(0)
    header = np.frombuffer(path.read_bytes()[:600], np.uint8)
    for index in range(200):
        corrupted = header.copy()
        corrupted[rng.integers(132, 600, 5)] = rng.integers(256, size=5)
        (tmp_path / f"{index}.dcm").write_bytes(corrupted[: rng.integers(132, 600)].tobytes())
    assert path in list_slides(tmp_path)

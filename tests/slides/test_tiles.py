import cv2
import numpy as np
import pytest

from mitoguard.errors import ImageError
from mitoguard.imaging.slide import Slide
from mitoguard.slides.tiles import SlideTiles
from tests.helpers import write_pyramid


@pytest.mark.parametrize("level_count", [1, 2])
def test_every_level_shows_the_slide_whether_or_not_the_file_has_a_pyramid(tmp_path, level_count):
    rows, columns = np.indices((601, 4503))
    pixels = np.dstack([columns * 255 // 4503, rows * 255 // 601, 0 * rows + 128]).astype(np.uint8)
    tiles = SlideTiles(Slide(write_pyramid(tmp_path / "a.tiff", pixels, 0.5, level_count)))
    assert tiles.last_level == 4
    for level, column in [(0, 8), (1, 2), (2, 2), (3, 1), (4, 0)]:
        jpeg = np.frombuffer(tiles.read_jpeg(level, column, 0), np.uint8)
        size_px = (4503 >> level, 601 >> level)
        expected = cv2.resize(pixels, size_px)[:512, 512 * column : 512 * (column + 1)]
        assert cv2.absdiff(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB), expected).mean() < 3
    for address in [(0, 9, 0), (5, 0, 0), (0, -1, 0), (-1, 0, 0)]:
        with pytest.raises(ImageError, match="has no tile"):
            tiles.read_jpeg(*address)

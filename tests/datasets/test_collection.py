import csv

import numpy as np
import pytest
from PIL import Image

from mitoguard.datasets.collection import read_collection
from mitoguard.errors import CollectionError

REGIONS = "image,mpp,split\na.png,0.25,test\nb.png,0.5,\n"
CELLS = "image,x,y,label\na.png,10.5,20,mitosis\na.png,3,4,imposter\n"


def make_collection(directory, regions=REGIONS, cells=CELLS):
    (directory / "regions.csv").write_text(regions, "utf-8")
    (directory / "cells.csv").write_text(cells, "utf-8")
    return read_collection(directory)


def test_only_image_and_scale_are_required(tmp_path):
    first, second = make_collection(tmp_path)
    assert (first.mitoses_px.tolist(), first.imposters_px.tolist()) == ([[10.5, 20]], [[3, 4]])
    assert (first.is_held_out, second.is_held_out) == (True, False)
    assert (second.case, second.is_countable, second.mitoses_px.shape) == ("b.png", True, (0, 2))


@pytest.mark.parametrize("seed", range(25))
def test_every_csv_dialect_parses_to_the_same_labels(tmp_path, seed):
    rng = np.random.default_rng(seed)
    make_collection(tmp_path)
    points = rng.uniform(0, 5000, (6, 2)).round(2).tolist()
    separator = str(rng.choice(list(",;\t")))
    decimal_mark = "," if separator != "," and rng.random() < 0.5 else "."
    change_case = [str.lower, str.upper, str.title][rng.integers(3)]
    rows = [[change_case(name) for name in ("image", "x", "y", " label")]]
    rows += [
        ["a.png", *(str(n).replace(".", decimal_mark) for n in xy), change_case("mitosis")]
        for xy in points
    ]
    order = rng.permutation(4)
    rows = [[row[column] for column in order] for row in rows]
    rows.insert(rng.integers(len(rows)), [""] * 4)
    rows = [["Labels, second reading"], []] * rng.integers(2) + rows
    encoding, quoting = rng.choice(["utf-8", "utf-8-sig"]), int(rng.integers(2))
    with (tmp_path / "cells.csv").open("w", newline="", encoding=encoding) as file:
        csv.writer(file, delimiter=separator, quoting=quoting).writerows(rows)
    assert read_collection(tmp_path)[0].mitoses_px.tolist() == points


@pytest.mark.parametrize(
    ("tables", "expected_message"),
    [
        ({"regions": "image\na.png\n"}, "columns image, mpp"),
        ({"regions": "image,mpp\n"}, "lists no image"),
        ({"regions": "image,mpp\na.png,\n"}, "line 2: mpp is empty"),
        ({"regions": REGIONS + "a.png,0.25\n"}, "line 4: a.png is listed twice"),
        ({"regions": "image,mpp,split\na.png,0.25,tset\n"}, "split is 'tset'"),
        ({"cells": CELLS + "c.png,1,1,mitosis\n"}, "c.png is not in regions.csv"),
        ({"cells": CELLS + "a.png,1,1,maybe\n"}, "line 4: label is 'maybe'"),
        ({"cells": CELLS + "a.png,nan,1,mitosis\n"}, "x is 'nan'"),
        ({"cells": CELLS + "a.png,1,5,1,mitosis\n"}, "more values than columns"),
        ({"cells": CELLS + 'a.png,"1,200",1,mitosis\n'}, "thousands separator"),
        ({"cells": "image;x;y;label\na.png;1.200;3,5;mitosis\n"}, "x is '1.200'"),
        ({"cells": "image;x;y;label\na.png;1.200;35;mitosis\n"}, "a decimal or thousands"),
        ({"cells": "image\tx\ty\tlabel\na.png\t1,200\t35\tmitosis\n"}, "a decimal or thousands"),
    ],
)
def test_the_error_for_an_invalid_table_names_the_cause(tmp_path, tables, expected_message):
    with pytest.raises(CollectionError, match=expected_message):
        make_collection(tmp_path, **tables)


def test_labels_outside_their_image_are_rejected(tmp_path):
    Image.new("RGB", (16, 16), "pink").save(tmp_path / "a.png")
    with pytest.raises(CollectionError, match=r"x=400, y=9 lies outside"):
        make_collection(tmp_path, cells=CELLS + "a.png,400,9,other\n")[0].read_region()

import csv
import io
import random

import pytest

from mitoguard.utils.csv_table import parse_table


@pytest.mark.parametrize("seed", range(30))
def test_a_table_reads_the_same_in_any_dialect(seed):
    rng = random.Random(seed)
    names = ["a b.png", 'q"uote.tif', "x,y;z.jpg", "組織.png", "total.png"]
    expected = [(rng.choice(names), rng.randrange(10**5) / 100) for _ in range(rng.randint(1, 8))]
    separator = rng.choice(",;\t|")
    decimal_mark = "." if separator == "," else rng.choice(".,")
    rows = [[name, f"{x:.2f}".replace(".", decimal_mark), "Mean"] for name, x in expected]
    rows.insert(rng.randint(0, len(rows)), rng.choice([[], ["", "", ""]]))
    header = [
        rng.choice([str.upper, str.title, str.lower])(name) for name in ("image", "x", "note")
    ]
    table = [header, *rows, *[["Total", "1", ""]] * rng.randint(0, 1)]
    order = rng.sample(range(3), 3)
    table = [["Title"]] * rng.randint(0, 2) + [row and [row[i] for i in order] for row in table]
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=rng.choice(["\n", "\r\n"])).writerows(
        table
    )
    content = text.getvalue().encode(rng.choice(["utf-8", "utf-8-sig"]))
    parsed = parse_table(content, "table", ["image", "x"])
    assert [(row.get_text("image"), row.get_number("x")) for row in parsed] == expected

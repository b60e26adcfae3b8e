import pytest

from mitoguard.counting.messages import describe_category
from mitoguard.counting.result import Count
from mitoguard.counting.scheme import DEFAULT_SCHEME, SCHEMES, Scheme
from mitoguard.errors import SchemeError


@pytest.mark.parametrize(
    ("name", "area_mm2", "expected"),
    [
        ("mast-cell", 2.37, {6: 0, 7: 1}),
        ("nottingham", 2, {7: 0, 8: 1, 14: 1, 15: 2}),
        ("fnclcc", 1.734, {9: 0, 10: 1, 19: 1, 20: 2}),
        ("meningioma", 4, {9: 0, 10: 1, 49: 1, 50: 2}),  # 2.25, 2.5, 12.25 and 12.5 per mm².
        ("gist", 5, {5: 0, 6: 1}),
        ("neuroendocrine", 10, {9: 0, 10: 1, 100: 1, 101: 2}),  # 1.8, 2, 20 and 20.2 per 2 mm².
    ],
)
def test_the_cited_schemes_change_category_where_their_sources_do(name, area_mm2, expected):
    assert {
        count: SCHEMES[name].get_category_index(count, area_mm2) for count in expected
    } == expected


def test_too_small_an_area_is_told_how_much_more_is_needed():
    count = Count(area_mm2=1.25, count=3, interval=(1, 5), scheme=SCHEMES["gist"])
    assert "2.75 mm² more" in describe_category(count)


@pytest.mark.parametrize(
    ("cut_offs", "area_mm2"), [("", 2), ("9, 3", 2), ("0", 2), ("7.5", 2), ("8", 0)]
)
def test_invalid_cut_offs_are_rejected(cut_offs, area_mm2):
    with pytest.raises(SchemeError, match="rising whole numbers"):
        Scheme.own(cut_offs, area_mm2)


@pytest.mark.parametrize(
    ("count", "area_mm2", "expected"),
    [
        (7, 2, "low"),
        (8, 2, "intermediate"),
        (14, 2, "intermediate"),
        (15, 2, "high"),
        (12, 1.6, "high"),
        (21, 6, "low"),
        (50, 1.59, None),
    ],
)
def test_cut_offs_apply_to_the_count_in_two_square_millimetres(count, area_mm2, expected):
    assert DEFAULT_SCHEME.get_category(count, area_mm2) == expected


@pytest.mark.parametrize("scheme", SCHEMES.values(), ids=SCHEMES)
@pytest.mark.parametrize("area_mm2", [1.6, 2.0, 3.2, 11.37])
def test_cut_off_counts_are_where_the_category_changes(scheme, area_mm2):
    for index, count in enumerate(scheme.get_cut_off_counts(area_mm2)):
        actual = [scheme.get_category_index(n, area_mm2) for n in (count - 1, count)]
        assert actual == [index, index + 1]


@pytest.mark.parametrize(("area_mm2", "expected"), [(0.4, "Whole count: 5"), (2, "rate: 3 per 1")])
def test_melanoma_has_a_rate_and_no_category(area_mm2, expected):
    count = Count(area_mm2=area_mm2, count=5, interval=(1, 9), scheme=SCHEMES["melanoma"])
    assert (count.category, expected in describe_category(count)) == (None, True)

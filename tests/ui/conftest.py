import pytest
from driver import CHROMIUM, launch_chromium

from tests.helpers import skip_or_fail


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        skip_or_fail("Browser tests need chromium on PATH, or its path in CHROMIUM.")
    with launch_chromium() as browser:
        yield browser

"""Optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager

from mitoguard.errors import MissingExtraError


@contextmanager
def require_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"This needs {error.name}, from the {extra} extra. "
            f'In the checkout, run: pip install -e ".[{extra}]"'
        ) from error

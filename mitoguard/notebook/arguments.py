"""Checks the types of the public functions' arguments, by parameter name."""

import inspect
import os
from annotationlib import Format
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from numbers import Real
from types import NoneType

from mitoguard.counting.scheme import Scheme
from mitoguard.errors import ArgumentError
from mitoguard.review.case import CaseDetails
from mitoguard.review.reviewed_image import ReviewedImage

type _Rule = tuple[str, Callable[[object], bool]]


def _accept(description: str, *types: type) -> _Rule:
    def is_valid(value: object) -> bool:
        return isinstance(value, types) and not (isinstance(value, bool) and Real in types)

    return description, is_valid


def _accept_many(item_rule: _Rule) -> _Rule:
    description, is_valid = item_rule
    return (
        f"a sequence, each item {description}",
        lambda value: isinstance(value, Sequence) and all(map(is_valid, value)),
    )


def is_path(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def _is_table(value: object) -> bool:
    return is_path(value) or (hasattr(value, "to_csv") and hasattr(value, "columns"))


def _is_predictions(value: object) -> bool:
    if isinstance(value, Mapping):
        return all(isinstance(name, str) and _is_table(table) for name, table in value.items())
    return value is None or _is_table(value)


def _is_point(value: object) -> bool:
    coordinates = value.tolist() if hasattr(value, "tolist") else value
    return value is None or (
        isinstance(coordinates, tuple | list)
        and [isinstance(coordinate, Real) for coordinate in coordinates] == [True, True]
    )


PATH: _Rule = ("a path", is_path)
REVIEWED_IMAGE = _accept("an image from start_review or open_review", ReviewedImage)
_OPTIONAL_PATH = _accept("a path or None", str, os.PathLike, NoneType)
_OPTIONAL_NUMBER = _accept("a number, such as 0.25, or None", Real, NoneType)
_OPTIONAL_TEXT = _accept("a string or None", str, NoneType)
_RULES: dict[str, _Rule] = {
    **dict.fromkeys(("mpp", "default_mpp", "threshold"), _OPTIONAL_NUMBER),
    **dict.fromkeys(("weights", "nuclei_weights", "tissue_weights"), _OPTIONAL_PATH),
    **dict.fromkeys(("slides", "out"), _OPTIONAL_PATH),
    **dict.fromkeys(("path", "folder", "features", "collections"), PATH),
    **dict.fromkeys(("label", "by", "scheduler"), _OPTIONAL_TEXT),
    **dict.fromkeys(("formats", "device"), _accept("a string", str)),
    **dict.fromkeys(("overwrite", "frames_only"), _accept("True or False", int)),
    "scheme": _accept("a scheme's name or a Scheme", str, Scheme),
    "details": _accept("a CaseDetails or None", CaseDetails, NoneType),
    "images": _accept_many(REVIEWED_IMAGE),
    "slide": ("a path or a binary file", lambda value: is_path(value) or hasattr(value, "read")),
    "roi_class": _accept("a name, a list of names or None", str, list, tuple, NoneType),
    "hotspot_at": ("a point (x, y) or None", _is_point),
    "manifest": ("a path or a pandas DataFrame", _is_table),
    "predictions": ("a path, a pandas DataFrame, or a dict of those by name", _is_predictions),
}


def make_argument_error(name: str, value: object, expected: str) -> ArgumentError:
    shown = repr(value) if isinstance(value, str | Real | None) else f"a {type(value).__name__}"
    return ArgumentError(f"{name} is {shown}, and must be {expected}.")


def validate_arguments[**P, R](**overrides: _Rule) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Return a decorator. A parameter without a rule is left to the function."""
    rules = _RULES | overrides

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        signature = inspect.signature(function, annotation_format=Format.STRING)

        @wraps(function)
        def call_validated(*args: P.args, **kwargs: P.kwargs) -> R:
            try:
                arguments = signature.bind(*args, **kwargs).arguments
            except TypeError as error:
                raise ArgumentError(f"{function.__name__}(): {error}.") from None
            for name in filter(rules.__contains__, arguments):
                expected, is_valid = rules[name]
                is_variadic = signature.parameters[name].kind is inspect.Parameter.VAR_POSITIONAL
                for value in arguments[name] if is_variadic else [arguments[name]]:
                    if not is_valid(value):
                        raise make_argument_error(
                            "An item of " * is_variadic + name, value, expected
                        )
            return function(*args, **kwargs)

        # Some annotations name lazily imported types, which `help` could not evaluate.
        call_validated.__signature__ = signature  # type: ignore[attr-defined]
        return call_validated

    return decorate

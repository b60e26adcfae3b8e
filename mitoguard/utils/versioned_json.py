"""Stored JSON documents, each of which has a `format_version`."""

import gzip
import json
import zlib
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict

from mitoguard.errors import EvaluationError, MitoGuardError
from mitoguard.utils.paths import write_files


def alias_fields(**stored_keys: str) -> ConfigDict:
    """Return a model config that reads and writes each named field under its stored key."""
    return ConfigDict(
        alias_generator=lambda name: stored_keys.get(name, name),
        validate_by_name=True,
        serialize_by_alias=True,
    )


@contextmanager
def parse_versioned_json(
    content: bytes,
    model: type[BaseModel],
    source: object,
    error_type: type[MitoGuardError],
    damage_message: str,
) -> Iterator[dict[str, Any]]:
    """Yield the fields. Raise `error_type` on a parsing error or the block's validation error."""
    try:
        fields = json.loads(content)
        if fields["format_version"] > max(
            get_args(model.model_fields["format_version"].annotation)
        ):
            raise error_type(f"{source} needs a newer release of MitoGuard.")
        yield fields
    except (ValueError, KeyError, TypeError, IndexError, RecursionError) as error:
        raise error_type(damage_message.replace("{error}", str(error))) from error


class CompressedJson(BaseModel):
    format_version: Literal[1, 2] = 1

    @classmethod
    @abstractmethod
    def get_rebuild_command(cls, path: Path) -> str: ...

    def write(self, path: Path) -> None:
        write_files({path: gzip.compress(self.model_dump_json().encode(), mtime=0)}, overwrite=True)

    @classmethod
    def read(cls, path: Path) -> Self:
        hint = f"Generate it with: {cls.get_rebuild_command(path)}"
        damage_message = f"{path} is damaged, so delete it. {hint}"
        try:
            content = gzip.decompress(path.read_bytes())
        except FileNotFoundError as error:
            raise EvaluationError(f"{path} is missing. {hint}") from error
        except (OSError, EOFError, zlib.error) as error:
            raise EvaluationError(damage_message) from error
        with parse_versioned_json(content, cls, path, EvaluationError, damage_message) as fields:
            return cls.model_validate(fields)

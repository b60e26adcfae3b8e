"""The stored result of one input file, with the hashes of its input and of its exports."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path
from typing import Self

from mitoguard.utils.paths import get_file_signature, hash_content, write_files

CACHE_DIRECTORY_NAME = ".finished"
STALE_SUFFIX = ".stale"
_ALWAYS_HASHED_MB = 256


def hash_json(value: object) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()


@dataclass(frozen=True)
class InputDigest:
    sha256: str
    signature: str

    @classmethod
    def from_files(cls, paths: Sequence[Path], previous: Self | None) -> Self:
        """A large input is not read again while its size, mtime and ctime match `previous`."""
        signatures = [get_file_signature(path) for path in paths]
        signature = hash_json(signatures)
        is_large = sum(fields[1] for fields in signatures) > _ALWAYS_HASHED_MB * 1e6
        if is_large and previous and previous.signature == signature:
            return previous
        hashes = [hash_content(path) for path in paths]
        return cls(hashes[0] if len(hashes) == 1 else hash_json(hashes), signature)


@dataclass(frozen=True)
class CacheEntry:
    settings_hash: str
    input_digest: InputDigest
    content_hash: str
    """Of the input and the result. While it is unchanged, earlier exports remain valid."""
    output_hashes: dict[str, str]
    """By path, relative to the output directory."""
    result_json: str

    @classmethod
    def read(cls, path: Path) -> Self | None:
        with suppress(OSError, ValueError, TypeError, KeyError):
            fields = json.loads(path.read_bytes())
            return cls(**fields | {"input_digest": InputDigest(**fields["input_digest"])})
        return None

    def write(self, path: Path) -> None:
        write_files({path: json.dumps(asdict(self)).encode()}, overwrite=True)

    def list_unmodified_outputs(self, output_directory: Path) -> list[Path]:
        return [
            path
            for name, expected_hash in self.output_hashes.items()
            if (path := output_directory / name).is_file() and hash_content(path) == expected_hash
        ]

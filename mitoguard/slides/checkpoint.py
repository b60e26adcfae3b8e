"""Store a slide's block results on disk, so that an interrupted run resumes."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from mitoguard.imaging.slide import Slide
from mitoguard.slides.blocks import CORE_UM, BlockResult
from mitoguard.utils.paths import evict_oldest_files, get_cache_directory

MAX_CHECKPOINTS = 500


class SlideCheckpoint:
    """If the cache is unwritable or is deleted, counting continues without the earlier blocks.

    A slide that is held in memory has no checkpoint, since nothing of an upload may reach the disk.
    """

    def __init__(self, slide: Slide, model_fingerprint: str) -> None:
        self._path: Path | None = None
        if not slide.path:
            return
        key = repr((slide.signature, slide.mpp, model_fingerprint, CORE_UM))
        name = f"{sha256(key.encode()).hexdigest()[:20]}.jsonl"
        with suppress(OSError):
            self._path = get_cache_directory() / "slides" / name
            self._path.parent.mkdir(mode=0o700, exist_ok=True)
            self._path.touch()
            evict_oldest_files(self._path.parent, MAX_CHECKPOINTS)

    def read_blocks(self) -> dict[tuple[int, int], BlockResult]:
        blocks = {}
        with suppress(OSError):
            for line in self._path.read_bytes().splitlines() if self._path else ():
                with suppress(ValueError):  # A line truncated by a killed process.
                    block = BlockResult.model_validate_json(line)
                    blocks[block.column, block.row] = block
        return blocks

    def append_block(self, block: BlockResult) -> None:
        if not self._path:
            return
        with suppress(OSError):
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                file.write(b"\n" + block.model_dump_json().encode())

from dataclasses import dataclass, field

import numpy as np
import pytest
from pydantic import BaseModel

from mitoguard.batch.inputs import list_input_files
from mitoguard.batch.jobs import Job
from mitoguard.imaging.readers import IMAGE_EXTENSIONS
from mitoguard.imaging.slide_files import SLIDE_EXTENSIONS
from tests.imaging.slide_writers import write_dicom

PIXELS = np.full((128, 128, 3), 200, np.uint8)


class RunCount(BaseModel):
    value: int


@dataclass
class RecordingTask:
    error: Exception | None = None
    files: list = field(default_factory=list)

    def get_cache_key(self):
        return ["record"]

    def get_output_paths(self, file):
        return []

    def run(self, file, progress):
        if self.error:
            raise self.error
        self.files.append(file)
        return RunCount(value=len(self.files))


@pytest.mark.parametrize("extensions", [SLIDE_EXTENSIONS, IMAGE_EXTENSIONS])
@pytest.mark.parametrize("suffix", [".dcm", ""])
def test_a_dicom_series_is_one_input(tmp_path, extensions, suffix):
    path = write_dicom(tmp_path, PIXELS, suffix=suffix)
    for names in ([tmp_path], list(tmp_path.iterdir())):
        assert [file.path for file in list_input_files(names, extensions)] == [path]


def test_changing_any_file_of_a_series_invalidates_its_result(tmp_path):
    path = write_dicom(tmp_path / "slide", PIXELS)
    (file,) = list_input_files([path.parent], SLIDE_EXTENSIONS)
    job = Job(RecordingTask(), RunCount, file, tmp_path / "out", overwrite=False)
    assert [job.run().result.value for _ in range(2)] == [1, 1]
    (level_path,) = set(path.parent.iterdir()) - {path}
    level_path.write_bytes(level_path.read_bytes()[:-1] + b"\0")
    assert job.run().result.value == 2


def test_a_failed_allocation_fails_one_file_with_its_cause(tmp_path):
    (file,) = list_input_files([tmp_path / "a.tif"], SLIDE_EXTENSIONS)
    job = Job(RecordingTask(MemoryError()), RunCount, file, None, overwrite=False)
    assert "not enough memory" in job.run().error

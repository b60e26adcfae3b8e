import subprocess
import sys

import numpy as np
import pytest
import tifffile

from mitoguard.errors import CapacityError
from mitoguard.utils import memory
from tests.helpers import SAMPLE_IMAGE


def test_the_tightest_limit_of_a_cgroup_and_its_ancestors_applies(tmp_path, monkeypatch):
    (tmp_path / "job" / "step").mkdir(parents=True)
    (tmp_path / "cgroup").write_text("0::/job/step\n")
    for name, limit in (("job", 1000 * 10**6), ("job/step", "max")):
        (tmp_path / name / "memory.max").write_text(f"{limit}\n")
        (tmp_path / name / "memory.stat").write_text("anon 300000000\nfile 600000000\n")
    monkeypatch.setattr(memory, "_PROCESS_DIRECTORY", tmp_path)
    monkeypatch.setattr(memory, "_CGROUP_ROOT", tmp_path)
    memory.require_memory(700e6)
    with pytest.raises(CapacityError, match="needs 701 MB, and the limit leaves 700 MB"):
        memory.require_memory(701e6)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces RLIMIT_AS.")
def test_under_a_memory_limit_a_large_image_fails_alone(tmp_path):
    path, shape = tmp_path / "large.tif", (14_000, 14_000, 3)
    tifffile.imwrite(path, shape=shape, dtype=np.uint8)  # A sparse file.
    # Each core's threads reserve address space, so the process gets one core.
    script = (
        "import os, resource; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]);"
        "resource.setrlimit(resource.RLIMIT_AS, (1500 * 10**6,) * 2);"
        "from mitoguard.cli import main; main()"
    )
    command = [sys.executable, "-c", script, "count", path, SAMPLE_IMAGE, "--mpp", "0.25", "--json"]
    run = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert "large.tif: There is not enough memory" in run.stderr
    assert (run.returncode, len(run.stdout.splitlines())) == (1, 1)

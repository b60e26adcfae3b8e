import shutil
import subprocess
import sys

import numpy as np
import openvino
import psutil
import pytest

from mitoguard.counting.model import read_manifest
from mitoguard.errors import BundleError
from mitoguard.inference import openvino_backend
from mitoguard.inference.known_answers import (
    MAX_RELATIVE_ERROR,
    KnownAnswers,
    compute_relative_error,
    find_known_answers,
)
from mitoguard.inference.manifest import write_bundle
from mitoguard.utils.paths import DEFAULT_WEIGHTS
from tests.helpers import ROOT, SYNTHETIC_IMAGE

DETECTOR = DEFAULT_WEIGHTS / "detector-restained.xml"
OTHER_DETECTOR = ROOT / "tests" / "fixtures" / "v1" / "mitosis-bundle" / "detector-plain.xml"
TILE = np.random.default_rng(0).integers(256, size=(1, 64, 64, 3), dtype=np.uint8)


@pytest.fixture(autouse=True)
def _use_empty_network_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MITOGUARD_CACHE", str(tmp_path / "cache"))


def predict_scores(path):
    return openvino_backend.compile_network(path)(TILE)[0].tolist()


def test_a_cached_network_is_not_recompiled(monkeypatch):
    expected = predict_scores(DETECTOR)
    monkeypatch.setattr(openvino.Core, "compile_model", lambda *_: pytest.fail("Compiled again."))
    assert predict_scores(DETECTOR) == expected


def test_a_corrupt_cache_entry_is_replaced():
    expected = predict_scores(DETECTOR)
    (cache_path,) = openvino_backend.get_network_cache_directory().iterdir()
    content = cache_path.read_bytes()
    for corrupt in (b"", content[:-1], content[:50_000] + bytes(50_000) + content[100_000:]):
        cache_path.write_bytes(corrupt)
        assert predict_scores(DETECTOR) == expected
        assert cache_path.read_bytes() != corrupt


def test_other_weights_with_the_same_name_miss_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(openvino_backend, "MAX_CACHED_NETWORKS", 1)
    scores = []
    for source in (DETECTOR, OTHER_DETECTOR):
        for suffix in (".xml", ".bin"):
            shutil.copy(source.with_suffix(suffix), tmp_path / f"network{suffix}")
        scores.append(predict_scores(tmp_path / "network.xml"))
    assert scores[0] != scores[1]
    assert len(list(openvino_backend.get_network_cache_directory().iterdir())) == 1


def test_an_unwritable_cache_is_ignored(tmp_path, monkeypatch):
    expected = predict_scores(DETECTOR)
    (tmp_path / "file").touch()
    monkeypatch.setenv("MITOGUARD_CACHE", str(tmp_path / "file" / "cache"))
    assert predict_scores(DETECTOR) == expected


def copy_network(output_directory):
    for suffix in (".xml", ".bin"):
        shutil.copy(DETECTOR.with_suffix(suffix), output_directory)
    return output_directory / DETECTOR.name


def count_int8_convolutions(compiled):
    layers = [node.get_rt_info() for node in compiled.get_runtime_model().get_ops()]
    return sum(
        layer["layerType"].astype(str) == "Convolution"
        and layer["runtimePrecision"].astype(str) in ("u8", "i8")
        for layer in layers
    )


@pytest.mark.parametrize("path", sorted(DEFAULT_WEIGHTS.rglob("*.xml")), ids=lambda path: path.stem)
def test_shipped_known_answers_pass_in_int8_and_reject_chance_level_output(path):
    answers, compiled = find_known_answers(path), openvino_backend.compile_network(path)
    expected = answers.expected
    assert count_int8_convolutions(compiled) > 0
    assert compute_relative_error(compiled(answers.pixels)[0], expected) < MAX_RELATIVE_ERROR / 2
    rows = expected.reshape(-1, expected.shape[-1]) if expected.ndim > 1 else expected
    shuffled = np.random.default_rng(0).permutation(rows).reshape(expected.shape)
    constant = np.broadcast_to(rows.mean(axis=0), expected.shape)
    for wrong_output in (shuffled, constant, expected * np.nan):
        assert compute_relative_error(wrong_output, expected) > 3 * MAX_RELATIVE_ERROR


def test_wrong_int8_outputs_fall_back_to_floating_point(tmp_path, monkeypatch, caplog):
    compile_model = openvino.Core.compile_model

    def compile_wrong_int8(core, model, device, settings):
        is_int8 = "LP_TRANSFORMS_MODE" not in settings
        return compile_model(core, OTHER_DETECTOR if is_int8 else model, device, settings)

    monkeypatch.setattr(openvino.Core, "compile_model", compile_wrong_int8)
    # The copy has no answers of its own, like a bundle that 0.1.0 calibrated.
    path, answers = copy_network(tmp_path), find_known_answers(DETECTOR)
    for _ in ("compiled", "cached"):
        compiled = openvino_backend.compile_network(path)
        assert count_int8_convolutions(compiled) == 0
        assert compute_relative_error(compiled(answers.pixels)[0], answers.expected) < 0.1
    assert caplog.text.count("runs in floating point") == 1


def test_a_network_that_fails_in_both_precisions_is_rejected_even_if_cached(tmp_path):
    path, answers = copy_network(tmp_path), find_known_answers(DETECTOR)
    openvino_backend.compile_network(path)
    KnownAnswers(answers.pixels, -answers.expected).write(path.with_suffix(".answers.npz"))
    with pytest.raises(BundleError, match="does not reproduce its known answers"):
        openvino_backend.compile_network(path)
    path.with_suffix(".answers.npz").write_bytes(b"PK\x03\x04")
    with pytest.raises(BundleError, match=r"answers\.npz is damaged"):
        openvino_backend.compile_network(path)


def test_a_copied_bundle_keeps_its_known_answers_and_fingerprint(tmp_path):
    manifest = read_manifest(DEFAULT_WEIGHTS)
    write_bundle(manifest, DEFAULT_WEIGHTS, tmp_path / "copy")
    assert len(list((tmp_path / "copy").glob("*.answers.npz"))) == 4
    assert read_manifest(tmp_path / "copy").fingerprint == manifest.fingerprint


def test_a_compiled_network_maps_no_file_of_its_bundle(tmp_path):
    compiled = openvino_backend.compile_network(copy_network(tmp_path))
    assert compiled(TILE)[0].shape == (1, 8, 8, 4)
    assert not [m.path for m in psutil.Process().memory_maps() if str(tmp_path) in m.path]


COUNT_AROUND_FORKS = """
import os, signal, sys
import numpy as np
import mitoguard
from mitoguard.loading import load_model

def print_count():
    try:
        print(mitoguard.count(sys.argv[1], mpp=0.25).count, flush=True)
    except mitoguard.MitoGuardError as error:
        print(error, flush=True)

def count_in_child(exit_process):
    if os.fork() == 0:
        signal.alarm(60)
        print_count()
        exit_process(0)
    assert os.wait()[1] == 0

print_count()
count_in_child(sys.exit)
print_count()
outputs = load_model().stages.detectors[0].network([np.zeros((1, 64, 64, 3), np.uint8)] * 2)
next(outputs)
count_in_child(os._exit)  # As multiprocessing does.
"""


def test_a_forked_child_counts_or_raises_and_never_hangs():
    command = [sys.executable, "-c", COUNT_AROUND_FORKS, SYNTHETIC_IMAGE]
    run = subprocess.run(command, capture_output=True, text=True, timeout=150)
    assert run.returncode == 0, run.stderr
    before, in_child, after, during_inference = run.stdout.splitlines()
    assert int(before) == int(in_child) == int(after) > 0
    assert "'spawn'" in during_inference

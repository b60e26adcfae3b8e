"""Runs exported networks on OpenVINO. Compilation is slower than a count, so it is cached."""

import logging
import os
import platform
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import RLock
from weakref import WeakSet

import numpy as np
import openvino
from openvino import opset13

from mitoguard.errors import BundleError, MitoGuardError
from mitoguard.imaging.region import Floats, Pixels
from mitoguard.inference.known_answers import (
    MAX_RELATIVE_ERROR,
    KnownAnswers,
    compute_relative_error,
    find_known_answers,
)
from mitoguard.inference.manifest import hash_file
from mitoguard.utils.paths import evict_oldest_files, get_cache_directory, write_atomically

MAX_CACHED_NETWORKS = 30
# One batch per core is faster than all cores on one batch. Float32 between the int8 layers keeps
# scores consistent on CPUs that would otherwise use 16 bits.
_COMPILE_OPTIONS = {"PERFORMANCE_HINT": "THROUGHPUT", "INFERENCE_PRECISION_HINT": "f32"}
_CHECKSUM_BYTES = 32


def get_network_cache_directory() -> Path:
    return get_cache_directory() / "networks"


def compile_network(xml_path: Path) -> openvino.CompiledModel:
    """Compile in int8 or, if that fails the network's known answers, in floating point.

    OpenVINO's built-in cache has no checksum, and returns wrong scores from a corrupt file.
    """
    core = _create_core()
    answers = find_known_answers(xml_path)
    cache_key = _compute_cache_key(xml_path, core, answers)
    with suppress(OSError, RuntimeError):
        content = (get_network_cache_directory() / cache_key).read_bytes()
        checksum, exported = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
        if sha256(exported).digest() == checksum:
            return core.import_model(exported, "CPU", _COMPILE_OPTIONS)
    compiled = core.compile_model(xml_path, "CPU", _COMPILE_OPTIONS)
    if not _matches_answers(compiled, answers):
        compiled = compile_in_floating_point(xml_path)
        if not _matches_answers(compiled, answers):
            raise BundleError(
                f"{xml_path} does not reproduce its known answers on this CPU, in int8 or in "
                f"floating point (OpenVINO {openvino.get_version()}). Its results would be wrong. "
                "Use another OpenVINO release or another machine."
            )
        logging.getLogger(__name__).warning(
            "%s gives wrong int8 outputs on this CPU. It runs in floating point, which is slower.",
            xml_path,
        )
    with suppress(OSError, RuntimeError):  # A full or read-only cache costs only time.
        directory = get_network_cache_directory()
        exported = compiled.export_model().getvalue()
        with write_atomically(directory / cache_key) as temporary_path:
            temporary_path.write_bytes(sha256(exported).digest() + exported)
        evict_oldest_files(directory, MAX_CACHED_NETWORKS)
    return compiled


def compile_in_floating_point(xml_path: Path) -> openvino.CompiledModel:
    """Compute the same quantised function without int8 kernels."""
    core = _create_core()
    graph = core.read_model(xml_path)
    # OpenVINO 2026.5 computes float32 convolutions incorrectly if their weights remain int8.
    for node in graph.get_ordered_ops():
        if node.get_type_name() == "Convert":
            source = node.input_value(0).get_node()
            if source.get_type_name() == "Constant":
                values = source.get_data().astype(node.get_element_type().to_dtype())
                node.output(0).replace(opset13.constant(values).output(0))
    return core.compile_model(graph, "CPU", _COMPILE_OPTIONS | {"LP_TRANSFORMS_MODE": False})


def _create_core() -> openvino.Core:
    core = openvino.Core()
    core.set_property({"ENABLE_MMAP": False})  # Windows cannot delete a memory-mapped file.
    return core


def _matches_answers(compiled: openvino.CompiledModel, answers: KnownAnswers | None) -> bool:
    if answers is None:
        return True
    actual = compiled.create_infer_request().infer(answers.pixels)[0]
    return compute_relative_error(actual, answers.expected) <= MAX_RELATIVE_ERROR


def _compute_cache_key(xml_path: Path, core: openvino.Core, answers: KnownAnswers | None) -> str:
    """Hash the network and the machine, since the nodes of a cluster may share one cache."""
    key_parts = (
        [hash_file(xml_path.with_suffix(suffix)) for suffix in (".xml", ".bin")],
        [core.get_property("CPU", p) for p in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")],
        (platform.node(), os.cpu_count(), os.environ.get("ONEDNN_MAX_CPU_ISA")),
        (openvino.get_version(), _COMPILE_OPTIONS),
        # Only a network that passed these answers is cached, so loading it needs no check.
        answers and sha256(answers.expected.tobytes()).hexdigest(),
    )
    return sha256(repr(key_parts).encode()).hexdigest()[:24]


_networks: WeakSet[OpenVinoNetwork] = WeakSet()
_running_calls: set[object] = set()
_compile_lock = RLock()
_was_forked_during_inference = False


class OpenVinoNetwork:
    """Thread-safe, since each call creates its own inference requests."""

    def __init__(self, directory: Path, name: str) -> None:
        self._xml_path = directory / f"{name}.xml"
        self._compile_future: Future[openvino.CompiledModel] | None = None
        self._start_compiling()

    def _start_compiling(self) -> Future[openvino.CompiledModel]:
        if _was_forked_during_inference:
            raise MitoGuardError(
                "This process was forked while its parent was running a network, so OpenVINO "
                "cannot run in it. Use multiprocessing's 'spawn' or 'forkserver' start method."
            )
        with _compile_lock:
            if self._compile_future is None:
                # Compilation is single-threaded, so a bundle's networks compile in parallel.
                executor = ThreadPoolExecutor(1)
                self._compile_future = executor.submit(compile_network, self._xml_path)
                executor.shutdown(wait=False)
                _networks.add(self)
            return self._compile_future

    def release_compiled_model(self) -> None:
        """Stop OpenVINO's threads for this network. The next call loads it from the cache."""
        if self._compile_future is not None:
            wait([self._compile_future])
            self._compile_future = None

    def __call__(self, batches: Iterable[Pixels]) -> Iterator[Floats]:
        _running_calls.add(token := object())
        try:
            yield from self._run_batches(batches)
        finally:
            _running_calls.discard(token)

    def _run_batches(self, batches: Iterable[Pixels]) -> Iterator[Floats]:
        compiled = self._start_compiling().result()
        # Two requests per stream, so that each core always has a batch queued.
        max_requests = 2 * compiled.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS")
        requests: deque[openvino.InferRequest] = deque()
        for batch in batches:
            if len(requests) < max_requests:
                request = compiled.create_infer_request()
            else:
                request = requests.popleft()
                yield _read_output(request)
            request.start_async(np.ascontiguousarray(batch))
            requests.append(request)
        yield from map(_read_output, requests)


def _release_networks_before_fork() -> None:
    """A child inherits OpenVINO's thread pools without their threads, and would deadlock."""
    _compile_lock.acquire()
    for network in list(_networks):
        network.release_compiled_model()


def _reset_after_fork_in_child() -> None:
    global _compile_lock, _was_forked_during_inference
    _compile_lock = RLock()
    _was_forked_during_inference |= bool(_running_calls)


if hasattr(os, "register_at_fork"):  # Windows has no fork.
    os.register_at_fork(
        before=_release_networks_before_fork,
        after_in_parent=lambda: _compile_lock.release(),
        after_in_child=_reset_after_fork_in_child,
    )


def _read_output(request: openvino.InferRequest) -> Floats:
    request.wait()
    return np.array(request.get_output_tensor().data)

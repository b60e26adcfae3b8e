"""The one training loop: AdamW on a cosine schedule, with progress, checkpoints and resuming."""

import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from mitoguard.models.device import select_device, use_mixed_precision
from mitoguard.models.recipe import Schedule
from mitoguard.utils.parallel import run_in_parallel
from mitoguard.utils.paths import write_atomically
from mitoguard.utils.progress import log_progress

CHECKPOINT_INTERVAL_S = 45
WARM_UP_FRACTION = 0.04


class Task(Protocol):
    """Samples a batch and computes its loss. `state` is saved with each checkpoint."""

    state: dict[str, Any]

    def compute_loss(self, model: nn.Module, rng: Generator) -> Tensor: ...


def train_in_parallel[Job, Trained: nn.Module](
    train: Callable[[Job], Trained], jobs: Sequence[Job]
) -> list[Trained]:
    """Networks this small gain little from a second thread, so on a CPU each gets a process."""
    return list(run_in_parallel(train, jobs, len(jobs) if select_device().type == "cpu" else 1))


def fit_network(
    model: nn.Module, task: Task, schedule: Schedule, checkpoint: Path, seed: int
) -> None:
    """Train `model` in place, resuming from `checkpoint` if it exists.

    Each step seeds its own batch, so a resumed run gives the weights of an uninterrupted one.
    """
    model.to(select_device()).train()
    parameters = [p for p in model.parameters() if p.requires_grad]
    groups = [
        {"params": [p for p in parameters if p.ndim > 1], "weight_decay": schedule.weight_decay},
        {"params": [p for p in parameters if p.ndim <= 1], "weight_decay": 0.0},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    last_step = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu", weights_only=True)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        last_step, task.state = saved["step"], saved["task"]

    losses, saved_at = [], time.monotonic()
    for step in range(last_step + 1, schedule.steps + 1):
        warm_up = step / schedule.steps / WARM_UP_FRACTION
        cosine = (1 + math.cos(math.pi * (step - 1) / schedule.steps)) / 2
        for group in optimiser.param_groups:
            group["lr"] = schedule.learning_rate * min(warm_up, cosine)
        rng = np.random.default_rng([seed, step])
        torch.manual_seed(rng.integers(2**63))
        with use_mixed_precision():
            loss = task.compute_loss(model, rng)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(parameters, 1.0)
        optimiser.step()
        losses.append(loss.detach())

        elapsed_s = time.monotonic() - saved_at
        if elapsed_s >= CHECKPOINT_INTERVAL_S or step == schedule.steps:
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict()}
            with write_atomically(checkpoint) as partial:
                torch.save({**state, "step": step, "task": task.state}, partial)
            remaining_min = elapsed_s / len(losses) * (schedule.steps - step) / 60
            log_progress(
                f"{checkpoint.parent.name}/{checkpoint.stem}: step {step}/{schedule.steps}, "
                f"loss {torch.stack(losses).mean():.3f}, about {remaining_min:.0f} min left"
            )
            losses, saved_at = [], time.monotonic()
    model.eval()

"""Device and precision selection."""

import torch


def select_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def has_native_bf16() -> bool:
    if select_device().type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


def use_full_precision() -> torch.autocast:
    """Suspend `use_mixed_precision`, since 16 bits cannot hold a pixel coordinate."""
    return torch.autocast(select_device().type, enabled=False)


def use_mixed_precision() -> torch.autocast:
    """Autocast to bfloat16 if the hardware supports it. Emulation is slower than float32."""
    return torch.autocast(select_device().type, torch.bfloat16, enabled=has_native_bf16())

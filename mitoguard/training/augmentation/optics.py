"""Focus, resolution, noise and compression changes."""

import math
from functools import cache
from io import BytesIO

import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

from mitoguard.training.augmentation.colour import mix_channels
from mitoguard.training.augmentation.distributions import (
    choose_randomly,
    sample_mask,
    sample_uniform,
)
from mitoguard.training.augmentation.grids import get_constant

_RGB_TO_YCC = ((0.299, 0.587, 0.114), (-0.169, -0.331, 0.5), (0.5, -0.419, -0.081))
_YCC_TO_RGB = ((1.0, 0.0, 1.402), (1.0, -0.344, -0.714), (1.0, 1.772, 0.0))
_DCT = tuple(
    tuple(math.cos((2 * x + 1) * u * math.pi / 16) * (0.5 if u else 8**-0.5) for x in range(8))
    for u in range(8)
)
_BLUR_RADIUS_PX = 4


def augment_optics(images: Tensor, max_blur_sigma_px: float) -> Tensor:
    blurred = _blur(images, sample_uniform(images, 0.35, max_blur_sigma_px))
    sharpened = images + sample_uniform(images, 0.3, 1.2) * (images - blurred)
    images = choose_randomly(blurred, choose_randomly(sharpened, images, 0.3), 0.25)
    noise = torch.randn_like(images) * sample_uniform(images, 0.004, 0.022)
    images = choose_randomly(images + noise, images, 0.2)
    return choose_randomly(simulate_jpeg(images), images, 0.3)


def halve_resolution(images: Tensor, probability: Tensor) -> Tensor:
    """Simulate a 20x scan of 40x images, upsampled again as the classifier's input is."""
    halved = functional.avg_pool2d(images, 2)
    halved = choose_randomly(_blur(halved, sample_uniform(halved, 0.3, 0.8)), halved, 0.4)
    halved = choose_randomly(simulate_jpeg(halved), halved, 0.8)
    upsampled = functional.interpolate(halved, images.shape[2:], mode="bicubic")
    return choose_randomly(upsampled, images, probability)


def simulate_jpeg(images: Tensor) -> Tensor:
    """Quantise as JPEG does at quality 55 to 95, with 4:2:0 chroma and a random block origin."""
    size_px, origin_px = images.shape[2], int(torch.randint(8, ()))
    padding = (origin_px, -(size_px + origin_px) % 16) * 2
    padded = functional.pad(images, padding, "replicate")
    ycc = mix_channels(get_constant(_RGB_TO_YCC, images.device), padded)
    scale = sample_uniform(images, 0.1, 0.9)[..., None, None]
    luma_steps, chroma_steps = get_constant(_get_jpeg_tables(), images.device).view(2, 8, 8) / 255
    luma = _quantise_blocks(ycc[:, :1], scale * luma_steps)
    chroma = _quantise_blocks(functional.avg_pool2d(ycc[:, 1:], 2), scale * chroma_steps)
    ycc = torch.cat([luma, functional.interpolate(chroma, scale_factor=2, mode="bilinear")], dim=1)
    window = slice(origin_px, origin_px + size_px)
    return mix_channels(get_constant(_YCC_TO_RGB, images.device), ycc)[..., window, window]


def transfer_spectrum(images: Tensor) -> Tensor:
    """Move each radial power spectrum towards another image's, to hide the scanner's sharpness."""
    size_px, device = images.shape[2], images.device
    frequencies = torch.fft.fftfreq(size_px, device=device)
    radius = torch.hypot(frequencies[:, None], frequencies[: size_px // 2 + 1]).clamp(min=1e-3)
    band_centres = torch.linspace(-3.4, -1.1, 6, device=device)[:, None]
    bands = (-((radius.log().flatten() - band_centres) ** 2) / 0.18).softmax(dim=0)
    ycc = mix_channels(get_constant(_RGB_TO_YCC, device), images)
    mean = ycc.mean((2, 3), keepdim=True)
    spectrum = torch.fft.rfft2(ycc - mean)
    log_power = (spectrum.abs().square().flatten(2) @ bands.T + 1e-3).log()
    log_gain = ((log_power.roll(2, 0) - log_power) / 2).clamp(-0.9, 0.9)
    gain = (log_gain * sample_uniform(images, 0.4, 1)[:, 0] @ bands).exp().view(spectrum.shape)
    ycc = torch.fft.irfft2(spectrum * gain, s=images.shape[2:]) + mean
    transferred = mix_channels(get_constant(_YCC_TO_RGB, device), ycc)
    return torch.where(sample_mask(images, 0.5), transferred.clamp(0, 1), images)


def _blur(images: Tensor, sigma_px: Tensor) -> Tensor:
    offsets_px = torch.arange(-_BLUR_RADIUS_PX, _BLUR_RADIUS_PX + 1, device=images.device)
    kernels = (-((offsets_px / sigma_px) ** 2) / 2).softmax(dim=3).repeat_interleave(3, dim=0)
    planes = functional.pad(images, (_BLUR_RADIUS_PX,) * 4, "replicate").flatten(0, 1)[None]
    for kernel in (kernels, kernels.mT):
        planes = functional.conv2d(planes, kernel, groups=len(kernels))
    return planes.reshape(images.shape)


def _quantise_blocks(planes: Tensor, steps: Tensor) -> Tensor:
    dct = get_constant(_DCT, planes.device)
    blocks = planes.unfold(2, 8, 8).unfold(3, 8, 8)
    coefficients = ((blocks @ dct.T).mT @ dct.T).mT
    restored = ((((coefficients / steps).round() * steps) @ dct).mT @ dct).mT
    return restored.transpose(3, 4).reshape(planes.shape)


@cache
def _get_jpeg_tables() -> tuple[tuple[int, ...], ...]:
    """Return the standard luma and chroma quantisation tables, which apply at quality 50."""
    encoded = BytesIO()
    Image.new("RGB", (8, 8)).save(encoded, "JPEG", quality=50)
    return tuple(tuple(table) for table in vars(Image.open(encoded))["quantization"].values())

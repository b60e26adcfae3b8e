"""Seeded synthetic artefacts and lighting faults for RGB images at 0.5 µm per pixel."""

import cv2
import numpy as np

from mitoguard.imaging.region import Floats, Mask, Pixels

MPP = 0.5
INK_COLOURS = {
    "blue": [(60, 90, 200), (30, 60, 150), (70, 140, 215), (40, 50, 190)],
    "green": [(50, 150, 110), (30, 120, 120), (90, 180, 100), (20, 90, 60)],
    "black": [(40, 40, 45), (70, 65, 75), (25, 25, 25), (60, 50, 45)],
    "red": [(220, 50, 60), (200, 30, 40), (235, 70, 70), (210, 40, 90)],
}


def add_ink(pixels: Pixels, colour: str, rng: np.random.Generator) -> tuple[Pixels, Mask]:
    """Add a translucent pen stroke of uneven thickness. Return the image and the stroke's mask."""
    alpha = _draw_stroke(pixels, rng.uniform(70, 200), rng.uniform(1, 8), rng)
    thickness = rng.uniform(0.75, 1.25) * (1 + 0.12 * _generate_noise(pixels, 30, rng))
    transmittance = np.float32(rng.choice(INK_COLOURS[colour])) / 255
    inked = pixels * transmittance ** (alpha * thickness)[..., None]
    return _simulate_sensor(inked, rng), alpha > 0.5


def add_fold(pixels: Pixels, rng: np.random.Generator) -> tuple[Pixels, Mask]:
    """Overlay 1 or 2 defocused layers of the same tissue. Return the image and the fold's mask."""
    alpha = _draw_stroke(pixels, rng.uniform(25, 100), rng.uniform(0.5, 2), rng)[..., None]
    folded = pixels.astype(np.float32)
    for _ in range(rng.integers(1, 3)):
        shifted = np.roll(pixels, rng.integers(30, 150, 2), (0, 1))
        layer = cv2.GaussianBlur(shifted, (0, 0), rng.uniform(0.5, 3))
        folded *= 1 - alpha + alpha * np.minimum(layer / np.float32(242), 1)
    return _simulate_sensor(folded, rng), alpha[..., 0] > 0.5


def add_defocus(pixels: Pixels, rng: np.random.Generator) -> tuple[Pixels, Mask]:
    """Blur a band with a Gaussian (sigma 1.5 to 4 µm) or a disc of the same variance."""
    alpha = _draw_stroke(pixels, rng.uniform(130, 300), rng.uniform(1, 10), rng)[..., None]
    sigma_px = rng.uniform(1.5, 4) / MPP
    if rng.random() < 0.5:
        blurred = cv2.GaussianBlur(pixels, (0, 0), sigma_px)
    else:
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * round(2 * sigma_px) + 1,) * 2)
        blurred = cv2.filter2D(pixels, -1, disc / disc.sum())
    return _simulate_sensor(pixels * (1 - alpha) + blurred * alpha, rng), alpha[..., 0] > 0.5


def apply_lighting(
    pixels: Pixels, gains: tuple[float, float, float], vignetting: float = 0
) -> Pixels:
    """Multiply the channels by `gains`, and darken the corners by the fraction `vignetting`."""
    y, x = (np.linspace(-1, 1, length, dtype=np.float32) for length in pixels.shape[:2])
    falloff = 1 - vignetting * (y[:, None] ** 2 + x**2) / 2
    return _quantise(pixels * falloff[..., None] * np.array(gains, np.float32))


def compress_jpeg(pixels: Pixels, quality: int) -> Pixels:
    _, jpeg = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, quality])
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB))


def _draw_stroke(
    pixels: Pixels, width_um: float, edge_um: float, rng: np.random.Generator
) -> Floats:
    """Return the opacity of a curved band that crosses the image near its centre."""
    height, width = pixels.shape[:2]
    y, x = np.ogrid[:height, :width]
    x, y = (
        ((axis - length * rng.uniform(0.35, 0.65)) * MPP).astype(np.float32)
        for axis, length in ((x, width), (y, height))
    )
    angle = rng.uniform(0, np.pi)
    cos, sin = float(np.cos(angle)), float(np.sin(angle))
    along, across = x * cos + y * sin, y * cos - x * sin
    across += rng.uniform(0, 30) * np.sin(along / rng.uniform(150, 400) + rng.uniform(0, 6))
    half_width = width_um / 2 * (1 + 0.08 * _generate_noise(pixels, 60, rng))
    return np.asarray(np.clip(0.5 + (half_width - np.abs(across)) / (2 * edge_um), 0, 1))


def _generate_noise(pixels: Pixels, period_um: float, rng: np.random.Generator) -> Floats:
    height, width = pixels.shape[:2]
    shape = [2 + int(length * MPP / period_um) for length in (height, width)]
    coarse = rng.standard_normal(shape, np.float32)
    return np.asarray(cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC))


def _simulate_sensor(levels: Floats, rng: np.random.Generator) -> Pixels:
    """Add flare, noise and JPEG compression, which follow the optics in a scanner."""
    flare = rng.uniform(0, 0.04)
    noise = rng.uniform(0, 2) * rng.standard_normal(levels.shape, np.float32)
    pixels = _quantise(levels * (1 - flare) + 240 * flare + noise)
    return compress_jpeg(pixels, int(rng.integers(70, 95)))


def _quantise(levels: Floats) -> Pixels:
    return np.asarray(np.clip(levels + 0.5, 0, 255).astype(np.uint8))

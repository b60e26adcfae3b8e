"""Simulates a 20× scan of a 40× image."""

from dataclasses import replace

import cv2
import numpy as np

from mitoguard.imaging.region import Region
from mitoguard.imaging.resampling import resample_to_mpp

MIN_COARSE_MPP = 0.4  # Scans above this are 20×.
COARSE_MPP, JPEG_QUALITY = 0.5, 70


def simulate_20x_scan(region: Region) -> Region:
    resampled = resample_to_mpp(region, COARSE_MPP)
    encoded = cv2.imencode(
        ".jpg", resampled.pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY]
    )
    return replace(resampled, pixels=np.asarray(cv2.imdecode(encoded[1], cv2.IMREAD_COLOR_RGB)))

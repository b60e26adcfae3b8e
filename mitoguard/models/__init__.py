"""PyTorch architectures, their recipes and the torch backend. Needs the train extra."""

import os
from importlib import import_module

from PIL import Image
from platformdirs import user_cache_path

# The libraries read these on import. They disable analytics and automatic installs.
os.environ.update(
    YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false", HF_HUB_DISABLE_TELEMETRY="1"
)
os.environ.setdefault("YOLO_CONFIG_DIR", str(user_cache_path("mitoguard", ensure_exists=True)))
# If this is unset, ultralytics sets it to 1.
os.environ.setdefault("OMP_NUM_THREADS", str(os.cpu_count() or 1))

# ultralytics patches `Image.open` to report a missing plugin for any invalid file. Undo that.
_pillow_open = Image.open
import_module("ultralytics")
Image.open = _pillow_open

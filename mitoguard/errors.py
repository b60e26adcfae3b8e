"""Exception types. Their messages are written for the user."""


class MitoGuardError(Exception):
    """The base class of every error that MitoGuard raises deliberately."""


class ArgumentError(MitoGuardError, TypeError):
    """An argument of a public function has the wrong type."""


class ImageError(MitoGuardError):
    """The file is not a supported H&E image."""


class ScaleError(MitoGuardError):
    """The image's MPP is invalid or outside the supported range."""


class MissingScaleError(ScaleError):
    """Neither the file nor the caller specifies the MPP."""


class RoiError(MitoGuardError):
    """A region of interest or a hotspot position is unreadable, ambiguous or off the image."""


class BundleError(MitoGuardError):
    """A model bundle is missing, damaged or from a newer release."""


class CollectionError(MitoGuardError):
    """A labelled collection cannot be read."""


class DownloadError(MitoGuardError):
    """A download failed, or its content failed validation."""


class TrainingError(MitoGuardError):
    """The data or the recipe is invalid for training."""


class TooFewCasesError(TrainingError):
    """The data is valid, but has too few cases."""


class CalibrationError(MitoGuardError):
    """The labelled regions are insufficient to fit probabilities and an interval."""


class EvaluationError(MitoGuardError):
    """An evaluation cannot be run, or its outputs cannot be read."""


class FeatureError(MitoGuardError):
    """Slide features, or the slide table, are invalid."""


class SchemeError(MitoGuardError):
    """A scoring scheme is unknown, or its cut-offs are invalid."""


class ReviewError(MitoGuardError):
    """A review action is invalid, or a saved review cannot be opened."""


class StudyError(MitoGuardError):
    """A study's manifest is invalid, or its directory cannot be opened."""


class CapacityError(MitoGuardError):
    """A queue or memory limit of the server is reached."""


class ClusterError(MitoGuardError):
    """A Dask cluster cannot be reached, or could not finish a job."""


class OutputError(MitoGuardError):
    """A file cannot be written, or would overwrite another."""


class MissingExtraError(MitoGuardError):
    """An optional dependency is not installed."""

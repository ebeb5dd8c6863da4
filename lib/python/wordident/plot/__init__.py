"""Figures, sized for a journal's page. Each function returns a Matplotlib figure.

They leave Matplotlib's settings alone, and can be told apart in grey and with any colour vision.
"""

try:
    import matplotlib  # noqa: F401
except ImportError as error:
    raise ImportError("wordident.plot needs Matplotlib: pip install matplotlib") from error

from ._acuity import acuity, viewing_position
from ._experiment import conditions, contrasts, power
from ._next import next_fixation
from ._people import beside_people
from ._readers import readers
from ._reading import breakdown, landing, measures
from ._scanpath import scanpath
from ._study import study

__all__ = [
    "acuity",
    "beside_people",
    "breakdown",
    "conditions",
    "contrasts",
    "landing",
    "measures",
    "next_fixation",
    "power",
    "readers",
    "scanpath",
    "study",
    "viewing_position",
]

"""The languages that Chiche is translated into: one for each folder of `locales/`."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

PACKAGE = Path(__file__).parents[2]
LOCALES = PACKAGE / "locales"
LANGUAGES = tuple(sorted(path.parent.name for path in LOCALES.glob("*/language.ftl")))

if TYPE_CHECKING:
    Language = str
else:
    # At run time this is a `Literal`, so that the protocol and the command line accept exactly
    # the languages that have a folder.
    Language = Literal[LANGUAGES]

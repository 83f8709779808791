"""The short codes that people type to find a party."""

import re

from chiche.server.refusals import Refused
from chiche.server.tables.keys import random_text

CODE_LENGTH = 6
CODE_SECONDS = 6 * 3600


def new_code() -> str:
    return random_text(CODE_LENGTH).upper()


def typed_code(text: str) -> str:
    """Return a code as it is stored. Case, spaces and dashes do not matter."""
    code = re.sub(r"[\s-]", "", text).upper()
    if not re.fullmatch(f"[A-Z0-9]{{{CODE_LENGTH}}}", code):
        raise Refused("no_code")
    return code

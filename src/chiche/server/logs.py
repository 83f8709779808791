"""Writes logs as JSON lines on standard error. Nothing that a client sent is ever logged."""

import json
import logging
import sys
from datetime import UTC, datetime

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage().strip(),
            **{key: value for key, value in vars(record).items() if key not in _STANDARD_FIELDS},
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Filter out uvicorn's traceback for a text frame that is not UTF-8, the client's fault."""
    return not (record.exc_info and record.exc_info[0] is UnicodeDecodeError)


def configure_logs() -> None:
    """Set up logging. A terminal gets only warnings, since its user is probably there to play."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("chiche").setLevel(logging.WARNING if sys.stderr.isatty() else logging.INFO)
    logging.getLogger("uvicorn.error").addFilter(_is_worth_logging)

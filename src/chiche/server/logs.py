"""Logs as JSON lines on standard error. Nothing that a client sent is ever written to them."""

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


def _is_ours_to_mend(record: logging.LogRecord) -> bool:
    """Uvicorn logs a traceback for a text frame that is not UTF-8, which is the client's fault."""
    return not (record.exc_info and record.exc_info[0] is UnicodeDecodeError)


def configure_logs() -> None:
    """Someone who started the server in a terminal to play is told only of trouble."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("chiche").setLevel(logging.WARNING if sys.stderr.isatty() else logging.INFO)
    logging.getLogger("uvicorn.error").addFilter(_is_ours_to_mend)

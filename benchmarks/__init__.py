"""Commands that measure. Run one with `python -m benchmarks.NAME`."""

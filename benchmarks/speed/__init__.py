"""The parts of `python -m benchmarks`. docs/performance.md gives their method."""

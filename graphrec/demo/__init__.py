"""A generated, fictional portfolio for the demo, the tests and the benchmarks."""

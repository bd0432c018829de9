"""Builds and runs the benchmarks, and prints their tables."""

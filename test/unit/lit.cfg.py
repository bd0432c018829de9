"""Runs each GoogleTest case as a lit test."""

import lit.formats

config.name = "tracegen-unit"
config.test_source_root = config.bin_dir
config.test_format = lit.formats.GoogleTest(".", "-unit-tests")

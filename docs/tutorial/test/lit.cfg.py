"""Makes each .tiny file a test. CMakeLists.txt passes the build folder."""

import os
import shlex

import lit.formats

build = lit_config.params["build"]

config.name = "tiny-vm"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".tiny"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(build, "test")
config.substitutions.append(("%vm", shlex.quote(os.path.join(build, "vm"))))

"""The lit suite. docs/building.md lists its substitutions and features."""

import os
import shlex
import shutil
import subprocess
import sys

import lit.formats

config.name = "tracegen"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".test", ".td"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.source_dir, "test")
config.test_exec_root = os.path.join(config.build_dir, "test")

path = os.pathsep.join([
    os.path.join(config.build_dir, "bin"),
    config.llvm_tools_dir,
    os.environ["PATH"],
])
config.environment["PATH"] = path
for variable in ("HOME", "JAVA_HOME"):
    if variable in os.environ:
        config.environment[variable] = os.environ[variable]


def substitute(name, *words):
    config.substitutions.append((name + r"\b", shlex.join(words)))


def python_with(module):
    for python in (sys.executable, "/usr/bin/python3"):
        if shutil.which(python) and subprocess.run(
                [python, "-c", "import " + module],
                capture_output=True).returncode == 0:
            return python
    return None


shared = os.path.join(os.path.dirname(config.source_dir), "shared")
sanitizer_flags = config.sanitizer_flags.split()

substitute("%corpus", os.path.join(shared, "corpus"))
substitute("%shared", shared)
substitute("%grammars", os.path.join(config.source_dir, "grammars"))
substitute("%source", config.source_dir)
substitute("%build", config.build_dir)
substitute("%cmake", config.cmake)
substitute("%cpack", config.cpack)
substitute("%llvm-dir", config.llvm_dir)
substitute("%cxx", config.cxx, "-std=c++20", *sanitizer_flags)
substitute("%cc", config.cc, *sanitizer_flags)
substitute("%python", sys.executable)
substitute("%runtime-include",
           os.path.join(config.source_dir, "runtime", "include"))
substitute("%runtime-lib",
           os.path.join(config.build_dir, "lib", "libtracegen_runtime.a"))
# ASan reserves terabytes of address space.
substitute("%capped", "prlimit", "--cpu=60",
           *([] if sanitizer_flags else [f"--as={1 << 30}"]))
substitute("%small", "prlimit", "--cpu=120",
           *([] if sanitizer_flags else [f"--data={256 << 20}"]))

if os.path.isdir(os.path.join(shared, "corpus")):
    config.available_features.add("corpus")
if os.path.exists("/usr/lib32/crt1.o"):
    config.available_features.add("multilib")
if "slow" in lit_config.params:
    config.available_features.add("slow")
if sanitizer_flags:
    config.available_features.add("sanitizers")

for program in ("chromium", "clang", "dpkg-shlibdeps", "duckdb", "file", "git",
                "java", "javac", "jq", "localedef",
                "llvm-tblgen", "make", "node", "rustc", "spark-submit",
                "zstd"):
    if shutil.which(program, path=path):
        config.available_features.add(program)

jsonschema_python = python_with("jsonschema")
if jsonschema_python:
    config.available_features.add("jsonschema")
    substitute("%jsonschema-python", jsonschema_python)

"""The modules of update_trace_checks.py. Each imports only those above it.

testfile     a test's text, and writing it safely
directives   its checks, and which of them are generated
options      the options that it remembers
filecheck    one FileCheck command, and running it
lit          running its RUN lines to capture those commands
succession   which new check succeeds which old one
handwritten  keeping hand-written checks in force
prefixes     which prefix each check gets
rewrite      the new text
main         the command line
"""

"""Runs an exercise's checker on one case, which arrives as JSON on standard input.

The checker expects the case in environment variables. The system limits their size when a
program starts, but not afterwards, so they are set from within.
"""

import json
import os
import sys
import tempfile

case = json.loads(sys.stdin.buffer.read())
os.environ["TEST_STDIN"] = case["input"].replace("\0", "")
os.environ["EXPECTED_STDOUT"] = case["expected"].replace("\0", "")
with tempfile.TemporaryFile(dir=".") as output:
    output.write(case["output"].encode())
    output.seek(0)
    os.dup2(output.fileno(), 0)
sys.stdin = open(0, encoding="utf-8", newline="")
sys.argv = ["checker.py"]
exec(compile(case["checker"], "checker.py", "exec"), {"__name__": "__main__"})

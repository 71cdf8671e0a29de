"""A language server that behaves as its first argument says.

It starts a child, and appends both process ids and its folder to the file named second.
"""

import json
import os
import subprocess
import sys

MODE, LOG = sys.argv[1:]
GARBAGE = {
    "garbage": b"Traceback (most recent call last):\n",
    "huge": b"Content-Length: 99999999999999\r\n\r\n",
    "not-json": b"Content-Length: 3\r\n\r\n\xff{]",
    "endless-header": b"x" * 100_000,
}


def read():
    header = sys.stdin.buffer.readline()
    if not header:
        sys.exit()
    sys.stdin.buffer.readline()
    return json.loads(sys.stdin.buffer.read(int(header.split(b":")[1])))


def write(data):
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def send(**message):
    body = json.dumps({"jsonrpc": "2.0", **message}).encode()
    write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))


def span(line, start, end):
    return {"start": {"line": line, "character": start}, "end": {"line": line, "character": end}}


def completions(position):
    dot = span(position["line"], position["character"] - 1, position["character"])
    return [
        {"label": "served", "kind": 2, "detail": "one\n\x1b[31mtwo"},
        {"label": "with_dot", "textEdit": {"range": dot, "newText": ".with_dot"}},
        {"label": "rewrites_dot", "textEdit": {"range": dot, "newText": "->rewrites_dot"}},
        {"label": "snippet", "insertText": "snippet($1)", "insertTextFormat": 2},
        {"label": "imported", "additionalTextEdits": [{"range": span(0, 0, 0), "newText": "x"}]},
    ]


def lint(document):
    """Faults the first character, and for a version that was never sent, the second."""
    for version, start in [(document["version"], 0), (-1, 1)]:
        found = [{"range": span(0, start, start + 1), "message": MODE}]
        params = {"uri": document["uri"], "version": version, "diagnostics": found}
        send(method="textDocument/publishDiagnostics", params=params)


child = subprocess.Popen(["sleep", "600"], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
with open(LOG, "a", encoding="utf-8") as log:
    print(json.dumps([os.getpid(), child.pid, os.getcwd()]), file=log)

write(GARBAGE.get(MODE, b""))
while True:
    message = read()
    method, params = message.get("method"), message.get("params")
    if MODE == "silent" or MODE in GARBAGE:
        continue
    if method == "initialize":
        send(id=message["id"], result={"capabilities": {"completionProvider": {}}})
    elif method in ("textDocument/didOpen", "textDocument/didChange"):
        lint(params["textDocument"])
    elif method == "textDocument/completion":
        if MODE == "crash":
            sys.exit(1)
        while MODE == "flood":
            send(method="window/logMessage", params={"type": 4, "message": "x" * 1000})
        send(id=message["id"], result=[] if MODE == "empty" else completions(params["position"]))

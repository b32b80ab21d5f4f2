"""Reading and forging logs with json and hashlib only, as docs/log.md describes them."""

import hashlib
import json


def records(path):
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def digest(previous, record):
    content = {key: value for key, value in record.items() if key != "hash"}
    text = json.dumps(content, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256((previous + text).encode()).hexdigest()[:32]


def write(path, lines):
    """Store these records, numbered and chained anew."""
    previous, text = "", ""
    for seq, record in enumerate(lines, 1):
        record = record | {"seq": seq}
        record["hash"] = previous = digest(previous, record)
        text += json.dumps(record, separators=(",", ":"), ensure_ascii=False) + "\n"
    path.write_bytes(text.encode())


def rewrite(path, change):
    """Edit a log as a careful forger would. `change` edits the list in place, or returns a list."""
    lines = records(path)
    changed = change(lines)
    write(path, changed if isinstance(changed, list) else lines)

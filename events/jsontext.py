"""What the bare text of JSON shows before it is decoded: its depth, and whether it was cut."""

import re
from itertools import accumulate

import msgspec

MAX_NESTING = 32

_CLOSING = {ord("["): b"]", ord("{"): b"}"}
_DEEPER = dict(zip(b"[]{}", (1, -1, 1, -1), strict=True))
_NO_BRACKETS = bytes(range(256)).translate(None, b"[]{}")
_OPEN_STRING = rb'"(?:[^"\\\n]++|\\.)*+'
_WHOLE_TOKENS = rb'(?:[\s\[\]{}:,]|-?\d+|true|false|null|%b")*+' % _OPEN_STRING
_CUT_TOKEN = rb"(?:-|tr?u?|fa?l?s?|nu?l?|%b\\?)?" % _OPEN_STRING


def too_deep(data: bytes) -> bool:
    """Whether the brackets of this JSON or TOML nest past the limit."""
    if data.count(b"[") + data.count(b"{") <= MAX_NESTING:
        return False
    return max(accumulate(map(_DEEPER.__getitem__, _brackets(data))), default=0) > MAX_NESTING


def _brackets(data: bytes) -> bytes:
    """Those that stand outside strings."""
    lines = data.replace(b"\\\\", b"").replace(b'\\"', b"").split(b"\n")
    outside = b"".join(b"".join(line.split(b'"')[::2]) for line in lines)
    return outside.translate(None, _NO_BRACKETS)


def is_whole(data: bytes) -> bool:
    try:
        msgspec.json.decode(data)
    except (msgspec.DecodeError, ValueError):
        return False
    return True


def can_be_completed(data: bytes) -> bool:
    """Whether some ending would make this JSON."""
    parts = re.fullmatch(b"(%b)(%b)" % (_WHOLE_TOKENS, _CUT_TOKEN), data)
    if parts is None:
        return False
    start, cut = parts.groups()
    if cut:
        start += b'""' if cut.startswith(b'"') else b" 0"
    closing: list[bytes] = []
    for bracket in _brackets(start):
        closing = [_CLOSING[bracket], *closing] if bracket in _CLOSING else closing[1:]
    # The innermost bracket may still lack a value, a colon and a value, or a whole member.
    return any(is_whole(start + rest + b"".join(closing)) for rest in (b"", b"0", b":0", b'"":0'))

"""Separates a header's code from its comments, directives and disabled regions."""

import re
from bisect import bisect_right
from dataclasses import dataclass

STRING = r'"(?:[^"\\\n]|\\.)*+"'
_NOISE = re.compile(
    r"""(?P<block>/\*)
    | (?P<line>//[^\n]*+)
    | (?P<string>"(?:[^"\\\n]++|\\.)*+"?)
    | \#[ \t]*+(?P<directive>if(?:n?def)?|elif|else|endif|define|include|pragma|undef)\b
    | (?P<joint>\\)""",
    re.VERBOSE | re.DOTALL,
)
_DIRECTIVE_BODY = re.compile(r"(?:[^\n\\/]++|\\[ \t]*\n|\\|/(?![*/]))*+")


@dataclass(frozen=True)
class Span:
    start: int
    end: int


class Lexed:
    """`code` is the text with all else blanked, so offsets and lines stay the same."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.comments: list[Span] = []
        self.unclosed_comments: list[int] = []
        self._line_ends = [match.end() for match in re.finditer("\n", text)]
        self.code = self._blank(self._noise())

    def line(self, offset: int) -> int:
        return bisect_right(self._line_ends, offset) + 1

    def _noise(self) -> list[Span]:
        text, spans, position = self.text, [], 0
        last_close = text.rfind("*/")
        conditions = _Conditions()
        while match := _NOISE.search(text, position):
            start, position = match.span()
            kind = match.lastgroup
            if kind == "string":
                continue
            was_live = conditions.live
            if kind == "block":
                if position > last_close:
                    self.unclosed_comments.append(start)
                else:
                    position = text.index("*/", position) + 2
            elif kind == "directive":
                body = _DIRECTIVE_BODY.match(text, position)
                assert body
                position = body.end()
                conditions.follow(match["directive"], body[0])
            if was_live:
                spans.append(Span(start, position if conditions.live else len(text)))
                if kind in ("block", "line"):
                    self._add_comment(start, position)
            elif conditions.live:
                spans[-1] = Span(spans[-1].start, position)
        return spans

    def _add_comment(self, start: int, end: int) -> None:
        # A run of // lines is one comment.
        if self.comments and self.text.startswith("//", start):
            last = self.comments[-1]
            gap = self.text[last.end : start]
            if self.text.startswith("//", last.start) and gap.count("\n") == 1 and gap.isspace():
                start = self.comments.pop().start
        self.comments.append(Span(start, end))

    def _blank(self, spans: list[Span]) -> str:
        parts, position = [], 0
        for span in spans:
            parts += [self.text[position : span.start], " " * (span.end - span.start)]
            position = span.end
        return "".join(parts) + self.text[position:]


class _Conditions:
    """Follows #if 0 and #if 1. Any other condition counts as true on both sides."""

    def __init__(self) -> None:
        # For each open #if: whether this branch is off, and whether a branch was surely taken.
        self._open: list[tuple[bool, bool]] = []
        self._off = 0

    @property
    def live(self) -> bool:
        return not self._off

    def follow(self, directive: str, body: str) -> None:
        taken = False
        if directive in ("elif", "else", "endif"):
            if not self._open:
                return
            off, taken = self._open.pop()
            self._off -= off
        if directive.startswith(("if", "el")):
            condition = body.strip("() \t") if directive in ("if", "elif") else ""
            off = taken or condition in ("0", "false")
            self._open.append((off, taken or condition in ("1", "true")))
            self._off += off

"""Separates a header's code from its comments, directives and disabled regions."""

import re
from bisect import bisect_right
from dataclasses import dataclass

STRING = r'"(?:[^"\\\n]|\\.)*+"'
_NOISE = re.compile(
    r"""(?P<block>/\*)
    | (?P<line>//(?:[^\n\\]++|\\\n?)*+)
    | (?P<string>'\\?"'|"(?:[^"\\\n]++|\\.)*+"?)
    | \#[ \t]*+(?P<directive>if(?:n?def)?|elif|else|endif|define|include|pragma|undef)\b
    | (?P<blank>[\\\u00a0\u200b\u3000\ufeff])""",
    re.VERBOSE | re.DOTALL,
)
_DIRECTIVE_TEXT = re.compile(r"(?:[^\n\\/]++|\\[ \t]*+\n|\\|/(?![*/]))*+")
_MACRO = re.compile(r"\s*+(\w++)(?!\()(.*)", re.DOTALL)
_WORD = re.compile(rf"{STRING}|\w++")
_MAX_MACRO_DEPTH, _MAX_EXPANSION = 8, 20_000


@dataclass(frozen=True)
class Span:
    start: int
    end: int


class Lexed:
    """`code` is the text with all else blanked, so offsets and lines stay the same."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._last_close = text.rfind("*/")
        self.comments: list[Span] = []
        self.unclosed_comment: int | None = None
        # Where an #if 0 that is never closed starts to hide the rest.
        self.unclosed_condition: int | None = None
        # Where an #if depends on something that the file does not show.
        self.open_conditions: list[int] = []
        # Each plain macro's texts, with where each was defined. An #undef defines it as itself.
        self.macros: dict[str, list[tuple[int, str]]] = {}
        self._line_ends = [match.end() for match in re.finditer("\n", text)]
        self.code = self._blank(self._noise())

    def line(self, offset: int) -> int:
        return bisect_right(self._line_ends, offset) + 1

    def expanded(self, text: str, offset: int) -> str:
        """`text` with the macros that the file has defined before `offset` written out."""
        room = _MAX_EXPANSION

        def body(match: re.Match[str]) -> str:
            nonlocal room
            known = self.macros.get(match[0], ())
            place = bisect_right(known, offset, key=lambda definition: definition[0])
            room -= len(known[place - 1][1]) if place else 0
            return known[place - 1][1] if place and room > 0 else match[0]

        for _ in range(_MAX_MACRO_DEPTH):
            if (written := _WORD.sub(body, text)) == text:
                break
            text = written
        return text

    def _note_directive(self, directive: str, body: str, offset: int) -> None:
        if directive in ("define", "undef") and (macro := _MACRO.fullmatch(body)):
            text = macro[2].replace("\\\n", " ") if directive == "define" else macro[1]
            self.macros.setdefault(macro[1], []).append((offset, text))
        elif "if" in directive[:4] and body.strip("() \t") not in ("0", "1", "true", "false"):
            self.open_conditions.append(offset)

    def _noise(self) -> list[Span]:
        text, spans, position = self.text, [], 0
        conditions = _Conditions()
        while match := _NOISE.search(text, position):
            start, position = match.span()
            kind = match.lastgroup
            if kind == "string":
                continue
            was_live = conditions.live
            if kind == "block":
                if position <= self._last_close:
                    position = text.index("*/", position) + 2
                elif self.unclosed_comment is None:
                    self.unclosed_comment = start
            elif kind == "directive":
                body, position = self._directive_body(position)
                conditions.follow(match["directive"], body)
                if was_live:
                    self._note_directive(match["directive"], body, start)
            if was_live:
                spans.append(Span(start, position if conditions.live else len(text)))
                if kind in ("block", "line"):
                    self._add_comment(start, position)
            elif conditions.live:
                spans[-1] = Span(spans[-1].start, position)
        if not conditions.live:
            self.unclosed_condition = spans[-1].start
        return spans

    def _directive_body(self, position: int) -> tuple[str, int]:
        """A directive's text without the comments inside it, and where it ends."""
        parts = []
        while part := _DIRECTIVE_TEXT.match(self.text, position):
            parts.append(part[0])
            position = part.end()
            if not self.text.startswith("/*", position) or position + 2 > self._last_close:
                break
            position = self.text.index("*/", position + 2) + 2
        return " ".join(parts), position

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

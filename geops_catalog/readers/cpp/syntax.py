"""C++ as nested tokens, and the statements that they form."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from .lexer import STRING, Lexed

_TOKEN = re.compile(
    rf"{STRING}|'(?:[^'\\\n]|\\.)'|(?:\d|\.\d)(?:[eE][-+]|[\w.])*+|\w++|::|->|[=!]=|\S", re.ASCII
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_TEMPLATES = ("vector", "array", "map", "unordered_map", "initializer_list", "static_cast", "pair")
_BLOCK_OPENERS = ("namespace", "class", "struct", "else", "do", "try")


class SyntaxFault(Exception):
    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


@dataclass(slots=True)
class Token:
    """A word or a mark; for an opening bracket, also all up to its closing one."""

    text: str
    offset: int
    inner: list["Token"] = field(default_factory=list)

    def walk(self) -> Iterator["Token"]:
        yield self
        for token in self.inner:
            yield from token.walk()


def read_tokens(lexed: Lexed, max_nesting: int) -> list[Token]:
    """With macros expanded, and without namespace prefixes and template arguments."""
    stack = [Token("", 0)]
    for match in _TOKEN.finditer(lexed.code):
        offset = match.start()
        is_macro = match[0] in lexed.macros
        for text in _TOKEN.findall(lexed.expanded(match[0], offset)) if is_macro else [match[0]]:
            level = stack[-1].inner
            if text in _CLOSERS:
                level.append(opened := Token(text, offset))
                stack.append(opened)
                if len(stack) > max_nesting:
                    message = f"bracket nesting exceeds the limit of {max_nesting} levels"
                    raise SyntaxFault(message, offset)
            elif text in _CLOSERS.values():
                if _CLOSERS.get(stack[-1].text) != text:
                    raise SyntaxFault(f"this {text} closes no bracket", offset)
                closed = stack.pop()
                closed.inner = _plain(closed.inner)
            else:
                level.append(Token(text, offset))
    if len(stack) > 1:
        raise SyntaxFault(f"this {stack[-1].text} is never closed", stack[-1].offset)
    return _plain(stack[0].inner)


def _plain(tokens: list[Token]) -> list[Token]:
    kept: list[Token] = []
    depth = 0
    for token in tokens:
        if token.text == "<" and (depth or (kept and kept[-1].text in _TEMPLATES)):
            depth += 1
        elif depth and token.text != ";":
            depth -= token.text == ">"
        elif token.text == "::":
            del kept[len(kept) - bool(kept and kept[-1].text.isidentifier()) :]
        else:
            kept.append(token)
            depth = 0
    return kept


def split(tokens: Sequence[Token], mark: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        parts.append([]) if token.text == mark else parts[-1].append(token)
    return [part for part in parts if part]


def statements(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Each statement without its semicolon. One with a body ends in that body."""
    current: list[Token] = []
    has_call = has_equals = False
    for place, token in enumerate(tokens):
        if token.text == ":" and len(current) == 1:
            current.clear()  # public:, private:
            continue
        current += [token] * (token.text != ";")
        has_call, has_equals = has_call or token.text == "(", has_equals or token.text == "="
        is_body = token.text == "{" and not has_equals
        is_body = is_body and (has_call or len(current) == 1 or current[0].text in _BLOCK_OPENERS)
        goes_on = place + 1 < len(tokens) and tokens[place + 1].text == "else"
        if (token.text == ";" or is_body) and not goes_on:
            if current:
                yield current
            current, has_call, has_equals = [], False, False
    if current:
        yield current


def texts(tokens: Sequence[Token]) -> list[str]:
    return [token.text for token in tokens]

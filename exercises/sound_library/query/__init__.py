"""The search language."""

from .lexer import QueryError
from .parser import parse
from .printer import tidy

__all__ = ["QueryError", "parse", "tidy"]

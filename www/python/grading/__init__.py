"""Tests an answer to an exercise, and finds where it goes wrong."""

from .marking import mark

__all__ = ["mark"]

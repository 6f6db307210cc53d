"""Runs a student's program, and records it on a tape that `src/lessons/code/` plays back."""

from .running import record, run

__all__ = ["record", "run"]

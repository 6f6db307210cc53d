"""The step that is running, for modules that record things of their own."""

from collections.abc import Callable

step: Callable[[], int] = int

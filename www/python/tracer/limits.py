"""How much of a run is allowed, and how much of it is recorded."""

SECONDS = 10.0
OUTPUT_BYTES = 1 << 20

# Past any of these the program runs on, faster, and only its output is recorded.
STEPS = 1_000_000
RECORDING_SECONDS = 7.0
TAPE_WORDS = 14_000_000

# A container that is longer, or that comes after so many items in all, is shown only by its type.
CONTAINER_ITEMS = 250_000
ALL_ITEMS = 3_000_000
TEXT_CHARACTERS = 1000

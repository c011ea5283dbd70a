"""The probability behind explorers that step outside the game's own model."""

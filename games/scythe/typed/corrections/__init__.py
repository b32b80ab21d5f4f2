"""Corrections, as they are said: "Togawa has 7 power, not 5"."""

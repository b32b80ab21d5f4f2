"""Scythe's commands, wording and drawing."""

"""The help that many commands share."""

from gameai.wording import Message, Term

OPTIONS = {  # click's own
    "--help": Message("Show this message and exit."),
    "--version": Message("Show the version and exit."),
}

# Translators: what stands for a value in the help. Use the same word in the help's sentences.
PLACEHOLDERS = {
    "ACTION": Term("placeholder", "ACTION"),
    "ARGS": Term("placeholder", "ARGS"),
    "BASE": Term("placeholder", "BASE"),
    "CHOICE": Term("placeholder", "CHOICE"),
    "COLOUR": Term("placeholder", "COLOUR"),
    "COMMAND": Term("placeholder", "COMMAND"),
    "FACTION": Term("placeholder", "FACTION"),
    "FILE": Term("placeholder", "FILE"),
    "GAME": Term("placeholder", "GAME"),
    "HEX": Term("placeholder", "HEX"),
    "KIND": Term("placeholder", "KIND"),
    "LEVEL": Term("placeholder", "LEVEL"),
    "LINE": Term("placeholder", "LINE"),
    "NAME": Term("placeholder", "NAME"),
    "NAME_OR_PATH": Term("placeholder", "NAME_OR_PATH"),
    "NEW_NAME": Term("placeholder", "NEW_NAME"),
    "OPTIONS": Term("placeholder", "OPTIONS"),
    "SEAT": Term("placeholder", "SEAT"),
    "SETTING": Term("placeholder", "SETTING"),
    "STYLE": Term("placeholder", "STYLE"),
    "TILE": Term("placeholder", "TILE"),
    "TURN": Term("placeholder", "TURN"),
    "VALUE": Term("placeholder", "VALUE"),
    "VALUES": Term("placeholder", "VALUES"),
    "WORDS": Term("placeholder", "WORDS"),
}

USAGE = Term("help", "Usage")

SECTIONS = {
    "start": Term("help", "Start"),
    "turns": Term("help", "Take turns"),
    "mending": Term("help", "Put right"),
    "looking_back": Term("help", "Look back"),
    "keeping": Term("help", "Keep games"),
    "settings": Term("help", "Settings"),
}

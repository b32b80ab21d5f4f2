"""The help of `serve`."""

from gameai.wording.help.page import Page
from gameai.wording.text import Message

PAGES = {
    "serve": Page(
        Message("Play in a browser, on this computer or a phone."),
        (Message("It is the same game as in the terminal, and each follows the other."),),
        ("serve", "serve --lan"),
        {
            "--port": Message("Listen on this port, not on 8734. 0 takes a free one."),
            "--lan": Message("Let in a phone on your home network. It is not encrypted."),
            "--address": Message("Like --lan, but on this address of the computer."),
            "--no-open": Message("Don't start a browser."),
        },
    ),
}

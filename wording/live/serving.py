"""What `gameai serve` says in the terminal."""

from gameai.wording.text import Message

OPEN_AT = Message("The table is at {address}")
SCAN = Message("Scan this with a phone on the same network.")
ALSO_AT = Message("If the phone can't reach that, try {address}")
UNENCRYPTED = Message(
    "The connection is not encrypted, and whoever has the address can play."
    " Use --lan only on a home network."
)
NO_NETWORK = Message("This computer is on no home network, so only it can open the table.")
FOR_A_PHONE = Message("For a phone or tablet, add --lan.")
STOP = Message("Ctrl-C stops the table. Every turn is saved as it is played.")

"""The live table: a server that draws each screen, and a page that only sends back taps."""

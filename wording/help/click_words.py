"""What click itself can say here, spelt exactly as click asks for it, so that it is translated."""

from gameai.wording import Counted, Message

# Translators: keep each place exactly as it is, with its `!r`.
WORDS = (
    Message("Aborted!"),
    Message("Error: {message}"),
    Message("Try '{command} {option}' for help."),
    Message("Missing command."),
    Message("Missing argument"),
    Message("Missing option"),
    Message("Invalid value: {message}"),
    Message("Invalid value for {param_hint}: {message}"),
    Message("No such option {name!r}."),
    Message("No such command {name!r}."),
    Message("Option {name!r} does not take a value."),
    Message("Choose from:\n\t{choices}"),
    Message("{value!r} is not a valid {number_type}."),
    Message("{value} is not in the range {range}."),
    Message("{name} {filename!r} is a directory."),
    Message("{name} {filename!r} is not readable."),
    Message("file"),
    Message("path"),
    Counted("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    Counted("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
    Counted("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    Counted("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
)

"""Commands, prompts, wording and drawing."""

"""The commands that serve every game. `gameai.cli.main` loads only the one in use."""

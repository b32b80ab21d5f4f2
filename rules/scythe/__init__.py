"""The rules of Scythe's Automa. S-numbers refer to docs/rules.md."""

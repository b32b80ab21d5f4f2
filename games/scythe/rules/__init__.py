"""The rules of Scythe's Automa. S-numbers refer to docs/scythe-rules.md."""

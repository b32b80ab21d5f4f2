"""The rules of Scythe's Automa. S-numbers refer to docs/scythe-rules.md."""

# 2: a mech may carry workers in a retreat to a lake (S46).
# 3: the human's side follows the Complete Rulebook (S73 to S75, V12, V14, V21).
VERSION = 3

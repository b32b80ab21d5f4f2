"""gameai with one more game. It takes the same commands: `with_orchard.py new orchard`.

A real game needs no such script, since its folder lies in games/.
"""

from pathlib import Path

from gameai import games, main

if __name__ == "__main__":
    games.__path__.append(str(Path(__file__).resolve().parent))
    main()

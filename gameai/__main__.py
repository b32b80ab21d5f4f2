"""For `python -m gameai`."""

from gameai import main

if __name__ == "__main__":
    main()

"""Set-up for a checkout. It runs before anything is installed, on the standard library alone."""

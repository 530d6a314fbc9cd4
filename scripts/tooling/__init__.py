"""Set-up for a checkout. It runs before anything is installed, so uses only the standard library."""

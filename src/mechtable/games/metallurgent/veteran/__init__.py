"""The veteran's opinions."""

"""A report for people: in words and blocks, and from those as text or as a page."""

"""The game sheet, and what each choice on it would do."""

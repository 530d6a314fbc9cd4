"""What users make: its kinds, its appraisal, its files, and the library that keeps it."""

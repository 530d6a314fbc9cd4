"""The veteran: it weighs every option in Victory Points."""

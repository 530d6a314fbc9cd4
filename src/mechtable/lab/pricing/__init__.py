"""What units are worth, from games between mixed forces."""

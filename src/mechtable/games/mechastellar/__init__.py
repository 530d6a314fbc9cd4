"""MechaStellar: opposed pools of d10, alternating activations and Momentum."""

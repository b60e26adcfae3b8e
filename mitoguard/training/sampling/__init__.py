"""Which positions training draws, how often, and the pixels around them."""

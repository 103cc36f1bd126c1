"""The screens that the home screen leads to."""

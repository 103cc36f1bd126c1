"""Buttons, forms, dialogs and the other parts of a menu."""

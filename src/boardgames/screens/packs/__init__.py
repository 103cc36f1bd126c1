"""Importing, exporting and looking into packs."""

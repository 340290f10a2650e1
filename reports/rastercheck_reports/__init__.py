"""Turns rastercheck's JSON documents into pages that open offline."""

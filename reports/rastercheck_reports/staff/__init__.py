"""A class: who handed in what, which grade counts, and the page that staff work from."""

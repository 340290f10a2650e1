"""A page as its reader sees it."""

import re
from html.parser import HTMLParser


class PageText(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.html = path.read_text(encoding="utf-8")
        self.tags = []  # Each element, with the names of its attributes.
        self.marked = []
        self.raw = ""
        self._within = None
        self.feed(self.html)
        self.text = " ".join(self.raw.split())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, [name for name, _ in attrs]))
        self._within = tag

    def handle_endtag(self, tag):
        self._within = None

    def handle_data(self, data):
        if self._within == "mark":
            self.marked.append(data.strip())
        if self._within not in ("script", "style"):
            self.raw += data

    def has_in_order(self, *parts):
        return re.search(".*".join(map(re.escape, parts)), self.text) is not None

"""Run as a script, so that paths stay the user's and no module of theirs shadows the package."""

import sys

from rastercheck_reports.commands import main

sys.exit(main(sys.argv[1:]))

"""Starts the fork server. Its one argument is the JSON of those of `main`."""

import gc
import json
import sys

gc.disable()  # what is imported now stays, and looking for garbage in it is a tenth of the start

from kaen_site.run.worker.server import main  # noqa: E402

main(*json.loads(sys.argv[1]))

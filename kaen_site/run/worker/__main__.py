"""Starts the fork server. Arguments: its socket's descriptor, the languages, the figure fonts."""

import gc
import sys

gc.disable()  # what is imported now stays, and looking for garbage in it is a tenth of the start

from kaen_site.run.worker.server import main  # noqa: E402

main(int(sys.argv[1]), sys.argv[2].split(), sys.argv[3:])

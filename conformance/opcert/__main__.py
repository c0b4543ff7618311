import sys

from opcert.cli.main import main

sys.exit(main())

from wireproof.cli import main

raise SystemExit(main())

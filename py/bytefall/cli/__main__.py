from bytefall.cli.main import main

raise SystemExit(main())

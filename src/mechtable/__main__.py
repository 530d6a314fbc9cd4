from mechtable.cli import main

main()

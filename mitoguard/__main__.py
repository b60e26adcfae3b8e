from mitoguard.cli import main

main()

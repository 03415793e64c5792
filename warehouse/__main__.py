from warehouse.cli.commands import main

main()

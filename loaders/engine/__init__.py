"""Which files need reading, and the transaction that checks them and replaces old parts."""

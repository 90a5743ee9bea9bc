"""What several screens need of the mail: the account, fetching, sending and writing."""

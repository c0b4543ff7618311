"""Evidence that the judge catches what is wrong and passes what is right. `make proof` runs it all."""

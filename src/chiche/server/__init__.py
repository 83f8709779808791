"""Tables, seats, storage and the protocol."""

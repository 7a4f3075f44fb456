"""The pages behind the MENU key."""

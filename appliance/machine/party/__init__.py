"""A party's pages: setting it up, taking turns, and the standings."""

### Punctuation that joins other messages, or sets a player's text apart.

between-sentences = { " " }
between-items = { ", " }

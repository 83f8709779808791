"""Basari and Bausack: rules, physics, bots and a table to play them on."""

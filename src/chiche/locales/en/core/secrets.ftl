error-cannot_look_ahead = Hints and looking ahead are off in { $game }: it may have secrets, and does not say how to guess them. Its author can write redraw_secrets, or set has_secrets = False.

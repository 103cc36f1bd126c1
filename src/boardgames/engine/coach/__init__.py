"""The coach, who looks back over a game: its winning chances, its mistakes and its bad luck."""

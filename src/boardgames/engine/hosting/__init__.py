"""A host holds the match. A seat's client gets only what that seat may know, and asks for everything else."""

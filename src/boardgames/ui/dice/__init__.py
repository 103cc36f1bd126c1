"""Dice that any game can throw: start from `view.DiceView`. These modules import numpy and pymunk."""

"""The synthesiser's instruments. Each is a few sine waves under an envelope."""

from typing import Final, NamedTuple


class Instrument(NamedTuple):
    partials: tuple[tuple[float, float], ...]
    """Each one's multiple of the pitch, and its strength."""
    attack: float = 0.008
    """Seconds, as are the next two."""
    decay: float = 0
    """In which a struck note falls to about a third, and its upper partials sooner. With 0, it holds."""
    release: float = 0.15
    vibrato: float = 0
    """Cents."""
    chorus: float = 0
    """Cents by which two more players are flat and sharp."""
    breath: float = 0
    """How much noise there is about the pitch."""
    echo: float = 0
    """How loud it comes again, on the other side, three quarters of a beat later."""
    pan: float = 0
    """From -1, the left, to 1."""
    wet: float = 0.35
    """How much of it goes to the room."""

    @property
    def is_drum(self) -> bool:
        return self.breath >= 1


def harmonics(*strengths: float) -> tuple[tuple[float, float], ...]:
    return tuple((number, strength) for number, strength in enumerate(strengths, start=1) if strength)


# Struck and plucked.
PIANO: Final = Instrument(harmonics(1, 0.42, 0.2, 0.1, 0.05, 0.025), decay=1.5, release=0.35, chorus=2, pan=0.1)
GUITAR: Final = Instrument(harmonics(1, 0.55, 0.3, 0.12, 0.08, 0.04), decay=0.8, release=0.6, pan=-0.4)
LUTE: Final = Instrument(harmonics(1, 0.7, 0.5, 0.3, 0.12, 0.14, 0.08, 0.04), 0.006, 0.6, 0.35, chorus=3, pan=-0.35)
HARP: Final = Instrument(harmonics(1, 0.35, 0.14, 0.05), decay=0.9, release=0.8, pan=-0.45, wet=0.45)
DULCIMER: Final = Instrument(harmonics(1, 0.5, 0.4, 0.15, 0.16, 0.06), 0.006, 0.7, 0.6, chorus=5, pan=0.45)
PIZZICATO: Final = Instrument(harmonics(1, 0.6, 0.3, 0.18, 0.08), decay=0.18, release=0.12, chorus=5, pan=-0.45)
MARIMBA: Final = Instrument(((1, 1), (4, 0.3), (10, 0.04)), 0.005, 0.35, 0.4, pan=0.2, wet=0.3)
VIBRAPHONE: Final = Instrument(((1, 1), (2, 0.05), (4, 0.16)), decay=1.2, release=0.4, chorus=7, pan=0.25, wet=0.45)
CELESTA: Final = Instrument(harmonics(1, 0.16, 0.04, 0.12), 0.006, 0.9, 0.55, pan=0.3, wet=0.5)
BELL: Final = Instrument(
    ((1, 1), (2, 0.3), (3, 0.14), (4.07, 0.07)), decay=1.6, release=0.9, chorus=3, pan=-0.2, wet=0.6
)

# Blown, bowed and sung.
FLUTE: Final = Instrument(harmonics(1, 0.32, 0.12, 0.04), 0.06, vibrato=11, breath=0.04, pan=-0.1, wet=0.45)
RECORDER: Final = Instrument(harmonics(1, 0.07, 0.2, 0.02, 0.04), 0.035, release=0.1, vibrato=4, breath=0.05, pan=0.15)
CLARINET: Final = Instrument(harmonics(1, 0.04, 0.42, 0.05, 0.16, 0, 0.05), 0.05, vibrato=4, breath=0.02, pan=0.3)
BASSOON: Final = Instrument(
    harmonics(0.7, 1, 0.75, 0.35, 0.16, 0.07), 0.035, release=0.1, vibrato=5, pan=-0.2, wet=0.25
)
HORN: Final = Instrument(harmonics(1, 0.62, 0.32, 0.14, 0.06, 0.02), 0.08, release=0.2, vibrato=3, pan=-0.3, wet=0.55)
CORNETT: Final = Instrument(harmonics(1, 0.75, 0.5, 0.28, 0.14, 0.06), 0.04, release=0.1, vibrato=4, pan=0.25, wet=0.5)
VIOL: Final = Instrument(harmonics(1, 0.6, 0.42, 0.2, 0.2, 0.1, 0.06), 0.1, release=0.2, vibrato=7, pan=0.4)
STRINGS: Final = Instrument(harmonics(1, 0.45, 0.26, 0.14, 0.08, 0.04), 0.45, release=0.55, chorus=8, pan=0.15, wet=0.6)
CHOIR: Final = Instrument(harmonics(1, 0.4, 0.22, 0.03), 0.55, release=0.6, vibrato=7, chorus=9, wet=0.7)

# Electric.
BEAM: Final = Instrument(harmonics(1, 0.25, 0.28, 0.08, 0.1), 0.02, 2.5, 0.18, vibrato=7, chorus=5, echo=0.16, pan=0.1)
PULSE: Final = Instrument(harmonics(1, 0, 0.33, 0, 0.16, 0, 0.07), 0.006, 0.16, 0.1, echo=0.35, pan=-0.5)
MACHINE: Final = Instrument(
    harmonics(1, 0.55, 0.4, 0.28, 0.2, 0.12, 0.07), 0.012, 0.9, 0.07, chorus=10, pan=0.2, wet=0.2
)
HUM: Final = Instrument(harmonics(1, 0.3, 0.2, 0, 0.06), 0.6, release=0.6, chorus=11, pan=0.2, wet=0.6)

# Low. Their upper partials are what a small loudspeaker plays.
BASS: Final = Instrument(harmonics(1, 0.6, 0.28, 0.12, 0.04), 0.012, 1.1, 0.14, wet=0.08)
BOWED_BASS: Final = Instrument(harmonics(1, 0.6, 0.32, 0.16, 0.07), 0.12, release=0.25, wet=0.15)
SYNTH_BASS: Final = Instrument(harmonics(1, 0.65, 0.4, 0.22, 0.12, 0.06), 0.008, 0.35, 0.05, wet=0.04)

# Drums.
DRUM: Final = Instrument(((1, 1), (1.59, 0.45), (2.3, 0.2)), 0.005, 0.11, 0.25, breath=1, wet=0.2)
BLOCK: Final = Instrument(((1, 1), (2.6, 0.2)), 0.004, 0.025, 0.08, breath=1, pan=0.5, wet=0.3)
BRUSH: Final = Instrument(((1, 0.01),), 0.012, 0.035, 0.08, breath=1, pan=0.35, wet=0.25)

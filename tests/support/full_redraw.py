"""What the window must show, drawn with nothing kept from any earlier frame."""

from copy import copy

import pygame

from boardgames.ui.drawing import surfaces


def full_redraw(app):
    """Of the frame that was last drawn. No stroke is listed, compared or clipped to a patch, and no part is kept."""
    scene, backdrop = app.scene, app.canvas.on(surfaces.opaque(app.canvas.rect.size))
    backdrop.accent = scene.accent
    scene.paint(backdrop)
    canvas = app.canvas.on(app.window.get_surface().copy())
    canvas.accent = scene.accent
    canvas.place(backdrop.surface)
    canvas.controls, canvas.followers = copy(scene.controls), scene.followers
    canvas.controls.begin_frame()
    scene.draw(canvas)
    scene.effects.draw(canvas)
    app.draw_on_top(canvas)
    return canvas.surface


def stale_parts(app):
    """Where the window differs from a full redraw."""
    wanted, seen = full_redraw(app), app.window.get_surface()
    if wanted.get_buffer().raw == seen.get_buffer().raw:
        return []
    same = pygame.mask.from_threshold(wanted, "black", (1, 1, 1, 255), seen)
    same.invert()
    return same.get_bounding_rects()[:5]

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "play/tactus-note-art.h"
#include "ui/canvas/tactus-palette.h"

/* In place of the selection's, around recorded notes that are not kept yet. */
#define TACTUS_TAKE_COLOR TACTUS_COLOR (0xff5ce1, 1)

typedef enum
{
  TACTUS_SPRITE_HEAD,
  TACTUS_SPRITE_TAIL, /* the round end of a long note */
  TACTUS_SPRITE_RING, /* around a selected note */
  TACTUS_SPRITE_TAKE_RING,
  TACTUS_SPRITE_JUDGE, /* where the game wants it hit */
  TACTUS_SPRITE_JUDGE_HIT,
  TACTUS_SPRITE_BURST, /* of a hit in EZ2; the kind is the frame of its fading */
} TactusSpritePart;

#define TACTUS_BURST_FRAMES 8

/* A square picture of a taiko note, painted once and kept. @radius is that of this note, and
 * @scale the screen's. */
GdkTexture *tactus_note_sprite_get (guint8 kind, TactusSpritePart part, int radius, int scale);
void tactus_note_sprite_append (GtkSnapshot *snapshot,
                                guint8 kind,
                                TactusSpritePart part,
                                int radius,
                                int scale,
                                double x,
                                double y);

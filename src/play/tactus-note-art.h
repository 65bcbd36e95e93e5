/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "model/tactus-note.h"

/* How taiko notes look, in the editor and on chart sheets. Colours are 0xRRGGBB. Shapes are painted
 * around the origin, and @radius is that of the note itself. */

#define TACTUS_NOTE_INK 0x111014
#define TACTUS_NOTE_SKIN 0xfbf3e2
#define TACTUS_FIELD_COLOR 0x26252b
#define TACTUS_GOGO_COLOR 0xff5a36

/* Room around a note's disc, for its selection ring and its hands or string. */
#define TACTUS_NOTE_ART_MARGIN 5

void tactus_art_set_color (cairo_t *cr, guint32 color, double opacity);

guint32 tactus_note_art_get_color (guint8 kind);

/* Of a balloon's count. */
guint32 tactus_note_art_get_text_color (guint8 kind);

/* How large a note of @kind is where a small one has @radius. */
int tactus_note_art_get_radius (guint8 kind, int radius);

/* Half the breadth of a long note's body. */
int tactus_note_art_get_body_radius (guint8 kind, int radius);
double tactus_note_art_get_outline (int radius);

void tactus_note_art_paint_head (cairo_t *cr, guint8 kind, int radius);
void tactus_note_art_paint_tail (cairo_t *cr, guint8 kind, int radius);
void tactus_note_art_paint_judge_mark (cairo_t *cr, gboolean is_hit, int radius);

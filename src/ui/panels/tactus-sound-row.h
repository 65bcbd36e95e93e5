/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "edit/keys/tactus-sound-list.h"
#include "ui/workspace/tactus-workspace.h"

/* One line of the Sounds panel. A list keeps hundreds of rows, so it has no children and does its
 * work only when it is drawn. */
#define TACTUS_TYPE_SOUND_ROW (tactus_sound_row_get_type ())
G_DECLARE_FINAL_TYPE (TactusSoundRow, tactus_sound_row, TACTUS, SOUND_ROW, GtkWidget)

typedef enum
{
  TACTUS_SOUND_ROW_BODY,
  TACTUS_SOUND_ROW_MUTE,
  TACTUS_SOUND_ROW_SOLO,
  TACTUS_SOUND_ROW_ADD,
} TactusSoundRowPart;

TactusSoundRow *tactus_sound_row_new (TactusWorkspace *workspace);

/* Borrows @line until the next call; it may be NULL. @is_closed is about a heading's group. */
void tactus_sound_row_show (TactusSoundRow *self, const TactusSoundLine *line, gboolean is_closed);
TactusSoundRowPart tactus_sound_row_find_part (TactusSoundRow *self, double x);

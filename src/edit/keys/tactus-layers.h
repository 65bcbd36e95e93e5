/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor-notes.h"

/* Notes of several sounds on one lane and pulse are the layers of one note. */

/* These take TactusPlacedNote in chart order. A note that is not layered is its own first layer. */
gboolean tactus_is_first_layer (const GArray *notes, guint index);
guint tactus_count_layered_notes (const GArray *notes);

/* The selected notes and all their other layers, as TactusPlacedNote in chart order. */
GArray *tactus_editor_list_layers (TactusEditor *self, const GArray *selection);

GArray *tactus_editor_list_layers_of (TactusEditor *self, const TactusPlacedNote *placed);

/* The same as a selection. */
GArray *tactus_editor_select_layers (TactusEditor *self, const GArray *selection);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tactus-json.h"

/* json-glib spends about a kilobyte on each note, and half its time on the resulting cache misses.
 * So a plain note, which has c, l, x and y and no more, is packed as soon as it is parsed. */
typedef struct _TactusBmsonPacker TactusBmsonPacker;

/* Packs what @parser reads from now on, in whichever array. */
TactusBmsonPacker *tactus_bmson_packer_new (JsonParser *parser);
void tactus_bmson_packer_free (TactusBmsonPacker *self);

/* Puts back every object that is not among the notes of @channels, which may be NULL. */
void tactus_bmson_packer_restore_others (TactusBmsonPacker *self, JsonArray *channels);

/* An element of a channel's notes, as it was in the file. It lasts until the next call. */
JsonNode *tactus_bmson_packer_get_note (TactusBmsonPacker *self, JsonArray *notes, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusBmsonPacker, tactus_bmson_packer_free)

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tactus-json.h"

/* The root, sound_channels, a channel, its notes, a note. */
#define TACTUS_BMSON_NOTE_DEPTH 5

/* json-glib spends a kilobyte and several microseconds on each note, more than opening a large
 * chart can afford. So of the notes whose texts differ only in the values of c, l, x and y, it
 * parses the first, and the rest are packed. */
typedef struct _TactusBmsonPacker TactusBmsonPacker;

TactusBmsonPacker *tactus_bmson_packer_new (void);
void tactus_bmson_packer_free (TactusBmsonPacker *self);

/* Like tactus_json_parse(), but packs whatever lies as deep as a note. Call it once. */
JsonNode *tactus_bmson_packer_parse (TactusBmsonPacker *self, TactusJsonScan *scan, GError **error);

/* Puts back every object that is not among the notes of @channels, which may be NULL. It fails if
 * that makes the document too heavy. */
gboolean
tactus_bmson_packer_restore_others (TactusBmsonPacker *self, JsonArray *channels, GError **error);

/* Fails if @text, which is valid JSON, would be too heavy to parse. */
gboolean tactus_bmson_check_weight (const GString *text, GError **error);

/* An element of a channel's notes, as it was in the file. It lasts until the next call, and @index
 * must count up from 0. Notes that give the same JsonObject differ only in a boolean c and in
 * numbers l, x and y of 0 or more. */
JsonNode *tactus_bmson_packer_get_note (TactusBmsonPacker *self, JsonArray *notes, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusBmsonPacker, tactus_bmson_packer_free)

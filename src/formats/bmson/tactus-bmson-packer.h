/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tactus-json.h"

/* json-glib spends a kilobyte and several microseconds on each note, more than opening a large
 * chart can afford. So it parses one pattern for all the notes that differ only in their values,
 * and these stay packed in the text until they are asked for. */
typedef struct _TactusBmsonPacker TactusBmsonPacker;

TactusBmsonPacker *tactus_bmson_packer_new (void);
void tactus_bmson_packer_free (TactusBmsonPacker *self);

/* Like tactus_json_parse(), but the notes of the sound channels can only be read as below. It
 * takes their values off the count in @scan. Call it once. */
JsonNode *tactus_bmson_packer_parse (TactusBmsonPacker *self, TactusJsonScan *scan, GError **error);

/* Start with { packer, notes }. */
typedef struct
{
  TactusBmsonPacker *packer;
  JsonArray *notes;

  /*< private >*/
  guint next_element;
  const char *at;
  guint n_left;
  guint next_string;
} TactusBmsonNoteIter;

/* The next element of the notes as it was in the file, or NULL. It lasts until the next call. */
JsonNode *tactus_bmson_note_iter_next (TactusBmsonNoteIter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusBmsonPacker, tactus_bmson_packer_free)

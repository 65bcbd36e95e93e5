/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* Where the writer put a field, an event or a run of symbols. */
typedef struct
{
  enum
  {
    TACTUS_TJA_MARK_FIELD,
    TACTUS_TJA_MARK_EVENT,
    TACTUS_TJA_MARK_SYMBOLS,
  } kind;
  guint chart;
  guint measure; /* counted from 1; 0 above the measures */
  guint index;   /* of the field, the event or the first cell */
  guint n_cells; /* of the whole measure */
  guint length;  /* of the run */
  gsize offset;
} TactusTjaMark;

/* @marks may be NULL. */
GString *tactus_tja_write_text (const TactusSong *song, GArray *marks);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

typedef enum
{
  TACTUS_SCOPE_SONG,  /* a change is for every chart that had the same value */
  TACTUS_SCOPE_CHART, /* a change is for one chart, and the others keep their values */
} TactusScope;

typedef struct
{
  const char *name;
  TactusScope scope;
  gboolean takes_suffix; /* a language or a number may follow the name */
} TactusTjaHeader;

/* Every header that some simulator knows, in their customary order, ending in one with no name. */
extern const TactusTjaHeader tactus_tja_headers[];

const TactusTjaHeader *tactus_tja_header_find (const char *name);

/* These change a song that is not shared yet. */

/* Sets a header as its scope says, changing no more than its value where it is written already.
 * Refuses a value that would not be read back the same. */
gboolean tactus_tja_set_header (TactusSong *song,
                                guint chart,
                                const char *name,
                                const char *value,
                                GError **error);

/* Writes a header among the chart's own lines, whatever that means for the charts after it. */
void tactus_tja_write_header (TactusSong *song, guint chart, const char *name, const char *value);

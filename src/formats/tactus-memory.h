/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A file within every limit can still need gigabytes, if it is made of millions of tiny things.
 * GLib and json-glib abort when memory runs out, so readers ask the system ahead of them. */
typedef struct
{
  guint64 owed; /* bytes that will be needed later, and must stay free until then */

  /*< private >*/
  guint64 unchecked;
} TactusMemoryGauge;

/* What a time map takes for an event with a position of its own, while it grows. */
#define TACTUS_TIMED_EVENT_BYTES 200

/* Fails unless about @n_bytes more can be had. It is cheap enough to call for every item. */
gboolean tactus_memory_take (TactusMemoryGauge *self, guint64 n_bytes, GError **error);

/* The same for one large need. */
gboolean tactus_memory_check (guint64 n_bytes, GError **error);

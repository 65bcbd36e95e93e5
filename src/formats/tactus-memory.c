/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-memory.h"

#include <glib/gi18n.h>

#include "model/tactus-error.h"

#define BYTES_BETWEEN_CHECKS (16 << 20)

/* For what is taken until the next check, and for estimates that are too low. */
#define SPARE_BYTES (64 << 20)

gboolean
tactus_memory_take (TactusMemoryGauge *self, guint64 n_bytes, GError **error)
{
  guint64 wanted = n_bytes + self->owed + SPARE_BYTES;
  gpointer trial;

  self->unchecked += n_bytes;
  if (self->unchecked < BYTES_BETWEEN_CHECKS)
    return TRUE;

  /* Pages that are never touched cost nothing. */
  trial = wanted == (gsize) wanted ? g_try_malloc (wanted) : NULL;
  if (trial == NULL)
    return tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("there is not enough memory to open it"));

  g_free (trial);
  self->unchecked = 0;

  return TRUE;
}

gboolean
tactus_memory_check (guint64 n_bytes, GError **error)
{
  return tactus_memory_take (&(TactusMemoryGauge){ 0 }, n_bytes, error);
}
